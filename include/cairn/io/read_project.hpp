#pragma once

#include <cairn/io/detail/read_patterson.hpp>
#include <cairn/io/detail/read_progen_max.hpp>
#include <cairn/io/detail/read_psplib.hpp>

#include <filesystem>
#include <string>
#include <utility>

namespace cairn::scheduling {

/// Reads a project from the text of a PSPLIB, MMLIB, Patterson or ProGen/max file, whichever it is. A fault
/// throws an `input_error` with `name` and the line.
inline project parse_project(std::string contents, const std::string& name = "project") {
    text_reader text{std::move(contents), name};
    text.part_cells();
    bool has_lags = false;
    for (text_reader ahead = text; ahead.next_line();) {
        const std::string_view line = ahead.rest_of_line();
        const std::string letters = detail::letters_of(line);
        if (letters == "precedencerelations" || letters.starts_with("jobsincl") || line.starts_with("*****"))
            return detail::read_psplib(std::move(text));
        has_lags = has_lags || (letters.empty() && line.find('[') != std::string_view::npos);
    }
    if (has_lags) return detail::read_progen_max(std::move(text));
    try {
        return detail::read_patterson(std::move(text));
    } catch (const input_error& fault) {
        // Any other format of bare numbers ends up here too.
        const std::string place_and_cause = std::string{fault.what()}.substr(name.size() + 1);
        if (place_and_cause.ends_with(detail::formats_read)) throw;
        const std::size_t colon = place_and_cause.find(": ");
        throw input_error{name + ':' + place_and_cause.substr(0, colon),
                          place_and_cause.substr(colon + 2) +
                              ". It was taken for Patterson's format: " + std::string{detail::formats_read}};
    }
}

inline project read_project(const std::filesystem::path& file) {
    return parse_project(text_reader::open(file).text(), file.string());
}

} // namespace cairn::scheduling
