#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/interruptible.hpp>
#include <cairn/core/task.hpp>
#include <cairn/models/model.hpp>
#include <cairn/scheduling/detail/exact/exact_search.hpp>
#include <cairn/scheduling/detail/search/mode_annealer.hpp>
#include <cairn/scheduling/detail/search/niched_population.hpp>
#include <cairn/scheduling/detail/search/variation.hpp>
#include <cairn/scheduling/ingredients.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// What the scheduler leaves in the result.
struct common_findings : estimate_counts {
    std::optional<exact_findings> exact; ///< if it made an exact search
};

template <class Model>
struct scheduler_findings : common_findings {};

template <model<categories> Model>
struct scheduler_findings<Model> : common_findings {
    std::optional<distribution_of<Model, categories>> model; ///< of the modes, as last learned
};

/// One population of the scheduler, from its initial members to its last generation.
template <class Model>
class genetic_search {
public:
    using tuning = scheduler_tuning;

    /// It lasts for `evaluations` or, without that, to the run's horizon.
    genetic_search(context<order_and_modes>& run, scheduler_findings<Model>& found, Model learner,
                   const ingredients& parts, std::size_t size, std::optional<std::int64_t> evaluations)
        : run_{run}, found_{found}, learner_{std::move(learner)}, parts_{parts}, length_{evaluations},
          began_{run.spent().evaluations},
          population_{run.space(), size, parts.break_ties && aims_at_makespan()},
          variation_{run.space(), run.random()}, annealer_{run.space().problem()},
          flexible_{!run.space().prices().flexible.empty()} {
        population<plan> starts = run.starts();
        rank(starts);
        if (run.best() && began_ > 0 && evaluations) starts.assign(1, *run.best());
        starts.resize(std::min(starts.size(), size / 2));
        for (individual<plan>& start : starts) given_.push_back(std::move(start.solution));
    }

    /// Proposes one candidate after another. Several strands share the population.
    task<> strand() {
        individual<plan> next;
        while (progress() < 1 || population_.members().empty()) {
            const bool initializing = needs_initial_member();
            initializing ? make_initial_member(next.solution) : make_offspring(next.solution);
            next.solution.starts.clear();
            const score to_beat = initializing ? score{} : population_.worst().scored.score;
            next = co_await run_.evaluate(std::move(next.solution), to_beat);
            const bool decoded = !next.solution.starts.empty() && !next.score.failed();
            require(decoded || !initializing, "the scheduler needs the outcomes of scheduling::makespan");
            if (decoded) population_.offer(next, radius_);
        }
    }

private:
    random_engine& random() { return run_.random(); }

    bool aims_at_makespan() const {
        const rule_model* rules = run_.space().problem().rules();
        return rules == nullptr || rules->levels.front() == measure::makespan;
    }

    double progress() const {
        if (!length_) return run_.progress();
        return std::min(1.0, static_cast<double>(run_.spent().evaluations - began_) / *length_);
    }

    bool needs_initial_member() {
        if (population_.members().size() >= tuning::fewest_members && progress() > tuning::initializing_until)
            population_.stop_growing();
        return initialized_ < population_.capacity() || population_.members().size() < 2;
    }

    void make_initial_member(plan& x) {
        const std::size_t number = initialized_++;
        const instance& problem = run_.space().problem();
        const double smallness = number == 0 ? 0 : std::min(1.0, tuning::small_project / problem.jobs());
        const double noise =
            number == 0 ? 0 : tuning::order_noise + unfused(tuning::order_noise_when_small * smallness);
        if (number < given_.size()) {
            x = given_[number];
        } else if (!flexible_) {
            variation_.initialize(x, problem.modes().shortest(), noise);
        } else if (!parts_.anneal || random().chance(tuning::random_when_small * smallness * smallness)) {
            x = run_.space().random(random());
        } else {
            const int sweeps = number == 0
                                   ? tuning::first_sweeps
                                   : std::clamp<int>(tuning::sweeps_per_member * population_.capacity(),
                                                     tuning::fewest_sweeps, tuning::most_sweeps);
            const double perturbation = tuning::perturbation_when_small * smallness * smallness;
            const std::int64_t before = annealer_.moves();
            variation_.initialize(
                x, annealer_.anneal(sweeps, tuning::weight_variety, perturbation, random(), stop_), noise);
            found_.annealing_moves += annealer_.moves() - before;
        }
        x.time_weight = draw_time_weight();
    }

    double draw_time_weight() {
        if (!random().chance(parts_.retries)) return 0;
        return tuning::least_time_weight * static_cast<double>(1U << random().below(4));
    }

    /// Makes offspring until one could beat the best. After many that cannot, the last will do.
    void make_offspring(plan& child) {
        if (offspring_++ % (2 * population_.capacity()) == 0) begin_generation();
        for (int tries = tuning::screening_tries; tries > 0; --tries) {
            const ordinal changed = vary(child);
            if (!flexible_ || stop_.raised(8 * child.order().size())) break;
            if (!variation_.repair(child, changed)) continue;
            if (!parts_.screen || !aims_at_makespan() || !population_.best().scored.score.feasible()) break;
            ++found_.estimates;
            if (variation_.could_end_by(population_.best().makespan - 1)) break;
        }
        child.time_weight = draw_time_weight();
    }

    /// Returns the job whose mode it mutated, if any.
    ordinal vary(plan& child) {
        if (!population_.best().scored.score.feasible() && random().chance(tuning::repairs_while_late))
            if (const auto changed = variation_.hurry(child, population_.best())) return *changed;
        const member& parent = population_.pick(random());
        if (parts_.recombine)
            variation_.recombine(child, parent, population_.pick(random()));
        else
            variation_.copy(child, parent);
        if (random().chance(parts_.order_mutation)) variation_.shift(child);
        if (flexible_ && random().chance(parts_.mode_mutation)) return variation_.change_mode(child);
        if (donors_.empty() || !random().chance(parts_.from_model)) return mode_repair::no_job;
        return variation_.adopt_modes(child, donors_[random().below(donors_.size())]);
    }

    void begin_generation() {
        if (offspring_ == 1) first_radius_ = parts_.radius * population_.diversity();
        radius_ = first_radius_ * std::pow(1 - progress(), tuning::radius_decay);
        if constexpr (model<Model, categories>)
            if (flexible_ && parts_.from_model > 0) sample_model();
        run_.report(population_.report());
    }

    void sample_model()
        requires model<Model, categories>
    {
        const auto selected = population_.modes_of_better_half();
        const auto learn = [&](const stop_check& stop) {
            found_.model = cairn::detail::learn_from(learner_, run_.space().mode_choices(),
                                                     std::span{selected}, random(), stop);
            donors_ = cairn::detail::sample_from(*found_.model, 4 + selected.size() / 4, random(), stop);
        };
        // If it is stopped, the run ends at the offspring that is being made.
        cairn::detail::completes(learn, stop_);
    }

    context<order_and_modes>& run_;
    stop_check stop_ = cairn::detail::stop_check_for(run_);
    scheduler_findings<Model>& found_;
    Model learner_;
    ingredients parts_;
    std::optional<std::int64_t> length_;
    std::int64_t began_;
    niched_population population_;
    variation variation_;
    mode_annealer annealer_;
    bool flexible_;
    std::vector<plan> given_;
    std::vector<std::vector<int>> donors_;
    std::size_t initialized_ = 0;
    std::size_t offspring_ = 0;
    double first_radius_ = 0;
    double radius_ = 0;
};

} // namespace cairn::scheduling::detail
