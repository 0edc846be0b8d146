#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/construction.hpp>
#include <cairn/encodings/detail/variables.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/encodings/moves.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

template <class Number>
concept box_number = std::same_as<Number, double> || std::same_as<Number, int>;

template <class Number>
concept box_bound = std::is_arithmetic_v<Number>;

/// The values from `low` to `high`, both included.
template <box_number Number>
struct bounds {
    Number low = 0;
    Number high = 0;
};

/// Numbers between bounds; see `reals` and `integers`. The distance is Euclidean, with each variable
/// measured as a share of its range, so that units do not matter.
template <box_number Number>
class box {
    static constexpr bool whole = std::integral<Number>;

public:
    using solution = std::vector<Number>;

    box(std::size_t size, Number low, Number high)
        : box(std::vector<bounds<Number>>(detail::checked_variables(size, name()), {low, high})) {}
    /// Bounds of another type must be `Number`s exactly, and are not cut to fit.
    template <box_bound Low, box_bound High>
        requires(whole && !(std::same_as<Low, int> && std::same_as<High, int>))
    box(std::size_t size, Low low, High high) : box(size, exactly(low), exactly(high)) {}
    explicit box(std::initializer_list<bounds<Number>> each) : box(std::vector(each)) {}
    explicit box(std::vector<bounds<Number>> each) : bounds_{std::move(each)} {
        for (std::size_t variable = 0; variable < detail::checked_variables(size(), name()); ++variable)
            if (!(width(variable) >= 0 && std::isfinite(width(variable))))
                throw setting_error{name() + " needs finite bounds with low <= high, unlike variable " +
                                    std::to_string(variable)};
    }

    std::size_t size() const { return bounds_.size(); }
    Number low(std::size_t variable) const { return bounds_[variable].low; }
    Number high(std::size_t variable) const { return bounds_[variable].high; }
    /// As a difference of coordinates.
    double width(std::size_t variable) const {
        return high(variable) / unit(variable) - low(variable) / unit(variable);
    }

