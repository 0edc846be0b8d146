#pragma once

#include <cairn/scheduling/project.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <vector>

namespace cairn::scheduling::detail {

inline std::string column(const std::string& text) {
    return std::string(text.size() < 6 ? 7 - text.size() : 1, ' ') + text;
}

inline std::string column(std::integral auto number) { return column(std::to_string(number)); }

inline std::string precedence_rows(const project& source) {
    std::string text = "jobnr.    #modes  #successors   successors\n";
    for (std::size_t job = 0; job < source.jobs.size(); ++job) {
        const std::vector<std::size_t>& successors = source.jobs[job].successors;
        text += column(job + 1) + column(source.jobs[job].modes.size()) + column(successors.size());
        for (const std::size_t later : successors) text += column(later + 1);
        text += '\n';
    }
    return text;
}

inline std::string mode_rows(const project& source, const std::vector<std::size_t>& resources) {
    std::string text;
    for (std::size_t job = 0; job < source.jobs.size(); ++job)
        for (std::size_t number = 1; const mode& option : source.jobs[job].modes) {
            text += number == 1 ? column(job + 1) : column("");
            text += column(number++) + column(option.duration);
            for (const std::size_t resource : resources) text += column(option.demand(resource));
            text += '\n';
        }
    return text;
}

} // namespace cairn::scheduling::detail
