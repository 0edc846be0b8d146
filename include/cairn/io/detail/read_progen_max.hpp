#pragma once

#include <cairn/io/detail/project_fields.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::scheduling::detail {

/// Reads ProGen/max's `.sch` format (Schwindt, 1995), whose jobs count from 0 and whose lags go from start to
/// start.
inline project read_progen_max(text_reader text) {
    text.also_part_words_at("[]\"");
    skip_titles(text);
    const project_fields fields{text, true};
    const auto jobs = static_cast<std::size_t>(fields.number("the number of jobs", 0, largest::jobs - 2)) + 2;
    project read;
    for (std::size_t kind = 0; kind < 3 && (kind == 0 || !text.rest_of_line().empty()); ++kind) {
        const auto count =
            fields.number("the number of resources", 0,
                          static_cast<std::int64_t>(largest::resources - read.resources.size()));
        for (std::int64_t number = 1; number <= count; ++number)
            read.add_resource("RND"[kind] + std::to_string(number), static_cast<resource_kind>(kind), 0);
    }
    const auto next_row = [&](const std::string& what) {
        if (const std::string_view rest = text.rest_of_line(); !rest.empty())
            text.refuse("found " + excerpt(rest) + " where the row should end");
        if (!text.next_line() && !what.empty()) text.refuse("the file ends before " + what);
    };
    const auto begin_job = [&](std::size_t job, const std::string& what) {
        const std::string name = std::to_string(job);
        next_row("the " + what + " of job " + name);
        if (text.word_in_line() != name) text.refuse("expected the " + what + " of job " + name);
        if (fields.number("the modes of job " + name, 1, INT64_MAX) > 1)
            text.refuse("job " + name +
                        " has several modes, but .sch files are read with one mode for each job");
    };
    std::vector<std::size_t> lines;
    for (std::size_t job = 0; job < jobs; ++job) {
        begin_job(job, "successors");
        read.jobs.push_back({.id = std::to_string(job)});
        lines.push_back(text.line_number());
        const std::size_t first = read.links.size();
        for (auto left = fields.number("the number of successors", 0, largest::jobs); left > 0; --left) {
            const auto later = static_cast<std::size_t>(
                fields.number("a successor", 0, static_cast<std::int64_t>(jobs) - 1));
            if (later == job) text.refuse("job " + std::to_string(job) + " is its own successor");
            read.links.push_back({job, later, link_kind::start_to_start});
        }
        for (std::size_t link = first; link < read.links.size(); ++link)
            read.links[link].lag = fields.number("a lag", -largest::duration, largest::duration);
    }
    for (std::size_t job = 0; job < jobs; ++job) {
        begin_job(job, "demands");
        read.jobs[job].modes.push_back(fields.read_mode(job, read.resources.size()));
    }
    if (!read.resources.empty()) next_row("the capacities");
    for (resource& each : read.resources) each.capacity = fields.capacity();
    next_row({});
    if (const auto extra = text.word(); !extra.empty() && extra != "\x1a")
        text.refuse("found " + excerpt(extra) + " after the capacities");
    read.jobs.front().fixed_start = 0;
    refuse_contradiction(read, text, lines);
    return read;
}

} // namespace cairn::scheduling::detail