    solution random(random_engine& random) const {
        solution x(size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            x[variable] = at_share(variable, random.uniform());
        return x;
    }

    double distance(const solution& a, const solution& b) const {
        double squares = 0;
        for (std::size_t variable = 0; variable < size(); ++variable) {
            if (a[variable] == b[variable]) continue;
            const double share = (coordinate(a, variable) - coordinate(b, variable)) / width(variable);
            squares += unfused(share * share);
        }
        return std::sqrt(squares);
    }

    bool contains(const solution& x) const {
        return std::ranges::equal(x, bounds_, [](Number value, bounds<Number> limit) {
            return value >= limit.low && value <= limit.high;
        });
    }

    std::string fault_of(const solution& x) const {
        if (x.size() != size()) return detail::wrong_size(x.size(), size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            if (!(x[variable] >= low(variable) && x[variable] <= high(variable)))
                return detail::out_of_range(variable, x[variable], low(variable), high(variable));
        return {};
    }

    /// Takes a step of any scale, from the whole range down to a millionth of it, or to 1 for whole numbers.
    void perturb(solution& x, std::size_t variable, random_engine& random) const {
        step(x, variable, any_step(x, variable, random.chance(0.75), random));
    }

    /// A long step; a short one; equal steps of two variables; and a step of one variable, or of all, to or
    /// from the guide.
    std::vector<move_kind> move_kinds() const {
        const double weight = static_cast<double>(size()) / 5;
        const move_kind alone{.weight = weight, .continuous = !whole};
        const move_kind guided{.weight = weight, .guided = true, .continuous = !whole};
        return {alone, alone, alone, guided, guided};
    }

    move_attribute move(std::size_t kind, solution& x, const solution& guide, random_engine& random) const {
        const std::size_t first = random.below(size());
        const box_move chosen{kind};
        if (chosen == box_move::long_step || chosen == box_move::short_step) {
            step(x, first, any_step(x, first, chosen == box_move::long_step, random));
        } else if (chosen == box_move::paired_steps) {
            const std::size_t second = random.below(size());
            const double length = any_step(x, first, random.chance(0.5), random);
            step(x, first, length);
            step(x, second, random.chance(0.75) ? -length : length);
            return {first, second};
        } else {
            const double factor = 2 * random.uniform() - 1;
            const bool all = chosen == box_move::all_guided;
            for (std::size_t variable = all ? 0 : first; variable < (all ? size() : first + 1); ++variable) {
                const double gap = coordinate(x, variable) - coordinate(guide, variable);
                set_coordinate(x, variable, coordinate(x, variable) + unfused(factor * gap));
            }
        }
        return first;
    }

    void to_keys(const solution& x, std::span<double> keys) const {
        for (std::size_t variable = 0; variable < size(); ++variable) {
            const double offset = coordinate(x, variable) - low(variable) / unit(variable);
            if constexpr (whole)
                keys[variable] = detail::key_of_cell(std::llround(offset), cells(variable));
            else if (vast(variable))
                keys[variable] = (std::asinh(x[variable]) - std::asinh(low(variable))) / magnitudes(variable);
            else
                keys[variable] = offset > 0 ? offset / width(variable) : 0;
        }
    }

    void from_keys(std::span<const double> keys, solution& x) const {
        for (std::size_t variable = 0; variable < size(); ++variable)
            x[variable] = at_key(variable, keys[variable]);
    }

    std::vector<key_scale> key_scales() const {
        std::vector<key_scale> scales(size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            if (whole || width(variable) == 0) scales[variable].cells = cells(variable);
        return scales;
    }

    void construct(solution& x, solution_builder& steps) const
        requires whole
    {
        for (std::size_t variable = 0; variable < size(); ++variable)
            x[variable] = steps.choose(x[variable], low(variable), high(variable));
    }

    std::vector<coordinate_axis> axes() const {
        std::vector<coordinate_axis> free;
        for (std::size_t variable = 0; variable < size(); ++variable)
            if (width(variable) > 0)
                free.push_back(
                    {variable, low(variable) / unit(variable), high(variable) / unit(variable), whole});
        return free;
    }

    /// The number itself, or a quarter of it where the bounds are further apart than the largest `double`.
    double coordinate(const solution& x, std::size_t variable) const { return x[variable] / unit(variable); }

    void set_coordinate(solution& x, std::size_t variable, double value) const {
        if (std::isnan(value)) return;
        const double inside = std::clamp<double>(value * unit(variable), low(variable), high(variable));
        x[variable] = static_cast<Number>(whole ? std::round(inside) : inside);
    }

private:
    enum class box_move : std::size_t { long_step, short_step, paired_steps, one_guided, all_guided };

    static std::string name() { return whole ? "integers" : "reals"; }
    std::int64_t cells(std::size_t variable) const { return std::llround(width(variable)) + 1; }

    static Number exactly(auto bound) {
        const auto real = static_cast<double>(bound);
        require(real >= INT_MIN && real <= INT_MAX && real == std::floor(real),
                "integers needs bounds that are whole numbers from -2147483648 to 2147483647");
        return static_cast<Number>(bound);
    }

    double unit(std::size_t variable) const {
        return !whole && std::isinf(1.0 * high(variable) - low(variable)) ? 4 : 1;
    }

    /// Whether shares of the range are too coarse for its smallest numbers, so that keys and steps go by
    /// magnitude.
    bool vast(std::size_t variable) const {
        return !whole && width(variable) > 1e9 * std::max({1.0, 1.0 * low(variable), -1.0 * high(variable)});
    }
    double magnitudes(std::size_t variable) const {
        return std::asinh(high(variable)) - std::asinh(low(variable));
    }

    Number at_share(std::size_t variable, double share) const {
        if constexpr (whole) {
            return static_cast<Number>(low(variable) + detail::cell_of_key(share, cells(variable)));
        } else {
            const double place = low(variable) / unit(variable) + unfused(share * width(variable));
            return share >= 1 ? high(variable) : std::min(place * unit(variable), high(variable));
        }
    }

    Number at_key(std::size_t variable, double key) const {
        if (!vast(variable) || key <= 0 || key >= 1) return at_share(variable, key);
        const double number = std::sinh(std::asinh(low(variable)) + unfused(key * magnitudes(variable)));
        return static_cast<Number>(std::clamp<double>(number, low(variable), high(variable)));
    }

    double any_step([[maybe_unused]] const solution& x, std::size_t variable, bool is_long,
                    random_engine& random) const {
        const double sign = random.chance(0.5) ? 1 : -1;
        if constexpr (whole) {
            const auto most =
                static_cast<std::size_t>(is_long ? width(variable) : std::sqrt(width(variable)) / 2);
            return sign * static_cast<double>(detail::of_any_scale(std::max<std::size_t>(most, 1), random));
        } else {
            const int halvings = is_long ? random.between(1, 6) : random.between(7, 20);
            const double own =
                std::min(std::max(std::abs(coordinate(x, variable)), 1.0), width(variable) / 4);
            const double scale = vast(variable) && random.chance(0.75) ? 4 * own : width(variable);
            return sign * std::ldexp(scale, -halvings) * (1 + random.uniform());
        }
    }

    /// A step past a bound ends on it, and a step off a bound turns back.
    void step(solution& x, std::size_t variable, double length) const {
        const bool blocked = x[variable] == (length > 0 ? high(variable) : low(variable));
        set_coordinate(x, variable, coordinate(x, variable) + unfused(blocked ? -length : length));
    }

    std::vector<bounds<Number>> bounds_;
};

/// Real numbers: `reals(10, -5, 5)`, or `reals({{0, 1}, {-5, 5}})` with bounds for each variable.
using reals = box<double>;

/// Whole numbers whose order means something, made as `reals` are. For unordered ones, see `categories`.
using integers = box<int>;

} // namespace cairn
