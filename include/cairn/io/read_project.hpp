#pragma once

#include <cairn/io/detail/read_patterson.hpp>
#include <cairn/io/detail/read_psplib.hpp>

#include <filesystem>
#include <string>
#include <utility>

namespace cairn::scheduling {

/// Reads a project from the text of a PSPLIB, MMLIB or Patterson file, whichever it is. A fault throws an
/// `input_error` with `name` and the line.
inline project parse_project(std::string contents, const std::string& name = "project") {
    text_reader text{std::move(contents), name};
    text.part_cells();
    const bool has_sections = [ahead = text]() mutable {
        while (ahead.next_line()) {
            const std::string_view line = ahead.rest_of_line();
            const std::string letters = detail::letters_of(line);
            if (letters == "precedencerelations" || letters.starts_with("jobsincl") ||
                line.starts_with("*****"))
                return true;
        }
        return false;
    }();
    return has_sections ? detail::read_psplib(std::move(text)) : detail::read_patterson(std::move(text));
}

inline project read_project(const std::filesystem::path& file) {
    return parse_project(text_reader::open(file).text(), file.string());
}

} // namespace cairn::scheduling
