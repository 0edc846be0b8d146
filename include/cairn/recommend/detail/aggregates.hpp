#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

// Reaches the members of a struct of settings. Boost.PFR does this, but only since Boost 1.75.
namespace cairn::detail {

inline constexpr std::size_t most_members = 12;

template <std::size_t Place>
struct any_member {
    template <class Type>
    operator Type&() const&;
};

template <class Whole>
struct any_base {
    template <class Type>
        requires(std::derived_from<Whole, std::remove_cv_t<Type>> &&
                 !std::same_as<Whole, std::remove_cv_t<Type>>)
    operator Type&() const&;
};

/// In parentheses, an array is one member and no braces are elided, so both forms agree only on plain
/// members.
template <class Whole, std::size_t... Place>
consteval std::size_t count_members(std::index_sequence<Place...> /*places*/) {
    constexpr std::size_t count = sizeof...(Place);
    if constexpr (count == 0)
        return 0;
    else if constexpr (requires { Whole{any_member<Place>{}...}; })
        return std::is_constructible_v<Whole, any_member<Place>...> || count == 1 ? count : 0;
    else
        return count_members<Whole>(std::make_index_sequence<count - 1>{});
}

template <class Whole>
inline constexpr std::size_t member_count =
    count_members<Whole>(std::make_index_sequence<most_members + 1>{});

/// An aggregate with no base class, and from 1 to 12 members of which none is an array.
template <class Whole>
concept plain_aggregate =
    std::is_class_v<Whole> && std::is_aggregate_v<Whole> && !std::is_empty_v<Whole> &&
    !requires { std::tuple_size<Whole>::value; } && !requires { Whole{any_base<Whole>{}}; } &&
    member_count<Whole> >= 1 && member_count<Whole> <= most_members;

template <plain_aggregate Whole>
void visit_members(const Whole& whole, auto visit) {
    constexpr std::size_t count = member_count<Whole>;
    if constexpr (count == 1) {
        const auto& [a] = whole;
        visit(a);
    } else if constexpr (count == 2) {
        const auto& [a, b] = whole;
        visit(a, b);
    } else if constexpr (count == 3) {
        const auto& [a, b, c] = whole;
        visit(a, b, c);
    } else if constexpr (count == 4) {
        const auto& [a, b, c, d] = whole;
        visit(a, b, c, d);
    } else if constexpr (count == 5) {
        const auto& [a, b, c, d, e] = whole;
        visit(a, b, c, d, e);
    } else if constexpr (count == 6) {
        const auto& [a, b, c, d, e, f] = whole;
        visit(a, b, c, d, e, f);
    } else if constexpr (count == 7) {
        const auto& [a, b, c, d, e, f, g] = whole;
        visit(a, b, c, d, e, f, g);
    } else if constexpr (count == 8) {
        const auto& [a, b, c, d, e, f, g, h] = whole;
        visit(a, b, c, d, e, f, g, h);
    } else if constexpr (count == 9) {
        const auto& [a, b, c, d, e, f, g, h, i] = whole;
        visit(a, b, c, d, e, f, g, h, i);
    } else if constexpr (count == 10) {
        const auto& [a, b, c, d, e, f, g, h, i, j] = whole;
        visit(a, b, c, d, e, f, g, h, i, j);
    } else if constexpr (count == 11) {
        const auto& [a, b, c, d, e, f, g, h, i, j, k] = whole;
        visit(a, b, c, d, e, f, g, h, i, j, k);
    } else if constexpr (count == 12) {
        const auto& [a, b, c, d, e, f, g, h, i, j, k, l] = whole;
        visit(a, b, c, d, e, f, g, h, i, j, k, l);
    }
}

} // namespace cairn::detail
