#pragma once

#include <cairn/io/binary_format.hpp>
#include <cairn/io/detail/detect_format.hpp>
#include <cairn/io/read_cnf.hpp>
#include <cairn/io/read_graphs.hpp>
#include <cairn/io/read_nk.hpp>

#include <optional>
#include <utility>
#include <variant>

namespace cairn {

using any_binary_problem = std::variant<max_sat, ising, nk_landscape, max_cut>;

inline any_binary_problem read_binary_problem(text_reader text, std::optional<binary_format> format = {}) {
    switch (format ? *format : detail::format_of(text)) {
    case binary_format::cnf: return read_cnf(std::move(text));
    case binary_format::wcnf: return detail::cnf_parser{std::move(text), true}.parse();
    case binary_format::ising: return read_ising(std::move(text));
    case binary_format::nk: return read_nk(std::move(text));
    case binary_format::maxcut: break;
    }
    return read_max_cut(std::move(text));
}

} // namespace cairn
