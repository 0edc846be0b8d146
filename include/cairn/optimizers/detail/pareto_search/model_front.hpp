#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/models/polynomial/partition_crossover.hpp>
#include <cairn/optimizers/detail/pareto_search/rays.hpp>
#include <cairn/optimizers/detail/pareto_search/weighted_sums.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Finds the front of learned models, at no cost in evaluations. Optima of weighted sums give its outline.
/// Pareto local search fills that in: by one change, by two, and by the independent parts in which members
/// differ.
class model_front {
public:
    using tuning = model_front_tuning;

    model_front(front_models models, assignment start, std::size_t max_cells, random_engine random,
                const stop_check& stop)
        : models_{std::move(models)}, start_{std::move(start)}, solver_{max_cells}, random_{random},
          at_{models_, stop}, front_{std::clamp(tuning::most_cells / start_.size(), tuning::fewest_members,
                                                tuning::most_members)},
          links_{weighted_sum(models_, at_, std::vector<double>(models_.objectives.size(), 1))},
          has_links_{links_.degree() > 1} {
        std::sort(models_.barred.begin(), models_.barred.end());
        for (literal move; move.variable < start_.size(); ++move.variable)
            for (move.value = 0; move.value < links_.sizes()[move.variable]; ++move.value)
                if (!std::ranges::binary_search(models_.barred, move)) moves_.push_back(move);
        visit(start_);
    }

    /// Whether the outline is drawn, and every member's neighbours have been looked at.
    bool is_settled() const {
        return sums_ >= tuning::opening_sums && std::ranges::all_of(front_.items(), &member::explored);
    }

    void improve(std::size_t work, const stop_check& stop) {
        for (const std::size_t until = work_ + work; work_ < until;) {
            if (const auto next = sums_ < tuning::opening_sums ? std::nullopt : unexplored()) {
                explore(*next, stop);
                continue;
            }
            if (sums_ >= tuning::opening_sums + tuning::sums_in_vain + 2 * gained_at_) return;
            solve_weighted_sum(stop);
            shake_members(stop);
        }
    }

    /// Up to `count` members that were not handed out before, evenly spread.
    std::vector<assignment> hand_out(std::size_t count) {
        std::vector<assignment> fresh;
        for (std::size_t spread = count; fresh.empty(); spread *= 2) {
            const even_choice chosen{front_.points().table(), spread};
            for (const std::size_t row : chosen.rows)
                if (fresh.size() < count && !std::exchange(front_.item(row).handed_out, true))
                    fresh.push_back(front_.items()[row].values);
            if (spread >= front_.items().size()) break;
        }
        return fresh;
    }

private:
    struct member {
        assignment values;
        bool explored = false, handed_out = false;
    };

    std::optional<std::size_t> unexplored() {
        const std::size_t count = front_.items().size(), first = random_.below(count);
        for (std::size_t row = first; row < first + count; ++row)
            if (!front_.items()[row % count].explored) return row % count;
        return std::nullopt;
    }

    /// Once the front has been thinned, what it has dropped must not come back, or the search would never
    /// end.
    bool is_covered(gain_view point) {
        if (front_.resolution() == 0) return front_.points().cover_of(point).has_value();
        if (std::exchange(resolution_, front_.resolution()) != front_.resolution())
            frame_ = objective_frame{front_.points().table()};
        behind_.resize(point.size());
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            behind_[axis] = point[axis] - unfused(resolution_ / 2 * frame_.range[axis]);
        return front_.points().cover_of(behind_).has_value();
    }

    void offer(literal move) {
        const gain_view point = at_.gains_after(move);
        ++work_;
        if (is_covered(point) || !at_.feasible_after(move)) return;
        member found{at_.values()};
        found.values[move.variable] = move.value;
        front_.insert(point, std::move(found));
        gained_at_ = sums_;
    }

    void set(literal to) {
        if (at_.values()[to.variable] == to.value) return;
        at_.set(to);
        work_ += at_.count();
    }

    void visit(const assignment& values) {
        for (std::size_t variable = 0; variable < values.size(); ++variable)
            set({variable, values[variable]});
        offer({0, values[0]});
    }

