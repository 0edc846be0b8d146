#pragma once

#include "support/collection_line.hpp"
#include "trial.hpp"

#include <cairn/recommend/by_rules.hpp>
#include <cairn/recommend/scenario_training.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace example {

struct study_settings {
    std::size_t problems = 24; ///< of each family
    std::size_t runs = 3;      ///< of each optimizer on each problem
    double most_evaluations = 100'000;
    std::uint64_t seed = 1;
    std::int64_t threads = 1;
};

/// All that differs between the kinds of encoding.
template <cairn::encoding Space>
struct encoding_kind {
    std::vector<family<Space>> families;
    std::function<std::pair<Space, double>(cairn::random_engine&)> draw_space_and_budget;
    double precision = 0; ///< see `cost_scale`
    std::vector<std::vector<cairn::member_share>>
        plans; ///< the ways to share the budget that a rule may choose
    std::vector<std::pair<std::string, solver<Space>>> rivals; ///< optimizers that run by themselves
};

/// The cost of each run of one way to solve: by problem, and then by seed.
struct cost_column {
    std::string name;
    numbers costs;
};

struct study_result {
    cairn::choice_rules learned, simple; ///< from all families; the simple rule has no conditions
    std::vector<std::string> families;   ///< which take turns among the problems
    std::vector<cost_column> rivals;
    numbers by_learned, by_simple; ///< the costs of the default, with rules from the other families
};

/// Trains the default's rules for one kind of encoding, and tests them on families that were left out.
template <cairn::encoding Space>
class study {
public:
    study(encoding_kind<Space> kind, const study_settings& settings)
        : kind_{std::move(kind)}, settings_{settings} {
        cairn::random_engine random{settings.seed};
        for (std::size_t number = 0; number < settings.problems * kind_.families.size(); ++number)
            problems_.push_back(generate(number % kind_.families.size(), random));
        values_.resize(problems_.size());
    }

    study_result conduct() {
        for (const auto& plan : kind_.plans) {
            auto method = default_optimizer(problems_.front().space);
            method.rules = {{{}, plan}};
            planned_.push_back(run_all(solver_of<Space>(method)));
        }
        std::vector<runs> rivals;
        rivals.reserve(kind_.rivals.size());
        for (const auto& rival : kind_.rivals) rivals.push_back(run_all(rival.second));
        for (const auto& posed : problems_)
            scales_.emplace_back(values_[scales_.size()], posed.usual, kind_.precision);

        const cairn::by_rules learner{.smallest_leaf = settings_.problems * settings_.runs},
            no_conditions{.max_depth = 0};
        study_result found;
        found.learned = rules_from_all(learner);
        found.simple = rules_from_all(no_conditions);
        for (const auto& each : kind_.families) found.families.push_back(each.name);
        for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
            cost_column& column = found.rivals.emplace_back();
            column.name = kind_.rivals[rival].first;
            while (column.costs.size() < count())
                column.costs.push_back(cost_of(rivals[rival], column.costs.size()));
        }
        found.by_learned = costs_when_left_out(learner);
        found.by_simple = costs_when_left_out(no_conditions);
        return found;
    }

private:
    /// By problem, and then by seed.
    using runs = std::vector<trial>;

    problem<Space> generate(std::size_t family, cairn::random_engine& random) const {
        constexpr int samples = 100;
        const auto [space, budget] = kind_.draw_space_and_budget(random);
        problem<Space> made{family, space, kind_.families[family].generate(space.size(), random),
                            std::llround(std::min(budget, settings_.most_evaluations))};
        numbers values(samples);
        for (double& value : values)
            made.usual += (value = made.function(space.random(random)).value) / samples;
        made.noise = kind_.families[family].noise *
                     std::sqrt(std::max(dot(values, values) / samples - squared(made.usual), 0.0));
        return made;
    }

    std::size_t count() const { return problems_.size() * settings_.runs; }
    std::size_t family_of(std::size_t index) const { return problems_[index / settings_.runs].family; }

    runs run_all(const solver<Space>& solve) {
        runs made(count());
        cairn::progress_clock clock{made.size()};
        const auto run_one = [&](std::size_t index) {
            made[index] = solve(problems_[index / settings_.runs], settings_.seed + index);
            return std::string{};
        };
        cairn::thread_executor{settings_.threads}(
            made.size(), run_one, [&](std::size_t index, const std::string& /*bytes*/) {
                values_[index / settings_.runs].push_back(made[index].value);
                show_collection(clock.tick());
            });
        return made;
    }

    double cost_of(const runs& made, std::size_t index) const {
        const std::size_t number = index / settings_.runs;
        return scales_[number](made[index], static_cast<double>(problems_[number].budget));
    }

    /// With one seed, all plans have the same opening. It has no features if the run ended in it.
    numbers features_of(std::size_t index) const {
        numbers values;
        for (const auto& feature : planned_.front()[index].features) values.push_back(feature.value);
        return values;
    }

    /// Each opening is an instance, and each plan an algorithm.
    cairn::scenario scenario_without(std::size_t family) const {
        cairn::scenario table{.algorithms = std::vector<std::string>(planned_.size()),
                              .steps = {{.name = "opening"}},
                              .default_steps = {0}};
        for (std::size_t index = 0; index < count(); ++index) {
            cairn::scenario_instance row{
                .features = features_of(index), .step_costs = {0}, .presolved_by = {false}};
            if (row.features.empty() || family_of(index) == family) continue;
            for (const runs& made : planned_) row.runs.push_back({cost_of(made, index)});
            table.instances.push_back(std::move(row));
            if (table.instances.size() > 1) continue;
            for (const auto& feature : planned_.front()[index].features) {
                table.steps[0].provides.push_back(table.feature_names.size());
                table.feature_names.push_back(feature.name);
            }
        }
        return table;
    }

    cairn::choice_rules rules_from_all(const cairn::by_rules& learner) const {
        const auto trained = cairn::train(scenario_without(kind_.families.size()), learner);
        return trained.model.rules(trained.feature_names, kind_.plans);
    }

    /// A run by rules is the very run of the plan that they choose, so none needs to be made again.
    numbers costs_when_left_out(const cairn::by_rules& learner) const {
        std::vector<cairn::rule_tree> without;
        while (without.size() < kind_.families.size())
            without.push_back(cairn::train(scenario_without(without.size()), learner).model);
        numbers costs;
        for (std::size_t index = 0; index < count(); ++index) {
            const numbers features = features_of(index);
            const numbers liking =
                features.empty() ? numbers{1} : without[family_of(index)].preferences(features);
            costs.push_back(cost_of(planned_[std::ranges::max_element(liking) - liking.begin()], index));
        }
        return costs;
    }

    encoding_kind<Space> kind_;
    study_settings settings_;
    std::vector<problem<Space>> problems_;
    std::vector<runs> planned_;      ///< by plan
    number_table values_;            ///< by problem: those of all its runs
    std::vector<cost_scale> scales_; ///< by problem
};

} // namespace example
