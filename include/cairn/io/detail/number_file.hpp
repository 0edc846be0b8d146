#pragma once

#include <cairn/io/text_reader.hpp>

#include <cmath>
#include <string>
#include <string_view>

namespace cairn::detail {

/// Moves to the first line that starts with a number, past any title or comments.
inline void begin_numbers(text_reader& text) {
    text.part_cells();
    while (text.next_line())
        if (text.at_numbers()) return;
    text.refuse("no numbers were found");
}

/// A weight small enough that no sum of them overflows.
inline double read_weight(text_reader& text, std::string_view what) {
    const auto weight = text.number<double>(what);
    if (std::abs(weight) > 1e30) text.refuse(std::string{what} + " must be from -1e30 to 1e30");
    return weight;
}

/// Data past the end means that a count was wrong, and so that the rest was misread.
inline void end_numbers(text_reader& text) {
    for (std::string_view word = text.word(); !word.empty(); word = text.word()) {
        if (starts_number(word)) text.refuse("more numbers than the header announces, from " + excerpt(word));
        text.skip_line();
    }
}

} // namespace cairn::detail
