#pragma once

#include <cairn/core/score.hpp>
#include <cairn/models/surrogate.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/tuning.hpp>

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The scored solutions that a surrogate model learns from, best first. Past a limit they are the best and
/// the latest, which bounds the cost of a proposal.
class observations {
public:
    explicit observations(std::span<const key_scale> scales) : solutions_{scales} {}

    std::size_t size() const { return entries_.size(); }
    const key_table& solutions() const { return solutions_; }
    const score& score_at(std::size_t row) const { return entries_[row].quality; }

    void add(std::span<const double> keys, const score& quality) {
        if (size() < surrogate_tuning::remembered) {
            entries_.push_back({});
            solutions_.add(keys);
        } else {
            for (std::size_t row = oldest_dispensable(); row + 1 < size(); ++row)
                put(row, solutions_.row(row + 1), entries_[row + 1]);
        }
        std::size_t row = size() - 1;
        for (; row > 0 && quality > score_at(row - 1); --row)
            put(row, solutions_.row(row - 1), entries_[row - 1]);
        put(row, keys, {quality, added_++});
    }

private:
    struct entry {
        score quality;
        std::size_t number = 0;
    };

    void put(std::size_t row, std::span<const double> keys, const entry& own) {
        for (std::size_t variable = 0; variable < keys.size(); ++variable)
            solutions_.keys[row * keys.size() + variable] = keys[variable];
        entries_[row] = own;
    }

    std::size_t oldest_dispensable() const {
        auto oldest = static_cast<std::size_t>(surrogate_tuning::kept_share * static_cast<double>(size()));
        for (std::size_t row = oldest; row < size(); ++row)
            if (entries_[row].number < entries_[oldest].number) oldest = row;
        return oldest;
    }

    key_table solutions_;
    std::vector<entry> entries_;
    std::size_t added_ = 0;
};

} // namespace cairn::detail
