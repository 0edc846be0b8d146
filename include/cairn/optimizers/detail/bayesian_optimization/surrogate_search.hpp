#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/detail/strands.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/proposer.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Keeps a batch of a proposer's solutions under evaluation, and tells it their scores.
template <keyed_encoding Space>
class surrogate_search {
public:
    using solution = solution_of<Space>;

    /// With `hands_over`, the run keeps every score for the optimizer that follows.
    [[gnu::cold]] surrogate_search(context<Space>& run, surrogate_parts parts, std::size_t design,
                                   bool hands_over, std::size_t width)
        : run_{run}, width_{std::min(width, surrogate_tuning::widest_batch)}, hands_over_{hands_over},
          model_{run.space(), std::move(parts), std::max(design, width_),
                 run.noisy(), run.random(),     [&run](const solution& x) { return run.breach(x) == 0; }} {
        for (const auto* scored : {&run.starts(), &run.known()})
            for (const individual<solution>& each : *scored) model_.learn(each);
    }

    proposer<Space>& model() { return model_; }
    /// Whether it found nothing new to try, or the run is interrupted.
    bool ended() const { return ended_; }

    std::size_t width() const { return width_; }

    /// Goes on for so many candidates, or until the model has converged.
    task<> advance(double candidates) {
        left_ = candidates;
        was_converged_ = model_.converged();
        return in_strands(width_, [this] { return work(); });
    }

private:
    [[gnu::cold]] task<> work() {
        while (!ended_ && left_-- > 0 && model_.converged() == was_converged_) {
            std::optional<solution> x = run_.best() && run_.interrupted() ? std::nullopt : model_.next();
            if (!x && run_.restricted() && !std::exchange(has_sought_, true)) {
                co_await seek_what_is_allowed();
                has_found_ = true;
                continue;
            }
            if (!x && has_sought_ && !has_found_) co_return; // another strand is seeking
            ended_ = !x;
            if (x) take_in(co_await run_.evaluate(std::move(*x)));
        }
    }

    /// Where no random draw meets `only_if`, a climb on its breach does, at no cost in evaluations.
    [[gnu::cold]] task<> seek_what_is_allowed() {
        if (run_.best() && !is_refusal(run_.best()->score)) co_return;
        individual<solution> here = co_await run_.evaluate(run_.space().random(run_.random()));
        while (is_refusal(here.score)) {
            individual<solution> trial =
                co_await run_.evaluate(kicked(run_.space(), here.solution, 2, run_.random()));
            if (trial.score >= here.score || trial.score.failed()) here = std::move(trial);
        }
        model_.learn(here);
        if (hands_over_) run_.keep_known(here);
    }

    [[gnu::cold]] void take_in(const individual<solution>& scored) {
        model_.settle();
        model_.learn(scored);
        if (hands_over_) run_.keep_known(scored);
        if (std::vector<double> keys = model_.favourite(); !keys.empty())
            run_.shortlist(model_.solution_at(keys));
        if (++heard_ % width_ == 0) run_.report(report_on(population<int>{{0, scored.score}}));
    }

    context<Space>& run_;
    std::size_t width_;
    bool hands_over_;
    proposer<Space> model_;
    double left_ = 0;
    std::size_t heard_ = 0;
    bool was_converged_ = false;
    bool has_sought_ = false, has_found_ = false;
    bool ended_ = false;
};

} // namespace cairn::detail
