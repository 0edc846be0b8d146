#pragma once

#include <cairn/evaluation/detail/noise_estimate.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::detail {

/// What the calls for one solution have given, objective by objective.
class front_draws {
public:
    bool empty() const { return each_.empty(); }
    std::size_t objectives() const { return each_.size(); }
    const draws& operator[](std::size_t objective) const { return each_[objective]; }
    direction goal() const { return goal_; }

    void add(const score& drawn) {
        if (drawn.failed()) return;
        each_.resize(drawn.objectives());
        goal_ = drawn.goal;
        opposed_ = drawn.further.opposed();
        each_[0].add(drawn.value, drawn.violation - drawn.slack, drawn.constraints);
        for (std::size_t number = 1; number < each_.size(); ++number)
            each_[number].add(drawn.further[number - 1], 0, {});
    }

    /// Completes a score of the first objective with the means of the others.
    score with_means(score first) const {
        std::vector<double> means(each_.size() - 1);
        for (std::size_t number = 0; number < means.size(); ++number)
            means[number] = each_[number + 1].value.mean;
        first.further = further_values(std::move(means), opposed_);
        return first;
    }

private:
    std::vector<draws> each_;
    direction goal_ = direction::maximize;
    std::uint64_t opposed_ = 0;
};

/// A `noise_estimate` for each objective. The first also has that of the violation.
class front_noise {
public:
    noise_level level() const { return each_[0].level(); }

    void add(std::size_t objective, const draws& of_one_solution) {
        each_.resize(std::max(each_.size(), objective + 1));
        each_[objective].add(of_one_solution);
    }

    void add(const front_draws& of_one_solution) {
        for (std::size_t number = 0; number < of_one_solution.objectives(); ++number)
            add(number, of_one_solution[number]);
    }

    score standing(const front_draws& drawn) const {
        return drawn.with_means(
            drawn[0].cautious(drawn.goal(), level().violation, noise_tuning::margin_in_race));
    }

    score verdict(const front_draws& reporting, const front_draws& all) const {
        return reporting.with_means(each_[0].verdict(reporting[0], all[0], all.goal()));
    }

    std::vector<double> standard_errors(const front_draws& reporting, const front_draws& all) const {
        std::vector<double> errors(all.objectives());
        for (std::size_t number = 0; number < errors.size(); ++number)
            errors[number] = each_[number].standard_error(reporting[number], all[number]);
        return errors;
    }

private:
    std::vector<noise_estimate> each_{1};
};

} // namespace cairn::detail
