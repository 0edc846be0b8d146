#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/annealing/move_forecast.hpp>
#include <cairn/optimizers/detail/annealing/screened_acceptance.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace cairn::detail {

/// A place in a space, and the choice of the next move from it by a forecast.
template <has_features Space>
class move_screen {
public:
    using solution = solution_of<Space>;
    using member = individual<solution>;
    using tuning = forecast_tuning;

    struct step {
        solution to;
        feature_change change{}; ///< from the anchor
        double allowance = 0;    ///< the loss that it may bring
        double breach = 0;
    };

    /// It models so many `listed` constraints, or with 0 their sum.
    [[gnu::cold]] move_screen(oracle<Space>& cache, screened_acceptance& rule, std::size_t listed)
        : cache_{cache}, space_{cache.space()}, rule_{rule}, moves_{space_, 0}, features_{space_},
          forecast_{features_.count(), listed}, sums_{listed == 0},
          tries_{
              std::clamp(tuning::most_work / (1 + listed + space_.size() / (of_bit_strings<Space> ? 64 : 1)),
                         tuning::fewest_tries, tuning::most_tries)} {}

    /// With a weighted violation, and a foreseen value where `only_if` forbids it.
    const member& here() const { return here_; }
    /// The last place that had a real score.
    const member& anchor() const { return anchor_; }

    score weighed(const score& raw) const { return weights_.weighed(as_modelled(raw)); }

    /// `by` is the move from the anchor, or empty.
    void go_to(member place, const feature_change& by = {}) {
        forecast_.take(by, as_modelled(anchor_.score), as_modelled(place.score));
        here_ = {place.solution, weighed(place.score)};
        anchor_ = std::move(place);
    }

    step step_between(const solution& from, solution to) const {
        step made{std::move(to)};
        features_.describe(from, made.to, made.change);
        return made;
    }

    void learn(const feature_change& move, const score& before, const score& after, bool is_new) {
        weights_.notice(as_modelled(after), as_modelled(before));
        if (here_.solution == anchor_.solution) here_.score = weighed(anchor_.score);
        forecast_.learn(move, as_modelled(before), as_modelled(after), is_new);
        if (is_new && move.shape == feature_change::exchange && std::isfinite(after.value))
            rule_.note_exchange(after.violation - after.slack == before.violation - before.slack &&
                                !differ(after.constraints, before.constraints));
    }

    /// The first new move whose forecast the rule accepts, or else the one that comes nearest. After many
    /// `repeats` of known solutions it takes any.
    step choose(std::int64_t repeats, bool may_cross) {
        step nearest{here_.solution}, trial{here_.solution};
        double least = NAN;
        for (std::size_t left = repeats > annealing_tuning::known_per_move ? 1 : tries_;
             left > 0 && !(least <= 0); --left) {
            draw(trial.to, repeats > annealing_tuning::known_until_random);
            const std::optional<double> excess = excess_of(trial, least, may_cross);
            if (!excess || *excess >= least || !cache_.is_new(trial.to)) continue;
            least = *excess;
            std::swap(nearest, trial);
        }
        if (!std::isnan(least)) return nearest;
        trial.breach = cache_.run().breach(trial.to);
        return trial;
    }

    /// Tries a forbidden step at no cost. False if its value cannot be foreseen.
    bool cross(step& next) {
        auto likely = forecast_.imagine(next.change, as_modelled(anchor_.score), weights_, nullptr);
        if (!likely) return false;
        likely->violation += next.breach;
        const bool accepted = rule_.loss(*likely, here_.score) <= next.allowance;
        rule_.steer_penalty(*likely, here_.score);
        if (accepted) here_ = {std::move(next.to), *likely};
        return true;
    }

private:
    score as_modelled(score quality) const {
        if (sums_) quality.constraints = {};
        return quality;
    }

    /// By how much a draw of the step's loss exceeds its allowance. `only_if` is asked only if that may be
    /// the `least`.
    std::optional<double> excess_of(step& trial, double least, bool may_cross) {
        features_.describe(anchor_.solution, trial.to, trial.change);
        trial.allowance = rule_.draw_allowance(cache_.random());
        auto imagined =
            forecast_.imagine(trial.change, as_modelled(anchor_.score), weights_, &cache_.random());
        const double excess = imagined ? rule_.loss(*imagined, here_.score) - trial.allowance : 0;
        if (excess >= least) return std::nullopt;
        trial.breach = cache_.run().breach(trial.to);
        if (trial.breach == 0 || !std::isfinite(anchor_.score.value)) return excess;
        if (!imagined || !may_cross) return std::nullopt;
        imagined->violation += trial.breach;
        rule_.notice(*imagined, here_.score);
        if (trial.change.shape == feature_change::exchange) rule_.note_exchange(false);
        return rule_.loss(*imagined, here_.score) - trial.allowance;
    }

    /// Of bits, one comes in, one goes out, or both, as often as each other however few are set.
    void draw(solution& x, bool anywhere) {
        random_engine& random = cache_.random();
        if (anywhere) {
            x = space_.random(random);
        } else if constexpr (of_bit_strings<Space> && discrete_encoding<Space>) {
            x = here_.solution;
            const std::size_t left_out = random.below(3);
            for (const bool value : {false, true}) {
                const auto fits = [&](std::size_t bit) { return here_.solution[bit] == value; };
                if (left_out != (value ? 1U : 0U))
                    space_.perturb(x, index_where(space_.size(), random, fits), random);
            }
        } else {
            x = moves_.draw(here_.solution, here_.solution, random).solution;
        }
    }

    oracle<Space>& cache_;
    const Space& space_;
    screened_acceptance& rule_;
    neighbourhood<Space> moves_;
    move_features<Space> features_;
    move_forecast forecast_;
    bool sums_;
    std::size_t tries_;
    constraint_weights weights_;
    member here_, anchor_;
};

} // namespace cairn::detail
