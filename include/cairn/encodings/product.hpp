#pragma once

#include <cairn/core/detail/why_outside.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/construction.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/encodings/moves.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn {

/// Several encodings side by side. A solution is a tuple of theirs: `const auto& [order, speeds] = x;`.
/// Variables are numbered through all the parts, distances add up, and a move changes one part.
template <encoding... Parts>
    requires(sizeof...(Parts) > 0)
class product {
    static constexpr bool movable = (movable_encoding<Parts> && ...);

public:
    using solution = std::tuple<solution_of<Parts>...>;

    explicit product(Parts... parts) : parts_{std::move(parts)...} {
        each([&](const auto& part, auto index) {
            first_variable_[index + 1] = first_variable_[index] + part.size();
            if constexpr (movable)
                first_kind_[index + 1] = first_kind_[index] + cairn::move_kinds(part).size();
        });
    }

    const std::tuple<Parts...>& parts() const { return parts_; }
    std::size_t size() const { return first_variable_.back(); }

    solution random(random_engine& random) const {
        solution x;
        each([&](const auto& part, auto index) { std::get<index>(x) = part.random(random); });
        return x;
    }

    double distance(const solution& a, const solution& b) const {
        double sum = 0;
        each([&](const auto& part, auto index) {
            sum += part.distance(std::get<index>(a), std::get<index>(b));
        });
        return sum;
    }

    bool contains(const solution& x) const {
        bool inside = true;
        each([&](const auto& part, auto index) { inside = inside && part.contains(std::get<index>(x)); });
        return inside;
    }

    std::string fault_of(const solution& x) const {
        std::string fault;
        each([&](const auto& part, auto index) {
            if (fault.empty() && !part.contains(std::get<index>(x)))
                fault = "in part " + std::to_string(index) + detail::why_outside(part, std::get<index>(x));
        });
        return fault;
    }

    void perturb(solution& x, std::size_t variable, random_engine& random) const
        requires movable
    {
        owner(first_variable_, variable, [&](const auto& part, auto index, std::size_t own) {
            part.perturb(std::get<index>(x), own, random);
        });
    }

    std::vector<move_kind> move_kinds() const
        requires movable
    {
        std::vector<move_kind> kinds;
        each([&](const auto& part, auto /*index*/) {
            for (const move_kind& kind : cairn::move_kinds(part)) kinds.push_back(kind);
        });
        return kinds;
    }

    move_attribute move(std::size_t kind, solution& x, const solution& guide, random_engine& random) const
        requires movable
    {
        move_attribute touched;
        owner(first_kind_, kind, [&](const auto& part, auto index, std::size_t own) {
            touched = make_move(part, own, std::get<index>(x), std::get<index>(guide), random);
            touched = {scramble(touched.first) + index, scramble(touched.second) + index};
        });
        return touched;
    }

    void to_keys(const solution& x, std::span<double> keys) const
        requires(keyed_encoding<Parts> && ...)
    {
        each([&](const auto& part, auto index) {
            cairn::to_keys(part, std::get<index>(x), keys.subspan(first_variable_[index], part.size()));
        });
    }

    void from_keys(std::span<const double> keys, solution& x) const
        requires(keyed_encoding<Parts> && ...)
    {
        each([&](const auto& part, auto index) {
            cairn::from_keys(part, keys.subspan(first_variable_[index], part.size()), std::get<index>(x));
        });
    }

    std::vector<key_scale> key_scales() const
        requires(keyed_encoding<Parts> && ...)
    {
        std::vector<key_scale> scales;
        each([&](const auto& part, auto /*index*/) {
            for (const key_scale& own : cairn::key_scales(part)) scales.push_back(own);
        });
        return scales;
    }

    bool is_active(const solution& x, std::size_t variable) const {
        bool active = true;
        owner(first_variable_, variable, [&](const auto& part, auto index, std::size_t own) {
            active = cairn::is_active(part, std::get<index>(x), own);
        });
        return active;
    }

    void construct(solution& x, solution_builder& steps) const
        requires(constructible_encoding<Parts> && ...)
    {
        each([&](const auto& part, auto index) { cairn::construct(part, std::get<index>(x), steps); });
    }

    std::vector<coordinate_axis> axes() const
        requires(numeric_encoding<Parts> || ...)
    {
        std::vector<coordinate_axis> all;
        each([&]<class Part>(const Part& part, auto index) {
            if constexpr (numeric_encoding<Part>)
                for (const coordinate_axis& own : part.axes())
                    all.push_back({first_variable_[index] + own.variable, own.low, own.high, own.whole});
        });
        return all;
    }

    double coordinate(const solution& x, std::size_t variable) const {
        double value = 0;
        owner(first_variable_, variable, [&]<class Part>(const Part& part, auto index, std::size_t own) {
            if constexpr (numeric_encoding<Part>) value = part.coordinate(std::get<index>(x), own);
        });
        return value;
    }

    void set_coordinate(solution& x, std::size_t variable, double value) const {
        owner(first_variable_, variable, [&]<class Part>(const Part& part, auto index, std::size_t own) {
            if constexpr (numeric_encoding<Part>) part.set_coordinate(std::get<index>(x), own, value);
        });
    }

    /// Calls `visit(part, index)` for each part in turn. The index is a constant, fit for `std::get`.
    template <std::copy_constructible Visitor>
    void each(Visitor visit) const {
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (visit(std::get<Index>(parts_), std::integral_constant<std::size_t, Index>{}), ...);
        }(std::index_sequence_for<Parts...>{});
    }

private:
    using offsets = std::array<std::size_t, sizeof...(Parts) + 1>;

    /// Visits the part that has the variable or kind `number`, with the number that it has there.
    template <class Visitor>
    void owner(const offsets& firsts, std::size_t number, Visitor visit) const {
        each([&](const auto& part, auto index) {
            if (number >= firsts[index] && number < firsts[index + 1])
                visit(part, index, number - firsts[index]);
        });
    }

    std::tuple<Parts...> parts_;
    offsets first_variable_{};
    offsets first_kind_{};
};

} // namespace cairn
