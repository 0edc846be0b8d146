#pragma once

#include <cairn/io/write_file.hpp>
#include <cairn/scheduling/check.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace cairn::scheduling {
namespace detail {

inline std::string column(const std::string& text) {
    return std::string(text.size() < 6 ? 7 - text.size() : 1, ' ') + text;
}

inline std::string column(std::integral auto number) { return column(std::to_string(number)); }

inline std::string precedence_rows(const project& source) {
    std::string text = "jobnr.    #modes  #successors   successors\n";
    for (std::size_t job = 0; job < source.jobs.size(); ++job) {
        const auto& [name, modes, successors] = source.jobs[job];
        text += column(job + 1) + column(modes.size()) + column(successors.size());
        for (const std::size_t later : successors) text += column(later + 1);
        text += '\n';
    }
    return text;
}

inline std::string mode_rows(const project& source, const std::vector<std::size_t>& resources) {
    std::string text;
    for (std::size_t job = 0; job < source.jobs.size(); ++job)
        for (std::size_t number = 1; const mode& way : source.jobs[job].modes) {
            text += number == 1 ? column(job + 1) : column("");
            text += column(number++) + column(way.duration);
            for (const std::size_t resource : resources) text += column(way.demand(resource));
            text += '\n';
        }
    return text;
}

} // namespace detail

/// A project in PSPLIB's format. That has no names, and lists resources by kind.
inline std::string psplib_text(const project& source) {
    check(source);
    const std::string rule = std::string(72, '*') + '\n';
    ticks horizon = 0;
    for (const job& each : source.jobs) horizon += std::ranges::max(each.modes, {}, &mode::duration).duration;
    std::string text = rule + "projects                      :  1\njobs (incl. supersource/sink ):  " +
                       std::to_string(source.jobs.size()) +
                       "\nhorizon                       :  " + std::to_string(horizon) + "\nRESOURCES\n";
    constexpr std::array labels{"  - renewable                 :  ", "  - nonrenewable              :  ",
                                "  - doubly constrained        :  "};
    std::vector<std::size_t> by_kind;
    std::string heads;
    std::string capacities;
    for (std::size_t kind = 0; kind < labels.size(); ++kind) {
        const std::string letter(1, "RND"[kind]);
        std::size_t count = 0;
        for (std::size_t index = 0; index < source.resources.size(); ++index) {
            if (source.resources[index].kind != static_cast<resource_kind>(kind)) continue;
            by_kind.push_back(index);
            heads += detail::column(letter + ' ' + std::to_string(++count));
            capacities += detail::column(source.resources[index].capacity);
        }
        text += labels[kind] + std::to_string(count) + "   " + letter + '\n';
    }
    text += rule + "PRECEDENCE RELATIONS:\n" + detail::precedence_rows(source);
    text += rule + "REQUESTS/DURATIONS:\njobnr. mode duration " + heads + '\n' + std::string(72, '-') + '\n';
    text += detail::mode_rows(source, by_kind);
    return text + rule + "RESOURCEAVAILABILITIES:\n" + heads + '\n' + capacities + '\n' + rule;
}

inline void write_project(const std::filesystem::path& file, const project& source) {
    write_file(file, psplib_text(source));
}

} // namespace cairn::scheduling