    void explore(std::size_t row, const stop_check& stop) {
        front_.item(row).explored = true;
        const assignment home = front_.items()[row].values;
        visit(home);
        random_.shuffle(moves_);
        for (const literal move : moves_) offer(move);
        for (std::size_t first = 0; first < std::min(moves_.size(), 2 * most_firsts()); ++first) {
            const literal move = moves_[first];
            if (home[move.variable] == move.value) continue;
            stop.poll(8 * moves_.size());
            set(move);
            for (std::size_t second = first + 1; second < moves_.size(); ++second)
                if (home[moves_[second].variable] != moves_[second].value) offer(moves_[second]);
            set({move.variable, home[move.variable]});
        }
        for (int partner = 0; partner < tuning::partners && has_links_; ++partner)
            take_parts(home, assignment{any_member()}, stop);
    }

    /// Changes the variables of a term or two in random members, and then any one more.
    void shake_members(const stop_check& stop) {
        const std::vector<term>& terms = links_.terms();
        if (sums_ <= tuning::opening_sums || !has_links_ || front_.items().empty()) return;
        for (const std::size_t until = work_ + tuning::work_per_round / 4; work_ < until;) {
            stop.poll(8 * moves_.size());
            visit(assignment{any_member()});
            for (int changes = random_.between(1, 2); changes > 0; --changes)
                for (const literal& factor : terms[random_.below(terms.size())].literals)
                    change(factor.variable);
            for (const literal move : moves_) offer(move);
        }
    }

    void change(std::size_t variable) {
        const int size = links_.sizes()[variable];
        const literal to{variable,
                         (at_.values()[variable] + 1 + static_cast<int>(random_.below(size - 1))) % size};
        if (!std::ranges::binary_search(models_.barred, to)) set(to);
    }

    const assignment& any_member() { return front_.items()[random_.below(front_.items().size())].values; }
    /// Of the first changes, or parts, that are each tried with every other change.
    std::size_t most_firsts() const { return 1 + tuning::work_per_member / moves_.size(); }

    /// Each part of `donor` that shares no term with the rest, by itself and with any one change more.
    void take_parts(const assignment& home, const assignment& donor, const stop_check& stop) {
        std::vector<std::vector<std::size_t>> parts = differing_groups{links_, home, donor, stop}.linked();
        work_ += links_.terms().size();
        random_.shuffle(parts);
        parts.resize(std::min(parts.size(), most_firsts()));
        for (const auto& part : parts) {
            stop.poll(8 * moves_.size());
            for (const std::size_t variable : part) set({variable, donor[variable]});
            for (const literal move : moves_) offer(move);
            for (const std::size_t variable : part) set({variable, home[variable]});
        }
    }

    /// First each objective nearly by itself, and then random weights.
    void solve_weighted_sum(const stop_check& stop) {
        std::vector<double> weights = any_weights(models_.objectives.size(), random_);
        if (sums_ < weights.size()) weights[sums_] = tuning::leading_weight;
        assignment start = start_;
        if (const std::size_t count = front_.items().size(); count > 0) {
            const objective_frame frame{front_.points().table()};
            for (std::size_t axis = 0; axis < weights.size() && sums_ >= weights.size() && count > 1; ++axis)
                weights[axis] /= frame.range[axis];
            start = front_.items()[best_under(weights)].values;
        }
        ++sums_;
        const polynomial sum = weighted_sum(models_, at_, weights);
        work_ += 32 * (sum.terms().size() + moves_.size()) +
                 (models_.has_constraints() ? tuning::work_per_round / 4 : 0);
        visit(solver_.optimum_of(sum, models_, std::move(start), random_, stop));
    }

    std::size_t best_under(const std::vector<double>& weights) const {
        std::pair<double, std::size_t> best{-HUGE_VAL, 0};
        for (std::size_t row = 0; row < front_.items().size(); ++row) {
            double sum = 0;
            for (std::size_t axis = 0; axis < weights.size(); ++axis)
                sum += unfused(weights[axis] * front_.points()[row][axis]);
            best = std::max(best, {sum, row});
        }
        return best.second;
    }

    front_models models_;
    assignment start_;
    sum_solver solver_;
    random_engine random_;
    model_outputs at_;
    nondominated<member> front_;
    polynomial links_; ///< with the terms of all objectives
    bool has_links_;
    std::vector<literal> moves_;
    objective_frame frame_; ///< at the last thinning
    double resolution_ = 0;
    std::vector<double> behind_;
    std::size_t work_ = 0;
    std::size_t sums_ = 0, gained_at_ = 0; ///< weighted sums solved, in all and by the last gain
};

} // namespace cairn::detail
