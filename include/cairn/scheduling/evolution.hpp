#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/task.hpp>
#include <cairn/models/model.hpp>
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

    void make_founder(plan& x) {
        const std::size_t number = founders_++;
        if (number < given_.size()) {
            x = given_[number];
            return;
        }
        if (parts_.anneal || !flexible_) {
            // The first one is annealed briefly, so that there is a schedule early.
            const int sweeps = number == 0 ? 4 : std::clamp<int>(0.3 * population_.capacity(), 12, 200);
            const std::int64_t before = annealer_.moves();
            const auto& known = run_.space().problem().affordable().chosen;
            breeder_.found(x, flexible_ ? annealer_.anneal(sweeps, 0.15, random()) : known,
                           number == 0 ? 0 : 0.4);
            found_.annealing_moves += annealer_.moves() - before;
        } else {
            x = run_.space().random(random());
        }
        x.haste = draw_haste();
    }

    double draw_haste() {
        if (!random().chance(parts_.retries)) return 0;
        return 0.04 * static_cast<double>(1U << random().below(4));
    }

    /// Makes offspring until one could beat the best. After many that cannot, the last will do.
    void make_offspring(plan& child) {
        if (offspring_++ % population_.capacity() == 0) begin_generation();
        const auto shorter = static_cast<double>(population_.best().makespan - 1);
        for (int tries = 30; tries > 0; --tries) {
            const index changed = vary(child);
            if (!flexible_) break;
            if (!breeder_.repair(child, changed)) continue;
            if (!parts_.screen || !population_.best().scored.score.feasible()) break;
            ++found_.estimates;
            if (breeder_.bound() <= shorter) break;
        }
        child.haste = draw_haste();
    }

    /// Returns the job whose mode it mutated, if any.
    index vary(plan& child) {
        const member& parent = population_.pick(random());
        if (parts_.recombine)
            breeder_.recombine(child, parent, population_.pick(random()));
        else
            breeder_.copy(child, parent);
        if (mutating_ && random().chance(parts_.order_mutation)) breeder_.shift(child);
        if (!mutating_ || !flexible_ || !random().chance(parts_.mode_mutation)) return budget_repair::no_job;
        if (!random().chance(parts_.from_model)) return breeder_.change_mode(child);
        return breeder_.adopt_modes(child, donors_[random().below(donors_.size())]);
    }

    void begin_generation() {
        const double diversity = population_.diversity();
        if (generation_ == 0) first_diversity_ = diversity;
        radius_ = parts_.radius * first_diversity_ * std::pow(1 - progress(), 1.5);
        if (flexible_ && parts_.from_model > 0 && generation_ % 2 == 0) learn();
        ++generation_;
        generation_report report = population_.report();
        report.diversity = diversity;
        if (parts_.gate)
            report.threshold = parts_.gate->share_at(generation_, population_.capacity()) * first_diversity_;
        report.mutated = mutating_ = !report.threshold || diversity < *report.threshold;
        run_.report(report);
    }

    void learn() {
        std::vector<const member*> ranked;
        for (const member& each : population_.members()) ranked.push_back(&each);
        sort_stably(ranked, [](const member* one, const member* other) { return one->rank < other->rank; });
        selected_.resize(std::max<std::size_t>(1, 1.0 * ranked.size()));
        for (std::size_t place = 0; place < selected_.size(); ++place)
            selected_[place] = ranked[place]->scored.solution.modes();
        found_.model =
            learner_.learn(run_.space().mode_choices(), std::span{std::as_const(selected_)}, random());
        donors_ = found_.model->sample(4 + ranked.size() / 8, random());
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
    std::vector<std::vector<int>> selected_;
    std::vector<std::vector<int>> donors_;
    std::size_t founders_ = 0;
    std::size_t offspring_ = 0;
    std::int64_t generation_ = 0;
    double first_diversity_ = 0;
    double radius_ = 0;
    bool mutating_ = true;
};

} // namespace cairn::scheduling::detail
