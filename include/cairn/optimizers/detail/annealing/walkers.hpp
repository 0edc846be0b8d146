#pragma once

#include <cairn/encodings/subset.hpp>
#include <cairn/optimizers/detail/annealing/metropolis_walk.hpp>
#include <cairn/optimizers/detail/annealing/screened_walk.hpp>

#include <optional>
#include <utility>

namespace cairn::detail {

/// The walk that suits a run. Without features, no move can be foreseen.
template <movable_encoding Space>
struct walkers : metropolis_walk<Space> {
    using metropolis_walk<Space>::metropolis_walk;
};

/// Moves are screened on a subset, and elsewhere once the run has shown a constraint.
template <movable_encoding Space>
    requires has_features<Space>
class walkers<Space> {
public:
    using member = individual<solution_of<Space>>;

    explicit walkers(oracle<Space>& cache) : cache_{cache}, plain_{cache} {}

    /// Learns from a move that was evaluated elsewhere.
    void study(const member& from, const member& to) {
        if (screens()) screened_->study(from, to);
    }

    task<member> cool(member start, cooling plan) {
        return screens() ? screened_->cool(std::move(start), plan) : plain_.cool(std::move(start), plan);
    }

    bool ran_dry() const { return screened_ ? screened_->ran_dry() : plain_.ran_dry(); }

private:
    /// Where the constraints are too many for a model of each, it has one of their sum.
    bool screens() {
        if (!cache_.shows_constraints() && !std::derived_from<Space, subset>) return false;
        if (screened_ && !screened_->is_outdated()) return true;
        const std::size_t room = forecast_tuning::most_numbers / move_features<Space>{cache_.space()}.count();
        const std::size_t listed = cache_.listed().size();
        screened_.reset();
        if (room >= forecast_tuning::numbers_per_feature)
            screened_.emplace(cache_, listed + forecast_tuning::numbers_per_feature <= room ? listed : 0);
        return screened_.has_value();
    }

    oracle<Space>& cache_;
    metropolis_walk<Space> plain_;
    std::optional<screened_walk<Space>> screened_;
};

} // namespace cairn::detail
