#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/evaluation/detail/constraint_weights.hpp>
#include <cairn/evaluation/detail/penalty.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/evolution_strategy/matrix_adaptation.hpp>
#include <cairn/optimizers/detail/evolution_strategy/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Folds the whole line smoothly onto [0, 1], so that an optimum on a bound becomes an ordinary one.
struct folding {
    static constexpr double margin = 0.01;

    static double inward(double free) {
        const double period = 2 * (1 + 2 * margin);
        const double past = std::abs(std::remainder(free + margin, period)); // from the lower fold
        const double before = period / 2 - past;
        if (past < 2 * margin) return past * past / (4 * margin);
        return before < 2 * margin ? 1 - before * before / (4 * margin) : past - margin;
    }

    static double overshoot(double free) { return std::max(0.0, std::abs(free - 0.5) - 0.5 - margin); }

    static double outward(double share) {
        if (share > 0.5) return 1 - outward(1 - share);
        return share < margin ? std::sqrt(4 * margin * share) - margin : share;
    }
};

struct strategy_plan {
    double spread; ///< the first standard deviation, as a share of each range
    std::size_t offspring;
    double evaluations = HUGE_VAL;
    bool strict = false; ///< violation is never traded for value
};

/// One run of an evolution strategy on the numbers of a solution. Its other variables stay as they are.
template <numeric_encoding Space>
class strategy_run {
public:
    using tuning = evolution_tuning;
    using solution = solution_of<Space>;

    strategy_run(oracle<Space>& cache, const std::vector<coordinate_axis>& axes, solution start,
                 strategy_plan plan)
        : cache_{cache}, run_{cache.run()}, axes_{axes}, plan_{plan}, start_{std::move(start)},
          normal_{unfolded(start_), plan.spread, plan.offspring, axes.size() > tuning::most_correlated,
                  mirrors()} {}

    /// Goes on until it has converged or is stuck, and returns the best that it has seen.
    task<individual<solution>> converge() {
        individual<solution> best{start_, {}};
        for (double spent = 0; spent < plan_.evaluations && keep_in_shape() && !stuck(best.score);) {
            std::vector<adapted_normal::sample> drawn = normal_.draw(run_.random());
            std::vector<solution> offspring;
            offspring.reserve(drawn.size());
            for (const auto& each : drawn)
                offspring.push_back(placed(
                    [&](std::size_t index) { return folding::inward(normal_.coordinate(each, index)); }));
            const auto scored = co_await cache_.evaluate_all(std::move(offspring));
            spent += static_cast<double>(scored.size());
            for (const auto& member : scored)
                if (member.score > best.score) best = member;
            learn(scored, std::move(drawn));
            if (run_.noisy()) shortlist_centre();
            run_.report(report_on(scored));
        }
        co_return best;
    }

private:
    /// Where chance decides the ranking, opposite samples cancel, and the steps would shrink too soon.
    bool mirrors() const { return !run_.noisy(); }

    /// A whole number owns the stretch from half below it to half above.
    static double reach(const coordinate_axis& axis) { return axis.whole ? 0.5 : 0; }
    static double extent(const coordinate_axis& axis) { return axis.width() + 2 * reach(axis); }

    std::vector<double> unfolded(const solution& x) const {
        std::vector<double> free;
        free.reserve(axes_.size());
        for (const coordinate_axis& axis : axes_)
            free.push_back(folding::outward(
                (run_.space().coordinate(x, axis.variable) - axis.low + reach(axis)) / extent(axis)));
        return free;
    }

    /// The start, with each number at the share of its range that `share_of` gives for its index.
    solution placed(auto share_of) const {
        solution x = start_;
        for (std::size_t index = 0; index < axes_.size(); ++index) {
            const coordinate_axis& axis = axes_[index];
            const double offset = unfused(share_of(index) * extent(axis));
            run_.space().set_coordinate(x, axis.variable, axis.low - reach(axis) + offset);
        }
        return x;
    }

    /// With noise the mean wanders around the optimum, and its average over the later generations is nearer
    /// than any sample (Polyak and Juditsky, 1992).
    void shortlist_centre() {
        const double weight = std::min(1.0, tuning::averaged_part / ++generations_);
        centre_.resize(axes_.size());
        for (std::size_t index = 0; index < axes_.size(); ++index)
            centre_[index] += unfused(weight * (folding::inward(normal_.mean(index)) - centre_[index]));
        run_.shortlist(placed([&](std::size_t index) { return centre_[index]; }));
    }

