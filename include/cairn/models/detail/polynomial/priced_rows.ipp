#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/models/detail/polynomial/priced_rows.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cairn::detail {

/// A power of two, so that whole numbers stay exact in it.
inline double unit_of(const polynomial& function) {
    double largest = 0;
    for (const term& each : function.terms()) largest = std::max(largest, std::abs(each.coefficient));
    return largest > 0 ? std::ldexp(1, std::ilogb(largest)) : 1;
}

inline double mean_coefficient(const polynomial& function) {
    double mean = function.terms().empty() ? 1 : 0;
    for (const term& each : function.terms())
        mean += std::abs(each.coefficient) / static_cast<double>(function.terms().size());
    return mean;
}

CAIRN_DECL priced_rows::priced_rows(const polynomial_program& program, const stop_check& stop)
    : sizes_{program.objective.sizes()}, values_(sizes_.size()), first_move_(sizes_.size() + 1),
      entries_of_(sizes_.size()) {
    for (std::size_t variable = 0; variable < sizes_.size(); ++variable)
        first_move_[variable + 1] = first_move_[variable] + sizes_[variable];
    penalties_.resize(first_move_.back());
    scores_.emplace(side_by_side(program, stop), stop);
    for (row& each : rows_) {
        // Each coefficient has been rounded to a whole number.
        each.level = std::round(scores_->scaled(each.level));
        each.high = scores_->scaled(each.high) + each.rounding;
        each.low = scores_->scaled(each.low) - each.rounding;
        broken_ += each.excess(each.level) > 0 ? 1 : 0;
    }
    renew_prices();
}

CAIRN_DECL polynomial priced_rows::side_by_side(const polynomial_program& program, const stop_check& stop) {
    const double objective_unit = unit_of(program.objective);
    const double usual_gain = mean_coefficient(program.objective) / objective_unit;
    std::vector<int> sizes = sizes_;
    std::vector<term> terms;
    for (const term& each : program.objective.terms())
        terms.push_back({each.coefficient / objective_unit, each.literals});
    for (std::size_t number = 0; number < program.inequalities.size() + program.equalities.size(); ++number) {
        const bool equality = number >= program.inequalities.size();
        const polynomial& function = equality ? program.equalities[number - program.inequalities.size()]
                                              : program.inequalities[number];
        row added{.first = entries_.size(), .unit = unit_of(function)};
        for (term each : function.terms()) {
            stop.poll(64);
            each.coefficient /= added.unit;
            added.level += each.holds(values_) ? each.coefficient : 0;
            for (literal& factor : each.literals) {
                std::vector<std::size_t>& own = entries_of_[factor.variable];
                if (own.empty() || own.back() < added.first) {
                    own.push_back(entries_.size());
                    entries_.push_back({factor.variable, number, shares_.size()});
                    sizes.push_back(sizes_[factor.variable]);
                    shares_.resize(shares_.size() + sizes.back());
                }
                factor.variable = copy_of(own.back());
            }
            terms.push_back(std::move(each));
        }
        added.end = entries_.size();
        added.high = ((equality ? program.tolerance : 0) - function.constant()) / added.unit;
        added.low = equality ? (-program.tolerance - function.constant()) / added.unit : -HUGE_VAL;
        added.rounding = 1 + static_cast<double>(function.terms().size());
        added.price = added.first_price = usual_gain * added.unit / mean_coefficient(function);
        rows_.push_back(added);
    }
    polynomial all{std::move(sizes)};
    for (term& each : terms) {
        stop.poll(64);
        all.add(each.coefficient, std::move(each.literals));
    }
    return all;
}

CAIRN_DECL double priced_rows::violation() const {
    double sum = 0;
    for (const row& each : rows_) sum += unfused(each.excess(each.level) * each.unit);
    return sum / scores_->scaled(1);
}

