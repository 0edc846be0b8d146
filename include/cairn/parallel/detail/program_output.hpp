#pragma once

#include <cairn/core/outcome.hpp>
#include <cairn/core/text.hpp>
#include <cairn/parallel/detail/printed_number.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

inline constexpr std::string_view program_blanks = " \t\r\n";

/// The last line that is not blank, without the blanks around it or a byte order mark.
inline std::string_view last_line(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    text = text.substr(0, text.find_last_not_of(program_blanks) + 1);
    text.remove_prefix(text.find_last_of("\r\n") + 1);
    return text.substr(std::min(text.size(), text.find_first_not_of(program_blanks)));
}

/// The start of a line, fit for a terminal.
inline std::string excerpt_of(std::string_view line) {
    constexpr std::size_t longest = 200;
    std::string shown{line.substr(0, longest)};
    std::ranges::replace_if(shown, [](unsigned char letter) { return letter < 32 || letter == 127; }, ' ');
    return line.size() > longest ? shown + "..." : shown;
}

/// Whether `name(` opens what Python's libraries or Julia print around a number, as np.float64(1.5) does.
inline bool wraps_a_number(std::string_view name) {
    constexpr std::array<std::string_view, 9> types{"float",   "bfloat", "int",   "uint",  "longdouble",
                                                    "decimal", "mpf",    "array", "tensor"};
    name.remove_prefix(name.rfind('.') + 1);
    return std::ranges::count(types, name.substr(0, name.find_first_of("0123456789"))) > 0;
}

inline void skip_to_closing_bracket(std::string_view& line) {
    for (std::ptrdiff_t inner = 0; !line.empty() && (inner > 0 || line[0] != ')'); line.remove_prefix(1))
        inner += int{line[0] == '('} - int{line[0] == ')'};
}

/// The words of a line that stand for numbers, without the brackets, quotes and types around them. It is
/// empty if the line has some other shape.
inline std::vector<std::string_view> number_words(std::string_view line) {
    take_prefix(line, {"[1] ", "ans ="}); // R, and Octave
    const bool tuple = line.find(',') != std::string_view::npos;
    std::vector<std::string_view> words;
    std::ptrdiff_t depth = 0;
    for (take_all(line, " \t'\""); !line.empty(); take_all(line, " \t'\"")) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t'\",=()[]"));
        line.remove_prefix(word.size());
        if (depth > 0 && line.starts_with('=')) { // dtype=float32 and the like
            skip_to_closing_bracket(line);
        } else if (word.empty() ? take_prefix(line, {"[", tuple ? "(" : "["})
                                : wraps_a_number(word) && take_prefix(line, {"("})) {
            ++depth;
        } else if (!word.empty()) {
            words.push_back(word);
        } else if (take_prefix(line, {")", "]"})) {
            if (--depth < 0) return {};
        } else if (!take_prefix(line, {", "})) {
            return {};
        }
    }
    return depth == 0 ? words : std::vector<std::string_view>{};
}

struct program_answer {
    double value = 0;
    std::vector<double> further{};
    bool rounded = false; ///< a whole number in it is no double
};

/// The answer in a program's output: a last line with a value, so many `further` numbers, and no more.
inline std::optional<program_answer> answer_in(std::string_view output, std::size_t further) {
    const std::string line = lower_case(last_line(output));
    const auto words = number_words(line);
    if (words.size() != 1 + further) return std::nullopt;
    program_answer answer;
    for (const std::string_view& word : words) {
        const auto number = number_in(word);
        if (!number) return std::nullopt;
        (&word == words.data() ? answer.value : answer.further.emplace_back()) = number->value;
        answer.rounded = answer.rounded || number->rounded;
    }
    return answer;
}

/// What to change in a line that is no answer, where that can be told.
inline std::string_view advice_on(std::string_view line) {
    if (line.find_first_not_of("0123456789+-.,eE \t") == std::string_view::npos &&
        line.find(',') != std::string_view::npos)
        return " (a comma may mark decimals, thousands or the next number: print a point for decimals, and "
               "no comma)";
    return line.starts_with("**") && line.ends_with('*')
               ? " (Fortran prints stars where a field is too narrow)"
               : "";
}

} // namespace cairn::detail
