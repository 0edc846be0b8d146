#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/task.hpp>
#include <cairn/models/model.hpp>
#include <cairn/policies/selection.hpp>
#include <cairn/scheduling/breeder.hpp>
#include <cairn/scheduling/ingredients.hpp>
#include <cairn/scheduling/niches.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// What the scheduler leaves in the result.
template <model<categories> Model>
struct scheduler_findings : estimate_counts {
    std::optional<distribution_of<Model, categories>> model; ///< of the modes, as last learned
};

/// The life of one population of the scheduler.
template <model<categories> Model>
class evolution {
public:
    /// It lasts for `evaluations` or, without that, to the run's horizon.
    evolution(context<order_and_modes>& run, scheduler_findings<Model>& found, Model learner,
              const ingredients& parts, std::size_t size, std::optional<std::int64_t> evaluations)
        : run_{run}, found_{found}, learner_{std::move(learner)}, parts_{parts}, length_{evaluations},
          began_{run.spent().evaluations}, population_{run.space(), size, parts.break_ties},
          breeder_{run.space(), run.random()}, annealer_{run.space().problem()},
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
            const bool founding = wants_founder();
            founding ? make_founder(next.solution) : make_offspring(next.solution);
            next.solution.starts.clear();
            const score to_beat = founding ? score{} : population_.worst().scored.score;
            next = co_await run_.evaluate(std::move(next.solution), to_beat);
            const bool decoded = !next.solution.starts.empty() && !next.score.failed();
            require(decoded || !founding, "the scheduler needs the outcomes of scheduling::makespan");
            if (decoded) population_.offer(next, radius_);
        }
    }

private:
    random_engine& random() { return run_.random(); }

    double progress() const {
        if (!length_) return run_.progress();
        return std::min(1.0, static_cast<double>(run_.spent().evaluations - began_) / *length_);
    }

    bool wants_founder() {
        // On a slow machine, or a huge project, founding must leave time to evolve.
        if (population_.members().size() >= 4 && progress() > 0.4) population_.stop_growing();
        return founders_ < population_.capacity() || population_.members().size() < 2;
    }

    /// The smaller a project, the less the estimate says of it, and the more its founders are left to chance.
    void make_founder(plan& x) {
        const std::size_t number = founders_++;
        const instance& problem = run_.space().problem();
        const double smallness = number == 0 ? 0 : std::min(1.0, 12.0 / problem.jobs());
        const double noise = number == 0 ? 0 : 0.3 + unfused(2 * smallness);
        if (number < given_.size()) {
            x = given_[number];
        } else if (!flexible_) {
            breeder_.found(x, problem.modes().shortest(), noise);
        } else if (!parts_.anneal || random().chance(0.6 * smallness * smallness)) {
            x = run_.space().random(random());
        } else {
            // The first is annealed briefly, so that there is a schedule early.
            const int sweeps = number == 0 ? 4 : std::clamp<int>(0.4 * population_.capacity(), 12, 200);
            const double whim = 0.2 * smallness * smallness;
            const std::int64_t before = annealer_.moves();
            breeder_.found(x, annealer_.anneal(sweeps, 0.18, whim, random()), noise);
            found_.annealing_moves += annealer_.moves() - before;
        }
        x.haste = draw_haste();
    }

    double draw_haste() {
        if (!random().chance(parts_.retries)) return 0;
        return 0.04 * static_cast<double>(1U << random().below(4));
    }

    /// Makes offspring until one could beat the best. After many that cannot, the last will do.
    void make_offspring(plan& child) {
        if (offspring_++ % (2 * population_.capacity()) == 0) begin_generation();
        for (int tries = 24; tries > 0; --tries) {
            const ordinal changed = vary(child);
            if (!flexible_) break;
            if (!breeder_.repair(child, changed)) continue;
            if (!parts_.screen || !population_.best().scored.score.feasible()) break;
            ++found_.estimates;
            if (breeder_.could_end_by(population_.best().makespan - 1)) break;
        }
        child.haste = draw_haste();
    }

    /// Returns the job whose mode it mutated, if any.
    ordinal vary(plan& child) {
        const member& parent = population_.pick(random());
        if (parts_.recombine)
            breeder_.recombine(child, parent, population_.pick(random()));
        else
            breeder_.copy(child, parent);
        if (random().chance(parts_.order_mutation)) breeder_.shift(child);
        if (gate_open_ && random().chance(parts_.mode_mutation)) return breeder_.change_mode(child);
        if (donors_.empty() || !random().chance(parts_.from_model)) return budget_repair::no_job;
        return breeder_.adopt_modes(child, donors_[random().below(donors_.size())]);
    }

    void begin_generation() {
        if (generation_++ == 0) first_radius_ = parts_.radius * population_.diversity();
        radius_ = first_radius_ * std::pow(1 - progress(), 1.8);
        generation_report report = population_.report();
        if (flexible_) study_modes(report);
        run_.report(report);
    }

    /// Sets the gate, learns the model and samples it.
    void study_modes(generation_report& report) {
        const categories& choices = run_.space().mode_choices();
        population_.list_modes(ranked_modes_);
        const double reference = 2 * std::sqrt(static_cast<double>(run_.space().prices().flexible.size()));
        report.diversity = mean_distance{}.measure(choices, ranked_modes_);
        report.threshold = parts_.gate.share_at(generation_, ranked_modes_.size()) * reference;
        report.mutated = gate_open_ = report.diversity < report.threshold;
        if (parts_.from_model == 0) return;
        const auto selected = truncation{0.5}.select(ranked_modes_, random());
        found_.model = learner_.learn(choices, std::span{selected}, random());
        donors_ = found_.model->sample(4 + ranked_modes_.size() / 8, random());
    }

    context<order_and_modes>& run_;
    scheduler_findings<Model>& found_;
    Model learner_;
    ingredients parts_;
    std::optional<std::int64_t> length_;
    std::int64_t began_;
    niches population_;
    breeder breeder_;
    mode_annealer annealer_;
    bool flexible_;
    std::vector<plan> given_;
    population<std::vector<int>> ranked_modes_;
    std::vector<std::vector<int>> donors_;
    std::size_t founders_ = 0;
    std::size_t offspring_ = 0;
    std::int64_t generation_ = 0;
    double first_radius_ = 0;
    double radius_ = 0;
    bool gate_open_ = false;
};

} // namespace cairn::scheduling::detail
