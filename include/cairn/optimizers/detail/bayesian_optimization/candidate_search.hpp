#pragma once

#include <cairn/optimizers/detail/bayesian_optimization/trust_region.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace cairn::detail {

/// Looks for the keys of highest worth: among changes of the best solutions and random ones, and then ever
/// closer around the leader. Keys on a continuum stay within a radius of the best solution's.
class candidate_search {
public:
    using tuning = surrogate_tuning;
    /// Turns any keys into those of a solution, and says whether that one is still to be tried.
    using filter = std::function<bool(std::span<double>)>;
    using valuation = std::function<std::vector<double>(const key_table&)>;

    candidate_search(const key_table& best_first, double radius, const filter& admit, const valuation& worth,
                     random_engine& random)
        : known_{best_first}, scales_{best_first.scales}, radius_{radius}, admit_{admit}, worth_{worth},
          random_{random}, pool_{scales_}, keys_(scales_.size()) {}

    /// None if every candidate has been tried.
    std::vector<double> best() {
        add_single_changes();
        for (std::size_t count = 0; count < tuning::double_changes; ++count) add_changes(2);
        for (std::size_t count = 0; count < tuning::random_draws; ++count) {
            for (std::size_t variable = 0; variable < keys_.size(); ++variable)
                keys_[variable] = anywhere(variable);
            add();
        }
        const auto continua = static_cast<double>(count_continua(scales_));
        for (std::size_t count = 0; continua > 0 && count < tuning::steps; ++count) {
            add_changes(1);
            const double length = any_length() / std::sqrt(continua);
            add_step(any_parent(), length);
        }
        judge();
        if (continua > 0 && !leader_.empty()) refine();
        return leader_;
    }

private:
    std::size_t parents() const { return std::min(tuning::parents, known_.rows()); }
    std::span<const double> any_parent() { return known_.row(random_.below(parents())); }

    double any_length() {
        const int halvings = random_.between(1, static_cast<int>(tuning::halvings));
        return std::ldexp(1 + random_.uniform(), -halvings) * std::min(2 * radius_, 1.0);
    }
    double within(double length) { return unfused(length * (2 * random_.uniform() - 1)); }

    // Where the best solution's key is inactive, and so NaN, fmax and fmin give the whole range.
    double low(std::size_t variable) const {
        return scales_[variable].continuum() ? std::fmax(known_.keys[variable] - radius_, 0) : 0;
    }
    double high(std::size_t variable) const {
        return scales_[variable].continuum() ? std::fmin(known_.keys[variable] + radius_, 1) : 1;
    }
    double anywhere(std::size_t variable) {
        return low(variable) + unfused(random_.uniform() * (high(variable) - low(variable)));
    }

    void begin(std::span<const double> from) {
        for (std::size_t variable = 0; variable < keys_.size(); ++variable)
            keys_[variable] = std::isnan(from[variable]) ? anywhere(variable) : from[variable];
    }

    void add() {
        for (std::size_t variable = 0; variable < keys_.size(); ++variable)
            keys_[variable] = std::clamp(keys_[variable], low(variable), high(variable));
        if (admit_(keys_)) pool_.add(keys_);
    }

    /// All of them, or a sample where they are too many.
    void add_single_changes() {
        const auto values = [](const key_scale& scale) { return scale.continuum() ? 1 : scale.cells; };
        std::size_t changes = 0;
        for (const key_scale& scale : scales_) changes += parents() * (values(scale) - 1);
        if (changes > tuning::single_changes) {
            for (std::size_t count = 0; count < tuning::single_changes; ++count) add_changes(1);
            return;
        }
        for (std::size_t entry = 0; entry < parents() * keys_.size(); ++entry) {
            const std::size_t variable = entry % keys_.size();
            const std::int64_t cells = values(scales_[variable]);
            for (std::int64_t cell = 0; cell < cells && !std::isnan(known_.keys[entry]); ++cell) {
                if (cell == cell_of_key(known_.keys[entry], cells)) continue;
                begin(known_.row(entry / keys_.size()));
                keys_[variable] = key_of_cell(cell, cells);
                add();
            }
        }
    }

    void add_changes(int changes) {
        for (begin(any_parent()); changes > 0; --changes) {
            const std::size_t variable = random_.below(keys_.size());
            const std::int64_t cells = scales_[variable].cells;
            double& key = keys_[variable];
            if (!scales_[variable].continuum() && cells > 0)
                key = key_of_cell(
                    (cell_of_key(key, cells) + 1 + static_cast<std::int64_t>(random_.below(cells - 1))) %
                        cells,
                    cells);
            else if (random_.chance(0.5))
                key = anywhere(variable);
            else
                key += within(any_length());
        }
        add();
    }

    void add_step(std::span<const double> from, double length) {
        begin(from);
        for (std::size_t variable = 0; variable < keys_.size(); ++variable)
            if (scales_[variable].continuum()) keys_[variable] += within(length);
        add();
    }

    std::vector<double> judge() {
        std::vector<double> worths = worth_(pool_);
        for (std::size_t row = 0; row < worths.size(); ++row) {
            if (!leader_.empty() && !(worths[row] > most_)) continue;
            most_ = worths[row];
            leader_.assign(pool_.row(row).begin(), pool_.row(row).end());
        }
        return worths;
    }

    /// A small evolution strategy. Its first steps reach the nearest known solution, where the worth falls
    /// off.
    void refine() {
        double length = tuning::longest_refinement;
        for (std::size_t row = 0; row < known_.rows(); ++row)
            if (const key_gap gap{known_, row, leader_}; gap.radius > 0)
                length = std::min(length, gap.radius);
        std::vector<double> centre = leader_;
        for (std::size_t round = 0; round < tuning::rounds; ++round, length *= tuning::shrinking) {
            pool_.keys.clear();
            for (std::size_t count = 0; count < tuning::round_size; ++count)
                add_step(centre, count == 0 ? 0 : length);
            std::vector<double> worths = judge();
            for (std::size_t kept = 0; kept < std::min(tuning::round_kept, worths.size()); ++kept) {
                const auto top = std::max_element(worths.begin(), worths.end());
                *top = -HUGE_VAL;
                const auto row = pool_.row(top - worths.begin());
                for (std::size_t variable = 0; variable < keys_.size(); ++variable)
                    if (scales_[variable].continuum())
                        centre[variable] +=
                            (row[variable] - centre[variable]) / static_cast<double>(kept + 1);
            }
        }
    }

    const key_table& known_;
    std::span<const key_scale> scales_;
    double radius_;
    const filter& admit_;
    const valuation& worth_;
    random_engine& random_;
    key_table pool_;
    std::vector<double> keys_; ///< the candidate in the making
    std::vector<double> leader_;
    double most_ = 0;
};

} // namespace cairn::detail
