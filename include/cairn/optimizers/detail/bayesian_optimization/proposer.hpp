#pragma once

#include <cairn/optimizers/detail/bayesian_optimization/key_proposer.hpp>
#include <cairn/policies/acquisition.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

template <surrogate_model Model, acquisition_rule Rule>
surrogate_parts parts_of(Model model, Rule rule) {
    return {[model](const key_table& known, std::span<const double> targets, random_engine& random) mutable {
                return surrogate_parts::fitted{[fitted = model.fit(known, targets, random)](
                                                   const key_table& rows) { return fitted.predict(rows); }};
            },
            [rule](prediction expected, double best) -> double { return rule.worth(expected, best); }};
}

/// Fewer where there are so few variables that a model soon says something.
inline std::size_t usual_design(std::size_t variables) {
    return std::min(surrogate_tuning::design, 2 * variables + 4);
}

inline void require_few_variables(std::size_t variables) {
    require(variables <= surrogate_tuning::most_variables, "a surrogate model takes at most 1000 variables");
}

/// A `key_proposer` in the terms of an encoding.
template <keyed_encoding Space>
class proposer : public key_proposer {
public:
    using solution = solution_of<Space>;

    [[gnu::cold]] proposer(const Space& space, surrogate_parts parts, std::size_t design, bool noisy,
                           random_engine& random, std::function<bool(const solution&)> allows = {})
        : key_proposer{key_scales(space),
                       [this, allows = std::move(allows)](std::span<double> keys) {
                           write_keys(solution_at(keys), keys);
                           return !allows || allows(scratch_);
                       },
                       std::move(parts),
                       design,
                       noisy,
                       random},
          space_{space}, scratch_{space.random(random)} {}

    /// A new solution, which is then expected.
    [[gnu::cold]] std::optional<solution> next() {
        std::vector<double> keys = propose();
        if (keys.empty()) return std::nullopt;
        expect(keys_of(solution_at(keys)));
        return scratch_;
    }

    void learn(const individual<solution>& scored) { observe(keys_of(scored.solution), scored.score); }

    std::vector<double> keys_of(const solution& x) const {
        std::vector<double> keys(space_.size());
        write_keys(x, keys);
        return keys;
    }

    /// It lasts until the next call of any member.
    const solution& solution_at(std::span<double> keys) {
        for (double& key : keys) key = std::isnan(key) ? 0.5 : key;
        from_keys(space_, keys, scratch_);
        return scratch_;
    }

private:
    void write_keys(const solution& x, std::span<double> keys) const {
        to_keys(space_, x, keys);
        for (std::size_t variable = 0; variable < keys.size(); ++variable)
            if (!is_active(space_, x, variable)) keys[variable] = NAN;
    }

    const Space& space_;
    solution scratch_;
};

} // namespace cairn::detail
