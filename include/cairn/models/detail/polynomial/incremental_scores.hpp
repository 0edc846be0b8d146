#pragma once

#include <cairn/models/detail/polynomial/packed_lists.hpp>
#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

/// A polynomial at a moving point, with the gain of every move kept up to date. Coefficients are scaled to
/// whole numbers, so a long walk gathers no rounding error.
class incremental_scores {
public:
    /// Gains fit in this many bits and a sign.
    static constexpr int precision = 46;

    explicit incremental_scores(const polynomial& function, const stop_check& stop = {})
        : sizes_{function.sizes()}, first_literal_(function.size() + 1), values_(function.size()) {
        for (std::size_t variable = 0; variable < sizes_.size(); ++variable)
            first_literal_[variable + 1] = first_literal_[variable] + sizes_[variable];
        grow_to(worth_, first_literal_.back(), stop);
        make_room(function, stop);
        shift_ = scaling_shift(function, stop);
        for (const term& each : function.terms()) {
            stop.poll(16 * each.literals.size());
            add(each, std::llround(std::ldexp(each.coefficient, shift_)));
        }
    }

    const assignment& values() const { return values_; }
    const std::vector<int>& sizes() const { return sizes_; }
    std::int64_t score() const { return score_; }
    /// A number of the polynomial, in the units of scores.
    double scaled(double number) const { return std::ldexp(number, shift_); }

    std::int64_t gain(std::size_t variable, int value) const {
        return worth_[first_literal_[variable] + value] -
               worth_[first_literal_[variable] + values_[variable]];
    }

    /// Gives `variable` a new value, and calls `touched` with each other variable whose gains change.
    template <class Touched>
    void move(std::size_t variable, int value, Touched&& touched) {
        score_ += gain(variable, value);
        const int old_value = values_[variable];
        values_[variable] = value;
        switch_literal(variable, old_value, -1, touched);
        switch_literal(variable, value, 1, touched);
    }

    void set(std::size_t variable, int value) {
        if (value != values_[variable]) move(variable, value, [](std::size_t) {});
    }

    void move_to(const assignment& values, const stop_check& stop = {}) {
        for (std::size_t variable = 0; variable < values.size(); ++variable) {
            stop.poll(64);
            set(variable, values[variable]);
        }
    }

private:
    /// A literal of a term, with the term's weight if it is a pair, and otherwise its index.
    struct place {
        std::uint32_t variable;
        std::uint32_t literal;
        std::int64_t weight_or_term = 0;
    };
    /// A term of three or more literals. When one fails, `failing_sum` is its position.
    struct long_term {
        std::int64_t weight;
        std::uint32_t begin, end;
        std::uint32_t failing = 0;
        std::uint32_t failing_sum = 0;
    };

    static int scaling_shift(const polynomial& function, const stop_check& stop) {
        double largest = 0;
        for (const term& each : function.terms()) largest = std::max(largest, std::abs(each.coefficient));
        if (largest == 0) return 0;
        stop.poll(function.terms().size());
        double total = 0;
        for (const term& each : function.terms()) total += std::abs(each.coefficient) / largest;
        return precision - 3 - std::ilogb(largest) - std::ilogb(total);
    }

    place place_of(const literal& factor, std::int64_t weight_or_term = 0) const {
        return {static_cast<std::uint32_t>(factor.variable),
                static_cast<std::uint32_t>(first_literal_[factor.variable] + factor.value), weight_or_term};
    }

    void make_room(const polynomial& function, const stop_check& stop) {
        partners_.resize(worth_.size(), stop);
        long_places_.resize(worth_.size(), stop);
        for (const term& each : function.terms()) {
            stop.poll(8 * each.literals.size());
            for (const literal& factor : each.literals) {
                if (each.literals.size() == 2) partners_.expect(place_of(factor).literal);
                if (each.literals.size() > 2) long_places_.expect(place_of(factor).literal);
            }
        }
        partners_.allocate(stop);
        long_places_.allocate(stop);
    }

    /// Adds a term while all values are 0.
    void add(const term& added, std::int64_t weight) {
        const auto& literals = added.literals;
        const auto failing = std::ranges::count_if(literals, [](literal each) { return each.value != 0; });
        if (failing == 0) score_ += weight;
        for (const literal& each : literals)
            if (failing == (each.value != 0 ? 1 : 0)) worth_[place_of(each).literal] += weight;
        if (literals.size() == 2) {
            partners_.append(place_of(literals[0]).literal, place_of(literals[1], weight));
            partners_.append(place_of(literals[1]).literal, place_of(literals[0], weight));
        }
        if (literals.size() > 2) add_long(literals, weight);
    }

    void add_long(const std::vector<literal>& literals, std::int64_t weight) {
        const auto begin = static_cast<std::uint32_t>(places_.size());
        long_term added{.weight = weight, .begin = begin, .end = begin};
        for (const literal& each : literals) {
            places_.push_back(place_of(each, std::ssize(long_terms_)));
            long_places_.append(places_.back().literal, added.end);
            if (each.value != 0) {
                ++added.failing;
                added.failing_sum += added.end;
            }
            ++added.end;
        }
        long_terms_.push_back(added);
    }

    /// Makes a literal hold (`sign` 1) or fail (`sign` -1).
    template <class Touched>
    void switch_literal(std::size_t variable, int value, int sign, Touched& touched) {
        const auto credit = [&](const place& at, std::int64_t weight) {
            worth_[at.literal] += sign * weight;
            touched(at.variable);
        };
        const std::size_t switched = first_literal_[variable] + value;
        for (const place& other : partners_[switched]) credit(other, other.weight_or_term);
        for (const std::uint32_t position : long_places_[switched]) {
            long_term& each = long_terms_[places_[position].weight_or_term];
            const std::uint32_t others_failing = each.failing - (sign > 0 ? 1 : 0);
            if (others_failing == 1)
                credit(places_[each.failing_sum - (sign > 0 ? position : 0)], each.weight);
            if (others_failing == 0)
                for (std::uint32_t at = each.begin; at < each.end; ++at)
                    if (at != position) credit(places_[at], each.weight);
            each.failing -= sign;
            each.failing_sum -= sign * position;
        }
    }

    std::vector<int> sizes_;
    std::vector<std::size_t> first_literal_;
    assignment values_;
    int shift_ = 0;
    std::int64_t score_ = 0;
    /// For each literal, the weights of its terms whose other literals all hold.
    std::vector<std::int64_t> worth_;
    packed_lists<place> partners_;
    packed_lists<std::uint32_t> long_places_;
    std::vector<long_term> long_terms_;
    std::vector<place> places_;
};

} // namespace cairn::detail
