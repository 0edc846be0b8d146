#pragma once

#include <cairn/io/binary_format.hpp>
#include <cairn/io/read_cnf.hpp>
#include <cairn/io/text_reader.hpp>

#include <cstddef>
#include <string>

namespace cairn::detail {

/// Tells the formats apart by the name's ending, a DIMACS line, or the lengths of the first two lines of
/// numbers.
inline binary_format format_of(text_reader text) {
    const std::string name = lower_case(text.name());
    if (name.ends_with(".cnf") || name.ends_with(".wcnf")) return binary_format::cnf;
    text.part_cells();
    std::size_t first_length = 0;
    while (text.next_line()) {
        if (at_dimacs(text)) return binary_format::cnf;
        if (!text.at_numbers()) continue;
        std::size_t length = 0;
        bool ends_in_zero = false;
        for (auto word = text.word_in_line(); !word.empty(); word = text.word_in_line(), ++length)
            ends_in_zero = word == "0";
        if (first_length == 2) return length == 1 ? binary_format::ising : binary_format::maxcut;
        if (length > 2 && ends_in_zero) return binary_format::cnf;
        if (length == 3) return binary_format::nk;
        if (length != 2) break;
        first_length = length;
    }
    if (first_length == 2) return binary_format::maxcut;
    text.refuse("cannot tell the format: it is not CNF, nor starts as an Ising, NK or MaxCut file does");
}

} // namespace cairn::detail
