#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/models/detail/polynomial/incremental_scores.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace cairn::detail {

/// A polynomial to maximize, under polynomials that must be at most 0, or within a tolerance of it.
struct polynomial_program {
    const polynomial& objective;
    std::span<const polynomial> inequalities;
    std::span<const polynomial> equalities;
    double tolerance;
};

/// A program at a moving point, with a price for the excess of each constraint. It keeps up to date what
/// every move gains, and what it adds to the penalty.
class priced_rows {
public:
    [[gnu::cold]] CAIRN_DECL priced_rows(const polynomial_program& program, const stop_check& stop);

    const assignment& values() const { return values_; }
    const std::vector<int>& sizes() const { return sizes_; }
    double objective() const { return objective_; }
    bool feasible() const { return broken_ == 0; }
    /// In the constraints' own units.
    CAIRN_DECL double violation() const;
    /// How many entries it has brought up to date so far.
    std::size_t work() const { return work_; }

    double worth(std::size_t variable, int value) const {
        return static_cast<double>(scores_->gain(variable, value)) -
               unfused(level_of_prices_ * penalties_[first_move_[variable] + value]);
    }

    CAIRN_DECL void set(std::size_t variable, int value);

    /// Where only one equality is broken: one or two moves that seem to meet it, and to raise the objective
    /// above `to_beat`. Single steps would mostly jump across it.
    CAIRN_DECL std::vector<literal> completion(double to_beat);

    /// Multiplies the prices of the broken constraints, or divides all if none is broken. An equality that
    /// was jumped across counts as met.
    CAIRN_DECL void adapt_prices(double rise, double fall);
    /// Brings the prices back into range, and clears the rounding that the penalties have gathered.
    CAIRN_DECL void renew_prices();

    /// From now on a constraint that holds only just counts as broken.
    CAIRN_DECL void tighten(std::size_t constraint);

private:
    struct row {
        std::size_t first = 0, end = 0; ///< its entries
        double unit = 1;                ///< of its own, in which its largest coefficient is about 1
        double level = 0, low = 0, high = 0;
        double rounding = 0;
        double price = 0, first_price = 0;
        bool was_above = false;

        double excess(double at) const { return std::max({at - high, low - at, 0.0}); }
    };

    /// A variable in a row. Each row has its own copy of its variables in `scores_`, after the objective's.
    struct entry {
        std::size_t variable, row;
        std::size_t first_share;
    };

    [[gnu::cold]] CAIRN_DECL polynomial side_by_side(const polynomial_program& program,
                                                     const stop_check& stop);
    CAIRN_DECL void refresh(const row& changed);
    std::size_t copy_of(std::size_t index) const { return sizes_.size() + index; }

    std::vector<int> sizes_;
    assignment values_;
    std::vector<std::size_t> first_move_;
    std::vector<row> rows_;
    std::vector<entry> entries_;
    std::vector<std::vector<std::size_t>> entries_of_; ///< each variable
    std::optional<incremental_scores> scores_;
    std::vector<double> shares_;    ///< of each entry in the penalty of each of its variable's moves
    std::vector<double> penalties_; ///< of each move
    double objective_ = 0;
    double level_of_prices_ = 1;
    std::size_t broken_ = 0;
    std::size_t work_ = 0;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/models/detail/polynomial/priced_rows.ipp>
#endif
