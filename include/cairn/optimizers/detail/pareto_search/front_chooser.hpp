#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/candidate_search.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/key_proposer.hpp>
#include <cairn/optimizers/detail/pareto_search/objective_model.hpp>
#include <cairn/optimizers/detail/pareto_search/rays.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Chooses by the expected improvement of the hypervolume (Emmerich, Giannakoglou and Naujoks, 2006). That is
/// the sum, over small boxes beyond the front, of a box's volume times the chance to dominate it. The boxes
/// here are a random sample, along rays.
class front_chooser final : public key_chooser {
public:
    using tuning = front_surrogate_tuning;

    explicit front_chooser(std::vector<key_scale> scales) : scales_{std::move(scales)} {}

    void observe(std::span<const double> keys, const score& quality) override {
        known_.push_back({{keys.begin(), keys.end()}, quality});
        front_.offer(known_.back());
        if (!quality.failed()) objectives_ = std::max(objectives_, quality.objectives());
        const constraint_values& listed = quality.constraints;
        if (!listed.empty() && listed.equalities().empty() && listed.size() <= tuning::most_constraints)
            listed_ = listed.size();
        constrained_ = constrained_ || quality.violation > 0;
        if (known_.size() <= surrogate_tuning::remembered) return;
        const auto is_behind = [&](const individual<std::vector<double>>& old) {
            return std::ranges::count(front_.members(), old.solution,
                                      &individual<std::vector<double>>::solution) == 0;
        };
        const auto oldest = std::find_if(known_.begin(), known_.begin() + std::ssize(known_) / 2, is_behind);
        known_.erase(is_behind(*oldest) ? oldest : known_.begin());
    }

    std::vector<double> choose(const key_table& pending, const candidate_search::filter& admit,
                               random_engine& random) override {
        if (front_.members().empty()) return {};
        fit(random);
        draw_goals(random);
        worths(pending, true);
        key_table parents{scales_};
        for (const std::size_t row : random.order(front_.members().size()))
            parents.add(front_.members()[row].solution);
        const candidate_search::valuation worth = [this](const key_table& rows) {
            return worths(rows, false);
        };
        return candidate_search{parents, 1, admit, worth, random}.best();
    }

private:
    /// Each of a few inequalities has a model, and other constraints share one. They hold at a gain of 0.
    std::vector<double> outputs_of(const score& quality) const {
        std::vector<double> outputs = gains_of(quality);
        const auto listed = quality.constraints.inequalities();
        if (listed.size() == listed_ && listed_ > 0)
            for (const double value : listed) outputs.push_back(-value);
        else if (constrained_ && listed_ == 0)
            outputs.push_back(quality.slack - quality.violation);
        return outputs;
    }

    void fit(random_engine& random) {
        models_.resize(objectives_ + (constrained_ ? std::max<std::size_t>(listed_, 1) : 0));
        std::vector<observations> each(models_.size(), observations{scales_});
        for (const auto& [keys, quality] : known_) {
            const std::vector<double> outputs =
                quality.failed() ? std::vector<double>{} : outputs_of(quality);
            for (std::size_t output = 0; output < each.size(); ++output)
                each[output].add(keys, output < outputs.size() ? score{outputs[output]} : score{});
        }
        const double smooth =
            static_cast<double>(count_continua(scales_)) / static_cast<double>(scales_.size());
        for (std::size_t output = 0; output < each.size(); ++output)
            models_[output].fit(each[output],
                                tuning::value_share + unfused((1 - tuning::value_share) * smooth), random);
    }

    void add_goal(std::vector<double> goal, double volume) {
        goal.resize(models_.size());
        for (std::size_t axis = 0; axis < goal.size(); ++axis)
            goal[axis] = goal[axis] == -HUGE_VAL ? -HUGE_VAL : models_[axis].target_of(goal[axis]);
        goals_.add(goal);
        volumes_.push_back(volume);
    }

    /// Until a solution is feasible, that is the only goal. The reference point changes from turn to turn,
    /// since a near one fills the front in, and a far one extends it.
    void draw_goals(random_engine& random) {
        goals_ = {};
        volumes_.clear();
        if (!front_.has_front()) return add_goal(std::vector(objectives_, -HUGE_VAL), 1);
        point_table seen = front_.points().table();
        for (const auto& each : known_)
            if (each.score.feasible()) seen.add(gains_of(each.score));
        const objective_frame frame = search_frame(front_.points().table(), search_frame(seen, {}).range);
        const ray_fan rays{frame, front_tuning::margin * std::pow(tuning::farthest_margin, random.uniform())};

        for (std::size_t ray = 0; ray < tuning::rays; ++ray) {
            const std::vector<double> heading = any_heading(objectives_, random);

            const double reached = std::clamp(rays.furthest(front_.points(), heading).length, 0.0, 1e3);
            // The boxes grow fourfold with their distance from the front.
            double outer = tuning::reach;
            for (std::size_t left = tuning::boxes_per_ray; left-- > 0; outer /= 4) {
                const double inner = left == 0 ? 0 : outer / 4;
                std::vector<double> goal =
                    rays.point_at(heading, reached + inner + unfused(random.uniform() * (outer - inner)));

                add_goal(std::move(goal),
                         std::pow(reached + outer, objectives_) - std::pow(reached + inner, objectives_));
            }
        }
    }

    /// About the chance that a normal draw falls short of `lead` deviations, in plain arithmetic.
    static double chance_of(double lead) {
        double odds = 1 + unfused(std::min(std::abs(lead), 1e6) * 0.115);
        for (int squared = 0; squared < 4; ++squared) odds *= odds;
        return (lead > 0 ? odds : 1) / (1 + unfused(odds));
    }

    /// Solutions that are still out `claim` their share of each box.
    std::vector<double> worths(const key_table& rows, bool claim) {
        std::vector<std::vector<prediction>> expected;
        expected.reserve(models_.size());
        for (const objective_model& model : models_) expected.push_back(model.predict(rows));
        std::vector<double> sums(rows.rows()), chances;
        for (std::size_t row = 0; row < sums.size(); ++row) {
            chances.assign(volumes_.size(), 1);
            for (std::size_t axis = 0; axis < models_.size(); ++axis) {
                const double mean = expected[axis][row].mean,
                             sureness = 1 / std::max(expected[axis][row].deviation, 1e-9);
                for (std::size_t goal = 0; goal < chances.size(); ++goal)
                    chances[goal] *= chance_of((mean - goals_[goal][axis]) * sureness);
            }
            for (std::size_t goal = 0; goal < chances.size(); ++goal) {
                sums[row] += unfused(volumes_[goal] * chances[goal]);
                if (claim) volumes_[goal] *= 1 - chances[goal];
            }
        }
        return sums;
    }

    std::vector<key_scale> scales_;
    population<std::vector<double>> known_; ///< keys, the oldest first
    archive<individual<std::vector<double>>> front_{front_tuning::capacity};
    std::size_t objectives_ = 0, listed_ = 0;
    bool constrained_ = false;
    std::vector<objective_model> models_; ///< of the objectives, and then of the constraints
    point_table goals_;                   ///< a corner of each box, in targets
    std::vector<double> volumes_;
};

template <keyed_encoding Space>
surrogate_parts front_parts(const Space& space) {
    return {.chooser = std::make_shared<front_chooser>(key_scales(space))};
}

} // namespace cairn::detail
