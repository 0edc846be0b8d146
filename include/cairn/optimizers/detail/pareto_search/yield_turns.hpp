#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/pareto_search/tuning.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace cairn::detail {

/// Shares a budget among three methods by the hypervolume that each has lately gained. Unlike a new best,
/// that has a size, and nearly every turn brings some.
class yield_turns {
public:
    static constexpr std::size_t methods = 3;

    /// The one of those that are `open` which is owed most.
    std::size_t next(const std::array<bool, methods>& open) {
        open_ = open;
        std::size_t chosen = 0;
        for (std::size_t method = 1; method < methods; ++method)
            if (open[method] && owed_[method] > owed_[chosen]) chosen = method;
        return chosen;
    }

    /// Gains dwindle as a run goes on, so each is set against the share of the run that it took.
    void charge(std::size_t method, double evaluations, double gain, double run_so_far) {
        yields_[method] = yields_[method] / 2 + gain * run_so_far / evaluations;
        tried_[method] = true;
        const double best = std::ranges::max(yields_);
        std::array<double, methods> shares{};
        double total = 0;
        for (std::size_t each = 0; each < methods; ++each) {
            const double standing = tried_[each] && best > 0 ? yields_[each] / best : 1;
            total += shares[each] =
                open_[each] ? std::max(unfused(standing * standing), front_tuning::least_share) : 0;
        }
        for (std::size_t each = 0; each < methods; ++each) owed_[each] += evaluations * shares[each] / total;
        owed_[method] -= evaluations;
    }

private:
    std::array<double, methods> yields_{}, owed_{};
    std::array<bool, methods> tried_{}, open_{};
};

} // namespace cairn::detail