    /// A sample that lies far past a fold loses places. Otherwise a wide distribution would straddle the
    /// fold, between the optimum and its mirror image.
    std::vector<adapted_normal::sample>
    ranked_within_bounds(const population<std::size_t>& order,
                         std::vector<adapted_normal::sample> drawn) const {
        std::vector<std::pair<double, std::size_t>> places;
        for (const auto& member : order) {
            double place = static_cast<double>(places.size()) / static_cast<double>(order.size());
            for (std::size_t index = 0; index < axes_.size(); ++index) {
                const double past = folding::overshoot(normal_.coordinate(drawn[member.solution], index));
                place += unfused(tuning::overshoot_weight * past * past);
            }
            places.emplace_back(place, member.solution);
        }
        std::sort(places.begin(), places.end());
        std::vector<adapted_normal::sample> ranked;
        ranked.reserve(places.size());
        for (const auto& place : places) ranked.push_back(std::move(drawn[place.second]));
        return ranked;
    }

    void learn(const population<solution>& scored, std::vector<adapted_normal::sample> drawn) {
        std::size_t feasible = 0;
        population<std::size_t> order;
        for (const auto& member : scored) {
            weights_.notice(member.score, scored.front().score);
            if (!plan_.strict)
                penalty_.notice(weights_.weighed(member.score), weights_.weighed(scored.front().score));
            feasible += member.score.violation == 0 ? 1 : 0;
        }
        for (const auto& member : scored)
            order.push_back({order.size(), penalty_.priced(weights_.weighed(member.score))});
        rank(order);
        if (feasible < scored.size())
            penalty_.adapt(static_cast<double>(feasible) / static_cast<double>(scored.size()) >=
                               (run_.noisy() ? tuning::noisy_feasible_share : tuning::feasible_share),
                           1 / (tuning::penalty_delay + static_cast<double>(axes_.size())));
        normal_.learn(ranked_within_bounds(order, std::move(drawn)));
        leaders_.push_back(order.front().score);
        if (leaders_.size() > window()) leaders_.erase(leaders_.begin());
        const score& quartile = scored[order[order.size() / 4].solution].score;
        idle_ = quartile > record_ ? 0 : idle_ + 1;
        record_ = std::max(record_, quartile);
    }

    /// Keeps whole numbers from freezing, and all from spreading past their range. False once it is a point.
    bool keep_in_shape() {
        bool alive = false;
        for (std::size_t index = 0; index < axes_.size(); ++index) {
            const double least = axes_[index].whole
                                     ? std::min(tuning::whole_deviation, tuning::whole_deviation_times_root /
                                                                             std::sqrt(axes_.size())) /
                                           extent(axes_[index])
                                     : 0;
            const double deviation = normal_.deviation(index);
            if (!std::isnormal(deviation)) return false;
            if (deviation < least || deviation > tuning::widest_spread)
                normal_.set_deviation(index, std::clamp(deviation, least, tuning::widest_spread));
            alive = alive || std::max(deviation, least) > tuning::narrowest_spread;
        }
        return alive;
    }

    std::size_t window() const {
        return tuning::base_window + tuning::window_per_axis * axes_.size() / plan_.offspring;
    }

    /// Its leaders have long been level, also in view of how far they are behind the run's best.
    bool stuck(const score& best) const {
        if (idle_ > tuning::idle_windows * window()) return true;
        if (leaders_.size() < window()) return false;
        const auto [worst, lead] = std::minmax_element(leaders_.begin(), leaders_.end());
        if (*worst == *lead) return true;
        if (!worst->feasible() || !run_.best()->score.feasible()) return false;
        const double behind = std::abs(best.value - run_.best()->score.value);
        return std::abs(lead->value - worst->value) <
               std::max(tuning::level_by_rounding * std::abs(best.value), tuning::level_beside_gap * behind);
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    const std::vector<coordinate_axis>& axes_;
    strategy_plan plan_;
    solution start_;
    adapted_normal normal_;
    constraint_weights weights_;
    adaptive_penalty penalty_;
    std::vector<score> leaders_; ///< of the last generations
    score record_;               ///< of the upper quartile
    std::size_t idle_ = 0;
    std::vector<double> centre_;
    double generations_ = 0;
};

} // namespace cairn::detail
