#pragma once

#include <cairn/parallel/detail/program_output.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace cairn::detail {

/// Whether a line is how some language says that there is no value.
inline bool spells_failure(std::string_view line) {
    constexpr std::array<std::string_view, 11> words{"nan",       "-nan", "na",     "none",  "null",   "nil",
                                                     "undefined", "fail", "failed", "error", "missing"};
    return std::ranges::count(words, lower_case(line)) > 0;
}

/// The lines that a program that stays has printed for one input.
struct reply_lines {
    std::size_t further = 0; ///< numbers after the value
    std::string answer{};
    std::string second_answer{};
    std::string latest{}; ///< that is not blank

    /// Takes the finished lines off `output`, or all of it `at_end`.
    void take(std::string& output, bool at_end) {
        const std::size_t length = at_end ? output.size() : output.find_last_of('\n') + 1;
        for (std::size_t first = 0, end = 0; first < length; first = end + 1) {
            end = std::min(output.find('\n', first), length);
            const std::string_view line = last_line(std::string_view{output}.substr(first, end - first));
            if (line.empty()) continue;
            latest = line;
            if (answer_in(line, further)) (answer.empty() ? answer : second_answer) = line;
        }
        output.erase(0, length);
    }

    bool seems_complete() const { return !answer.empty() || spells_failure(latest) || fails_in_part(); }

    /// Whether the latest line would be an answer, but for words such as nan.
    bool fails_in_part() const {
        const std::string line = lower_case(latest);
        const auto words = number_words(line);
        return further > 0 && words.size() == 1 + further &&
               std::ranges::all_of(
                   words, [](std::string_view word) { return number_in(word) || spells_failure(word); });
    }
};

} // namespace cairn::detail
