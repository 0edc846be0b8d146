#pragma once

#include <cairn/io/detail/cnf_parser.hpp>

#include <utility>

namespace cairn {

/// Reads DIMACS CNF, or weighted CNF in the old form (`p wcnf`) or that of 2022 (no header, `h` for hard).
inline max_sat read_cnf(text_reader text) { return detail::cnf_parser{std::move(text), false}.parse(); }

} // namespace cairn
