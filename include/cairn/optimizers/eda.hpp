#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/interruptible.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/model.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>
#include <cairn/optimizers/detail/eda/stagnation.hpp>
#include <cairn/policies/by_dominance.hpp>
#include <cairn/policies/mutation.hpp>
#include <cairn/policies/replacement.hpp>
#include <cairn/policies/selection.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {
namespace detail {

/// What an `eda` leaves in the result.
template <part Model, encoding Space>
struct eda_findings {
    static_assert(learns_from<Model, Space>, "a model needs the member learn(space, selected, random)");
    static_assert(cairn::model<Model, Space>,
                  "what a model learns needs the member sample(count, random) const");

    std::optional<distribution_of<Model, Space>> model; ///< the last one learned
    cairn::population<solution_of<Space>> population;   ///< the last whole one, best first
};

} // namespace detail

/// An estimation-of-distribution algorithm (Mühlenbein and Paaß, 1996): select good solutions, learn a model
/// of them, sample offspring from it, and mutate. A population that stagnates gives way to a new one.
template <part Model, part Selection = truncation, part Replacement = elitist, part Mutation = no_mutation>
struct eda {
    Model model{};
    Selection selection{};
    Replacement replacement{};
    Mutation mutation{};
    std::optional<std::int64_t>
        population{};       ///< left out, it starts small and each new one is twice as large
    double offspring = 0.5; ///< how many a generation, as a share of the population
    bool restart = true;    ///< without it the run ends, as `converged`, with its first population

    static constexpr bool several_objectives = front_replacement<Replacement>;

    /// What `maximize` and `minimize` run where the function has several objectives.
    eda<Model, Selection, by_dominance, Mutation> for_several_objectives() const
        requires std::same_as<Replacement, elitist>
    {
        return {model, selection, {}, mutation, population, offspring, restart};
    }

    template <encoding Space>
    using findings = detail::eda_findings<Model, Space>;

    template <encoding Space>
    void check(const Space& space) const {
        static_assert(cairn::selection<Selection, solution_of<Space>>,
                      "a selection needs the member select(population, random) const");
        static_assert(cairn::replacement<Replacement, Space>,
                      "a replacement needs the member replace(space, population, newcomers, random) const");
        static_assert(mutation_policy<Mutation, Space>,
                      "a mutation policy needs the member mutants(space, population, generation, random)");
        require(!population || (population >= 2 && population <= 10'000'000),
                "population must be from 2 to 10000000");
        require(offspring > 0 && offspring <= 100, "offspring must be more than 0 and at most 100");
        check_settings(model, space);
        check_settings(selection, space);
        check_settings(replacement, space);
        check_settings(mutation, space);
    }

    template <encoding Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        constexpr std::size_t largest_grown = std::size_t{1} << 18U;
        check(run.space());
        // Four batches to a generation leave few workers idle at its end.
        std::size_t size = population ? *population : std::max<std::size_t>(32, 4 * run.batch());
        do {
            found.population = co_await detail::initial_population(run, size);
            co_await evolve(run, found);
            if (!population && size < largest_grown) size *= 2;
        } while (restart);
    }

    friend std::string stored_name(std::type_identity<eda> /*type*/) {
        return detail::composite_name<Model, Selection, Replacement, Mutation>("eda");
    }

private:
    template <encoding Space>
    task<> evolve(context<Space>& run, findings<Space>& found) const {
        const Space& space = run.space();
        auto& members = found.population;
        Model learner = model;
        Mutation mutator = mutation;
        std::conditional_t<several_objectives, detail::front_stagnation, detail::stagnation> decline{
            space.size()};
        if constexpr (several_objectives) replacement.rank(members);
        for (std::int64_t number = 1; !decline.has_set_in(members); ++number) {
            std::vector<solution_of<Space>> sampled;
            const auto breed = [&](const stop_check& stop) {
                const std::vector<solution_of<Space>> selected = selection.select(members, run.random());
                found.model = detail::learn_from(learner, space, std::span{selected}, run.random(), stop);
                sampled = detail::sample_from(*found.model, detail::share_of(members.size(), offspring),
                                              run.random(), stop);
            };
            co_await interruptible(run, breed);
            co_await admit(run, members, std::move(sampled));

            generation_state now{.number = number, .progress = run.progress()};
            std::vector<solution_of<Space>> mutants;
            const auto mutate = [&](const stop_check& stop) {
                mutants = detail::mutants_by(mutator, space, members, now, run.random(), stop);
            };
            co_await interruptible(run, mutate);
            const bool mutated = !mutants.empty();
            if (mutated) co_await admit(run, members, std::move(mutants));

            generation_report report = report_on(members);
            const auto measure = [&](const stop_check& stop) {
                report.diversity =
                    now.diversity ? *now.diversity : mean_distance{}.measure(space, members, stop);
            };
            co_await interruptible(run, measure);
            report.threshold = now.threshold;
            report.mutated = mutated;
            run.report(report);
        }
    }

    template <encoding Space>
    task<> admit(context<Space>& run, cairn::population<solution_of<Space>>& members,
                 std::vector<solution_of<Space>> candidates) const {
        auto newcomers = co_await run.evaluate_all(std::move(candidates));
        const auto replace = [&](const stop_check& stop) {
            detail::replace_by(replacement, run.space(), members, std::move(newcomers), run.random(), stop);
        };
        const bool completed = detail::completes(replace, detail::stop_check_for(run));
        // Also when only some newcomers got in, since the result holds these members.
        if (!several_objectives && !std::is_sorted(members.begin(), members.end(), better_first{}))
            rank(members);
        co_await detail::go_on_if(completed, run);
    }
};

} // namespace cairn
