#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <locale>
#include <ranges>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cairn {

namespace detail {

template <class Value>
concept streamable = requires(std::ostream& out, const Value& value) { out << value; };

template <class... Parts>
std::tuple<Parts...> tuple_in(const std::tuple<Parts...>& parts);

/// The tuple that a solution is, or is derived from.
template <class Value>
using tuple_of = decltype(tuple_in(std::declval<Value>()));

} // namespace detail

/// A number, a range, a product's solution, or anything with `operator<<`.
template <class Value>
concept printable = detail::streamable<Value> || std::ranges::range<const Value> ||
                    requires { typename detail::tuple_of<Value>; };

/// Numbers in any locale, with spaces between them and all the digits that it takes to read them back.
/// `between_parts` separates the parts of a product.
template <printable Value>
std::string solution_text(const Value& x, [[maybe_unused]] std::string_view between_parts = "\n") {
    std::string text;
    [[maybe_unused]] const auto append = [&](const auto& piece, std::string_view separator) {
        if (!text.empty()) text += separator;
        text += solution_text(piece, between_parts);
    };
    if constexpr (std::is_arithmetic_v<Value>) {
        std::array<char, 64> digits{};
        text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), +x).ptr);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
        text = x;
    } else if constexpr (std::ranges::range<const Value>) {
        for (const std::ranges::range_value_t<const Value>& item : x) append(item, " ");
    } else if constexpr (requires { typename detail::tuple_of<Value>; }) {
        std::apply([&](const auto&... parts) { (append(parts, between_parts), ...); },
                   static_cast<const detail::tuple_of<Value>&>(x));
    } else {
        std::ostringstream out;
        out.imbue(std::locale::classic());
        out.precision(17);
        out << x;
        text = out.str();
    }
    return text;
}

} // namespace cairn
