#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// One number, as the common languages print it. All text here is in lower case.
namespace cairn::detail {

struct printed_number {
    double value = 0;
    bool rounded = false; ///< it is a whole number, and no double
};

/// Takes the first of `prefixes` that `text` starts with off it, and says whether there was one.
inline bool take_prefix(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
    const auto* found = std::ranges::find_if(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
    if (found != prefixes.end()) text.remove_prefix(found->size());
    return found != prefixes.end();
}

/// Takes any of `letters` off the front of `text`.
inline std::string_view take_all(std::string_view& text, std::string_view letters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(letters));
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes a sign off `text`, and gives 1 or -1.
inline int take_sign(std::string_view& text) {
    if (take_prefix(text, {"-", "\xE2\x88\x92"})) return -1; // Unicode's minus sign
    take_prefix(text, {"+"});
    return 1;
}

inline bool spells_infinity(std::string_view word) {
    // Julia adds the width, Scheme a zero and YAML a point; .NET prints the sign. Microsoft's C pads with
    // zeros.
    constexpr std::array<std::string_view, 7> names{"inf",   "infinity", "inf16",       "inf32",
                                                    "inf.0", ".inf",     "\xE2\x88\x9E"};
    return std::ranges::count(names, word) > 0 ||
           (take_prefix(word, {"1.#inf"}) && word.find_first_not_of("0e+") == std::string_view::npos);
}

/// Whether `value`, printed in full or to some length and padded with zeros as JavaScript does, gives
/// `digits`.
inline bool prints_as(double value, std::string_view digits) {
    if (value < 0x1p53) return true;
    if (std::isinf(value)) return false;
    take_all(digits, "0");
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    const auto matches = [&](auto... precision) {
        std::array<char, 320> text{};
        std::to_chars(text.data(), &text.back(), value, std::chars_format::scientific, precision...);
        std::string printed{text.data()};
        std::erase(printed, '.');
        return printed.substr(0, printed.find('e')) == digits;
    };
    return matches() || matches(static_cast<int>(digits.size()) - 1);
}

/// The exponent that is all of `text`. One too long to matter is cut down.
inline std::optional<std::int64_t> exponent_in(std::string_view text) {
    const int sign = take_sign(text);
    const std::string_view digits = take_all(text, "0123456789");
    if (digits.empty() || !text.empty()) return std::nullopt;
    std::int32_t size = INT32_MAX;
    std::from_chars(digits.data(), digits.data() + digits.size(), size);
    return sign * size;
}

/// The nearest double, which is 0 or infinite beyond their range.
inline double nearest_double(std::string_view whole, std::string_view fraction, std::int64_t exponent,
                             bool hex) {
    const std::string text =
        std::string{whole} + '.' + std::string{fraction} + (hex ? 'p' : 'e') + std::to_string(exponent);
    double value = 0;
    const auto format = hex ? std::chars_format::hex : std::chars_format::scientific;
    if (std::from_chars(text.data(), text.data() + text.size(), value, format).ec == std::errc{})
        return value;
    const auto places = std::ssize(whole) - static_cast<std::int64_t>(text.find_first_not_of("0."));
    return exponent + places * (hex ? 4 : 1) > 0 ? HUGE_VAL : 0;
}

inline std::optional<printed_number> magnitude_in(std::string_view word) {
    if (spells_infinity(word)) return printed_number{HUGE_VAL};
    const bool hex = take_prefix(word, {"0x"});
    const std::string_view digits = hex ? "0123456789abcdef" : "0123456789";
    const std::string_view whole = take_all(word, digits);
    const bool has_point = take_prefix(word, {"."});
    const std::string_view fraction = take_all(word, digits);
    if (whole.empty() && fraction.empty()) return std::nullopt;
    // JavaScript marks its long integers with n, and Python 2 with L.
    if (!hex && (word.empty() || (!has_point && (word == "n" || word == "l")))) {
        const double value = nearest_double(whole, fraction, 0, false);
        return printed_number{value, fraction.find_first_not_of('0') == std::string_view::npos &&
                                         !prints_as(value, whole)};
    }
    // Fortran drops the letter to make room for a third digit. Without its exponent, a hex number may be an
    // address.
    const bool marked = hex ? take_prefix(word, {"p"})
                            : take_prefix(word, {"e", "d", "q", "f", "*^"}) ||
                                  (has_point && word.size() >= 4 && (word[0] == '+' || word[0] == '-'));
    const auto exponent = marked ? exponent_in(word) : std::nullopt;
    if (!exponent) return std::nullopt;
    return printed_number{nearest_double(whole, fraction, *exponent, hex)};
}

/// The number that is all of `word`. NaN is none.
inline std::optional<printed_number> number_in(std::string_view word) {
    const int sign = take_sign(word);
    auto number = magnitude_in(word);
    if (number) number->value *= sign;
    return number;
}

} // namespace cairn::detail