CAIRN_DECL void priced_rows::set(std::size_t variable, int value) {
    if (std::exchange(values_[variable], value) == value) return;
    objective_ += static_cast<double>(scores_->gain(variable, value));
    scores_->set(variable, value);
    for (const std::size_t index : entries_of_[variable]) {
        row& own = rows_[entries_[index].row];
        broken_ -= own.excess(own.level) > 0 ? 1 : 0;
        own.level += static_cast<double>(scores_->gain(copy_of(index), value));
        broken_ += own.excess(own.level) > 0 ? 1 : 0;
        scores_->set(copy_of(index), value);
        refresh(own);
    }
}

CAIRN_DECL void priced_rows::refresh(const row& changed) {
    const double now = changed.excess(changed.level);
    for (std::size_t index = changed.first; index < changed.end; ++index) {
        const entry& each = entries_[index];
        for (int value = 0; value < sizes_[each.variable]; ++value) {
            const double then =
                changed.excess(changed.level + static_cast<double>(scores_->gain(copy_of(index), value)));
            const double share = unfused(changed.price * (then - now));
            penalties_[first_move_[each.variable] + value] +=
                share - std::exchange(shares_[each.first_share + value], share);
        }
        work_ += sizes_[each.variable];
    }
}

CAIRN_DECL std::vector<literal> priced_rows::completion(double to_beat) {
    if (broken_ != 1) return {};
    const row& own =
        *std::ranges::find_if(rows_, [](const row& each) { return each.excess(each.level) > 0; });
    if (own.low == -HUGE_VAL) return {};
    struct move {
        double change, gain;
        literal to;
    };
    std::vector<move> moves{{0, 0, {sizes_.size()}}};
    for (std::size_t index = own.first; index < own.end; ++index)
        for (literal to{entries_[index].variable, 0}; to.value < sizes_[to.variable]; ++to.value)
            if (to.value != values_[to.variable])
                moves.push_back({static_cast<double>(scores_->gain(copy_of(index), to.value)),
                                 static_cast<double>(scores_->gain(to.variable, to.value)), to});
    sort_stably(moves, [](const move& a, const move& b) {
        return a.change != b.change ? a.change < b.change : a.gain > b.gain;
    });
    work_ += 16 * moves.size();
    std::vector<literal> best;
    for (const move& one : moves) {
        auto other = std::ranges::lower_bound(moves, own.low - own.level - one.change, {}, &move::change);
        if (other != moves.end() && other->to.variable == one.to.variable) ++other;
        if (other == moves.end() || own.level + one.change + other->change > own.high ||
            objective_ + one.gain + other->gain <= to_beat)
            continue;
        to_beat = objective_ + one.gain + other->gain;
        best = {one.to, other->to};
    }
    std::erase_if(best, [&](const literal& to) { return to.variable == sizes_.size(); });
    return best;
}

CAIRN_DECL void priced_rows::adapt_prices(double rise, double fall) {
    if (feasible()) level_of_prices_ = std::max(level_of_prices_ / fall, 1e-4);
    for (std::size_t number = 0; number < rows_.size() && !feasible(); ++number) {
        row& each = rows_[number];
        if (each.excess(each.level) == 0) continue;
        const bool crossed =
            std::exchange(each.was_above, each.level > each.high) != (each.level > each.high) &&
            each.low > -HUGE_VAL;
        each.price = std::clamp(crossed && broken_ == 1 ? each.price / fall : each.price * rise,
                                1e-9 * each.first_price, 1e9 * each.first_price);
        refresh(each);
    }
    work_ += rows_.size();
}

CAIRN_DECL void priced_rows::renew_prices() {
    constexpr double price_range = 1000;
    std::ranges::fill(shares_, 0);
    std::ranges::fill(penalties_, 0);
    for (row& each : rows_) {
        each.price = std::clamp(each.price * level_of_prices_, each.first_price / price_range,
                                each.first_price * price_range);
        refresh(each);
    }
    level_of_prices_ = 1;
}

CAIRN_DECL void priced_rows::tighten(std::size_t constraint) {
    row& own = rows_[constraint];
    broken_ -= own.excess(own.level) > 0 ? 1 : 0;
    own.high -= 2 * own.rounding;
    own.low += 2 * own.rounding;
    own.rounding *= 2;
    broken_ += own.excess(own.level) > 0 ? 1 : 0;
    refresh(own);
}

} // namespace cairn::detail
