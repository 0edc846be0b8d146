#pragma once

#include <cairn/io/detail/psplib_rows.hpp>
#include <cairn/io/detail/write_file.hpp>
#include <cairn/scheduling/check.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// A project in PSPLIB's format. That has no names, and lists resources by kind. A project with
/// further rules, other than one release date for all jobs, is refused.
inline std::string psplib_text(const project& source) {
    check(source);
    const ticks release = source.jobs.front().release;
    project plain = source;
    const auto has_more = [&](job& each) {
        return std::exchange(each.release, 0) != release || each.fixed_mode || each.due ||
               each.modes.front().cost > 0;
    };
    require(std::none_of(plain.jobs.begin(), plain.jobs.end(), has_more) && !detail::has_further_rules(plain),
            "PSPLIB's format cannot hold this project's lags, dates, costs or changes of capacity");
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
    if (release > 0)
        text += rule + "PROJECT INFORMATION:\npronr.  #jobs rel.date\n" + detail::column(1) +
                detail::column(source.jobs.size()) + detail::column(release) + '\n';
    text += rule + "PRECEDENCE RELATIONS:\n" + detail::precedence_rows(source);
    text += rule + "REQUESTS/DURATIONS:\njobnr. mode duration " + heads + '\n' + std::string(72, '-') + '\n';
    text += detail::mode_rows(source, by_kind);
    return text + rule + "RESOURCEAVAILABILITIES:\n" + heads + '\n' + capacities + '\n' + rule;
}

inline void write_project(const std::filesystem::path& file, const project& source) {
    cairn::detail::write_file(file, psplib_text(source));
}

} // namespace cairn::scheduling
