#pragma once

#include <cairn/io/detail/project_fields.hpp>

#include <string>
#include <vector>

namespace cairn::scheduling::detail {

/// Reads Patterson's `.rcp` format: the numbers of jobs and of renewable resources, the capacities, and for
/// each job its duration, demands, number of successors and successors. Lines may break anywhere.
inline project read_patterson(text_reader text) {
    skip_titles(text);
    const project_fields fields{text, false};
    const auto jobs = static_cast<std::size_t>(fields.number("the number of jobs", 1, largest::jobs));
    const auto resources = fields.number("the number of resources", 0, largest::resources);
    project read;
    for (std::int64_t number = 1; number <= resources; ++number)
        read.add_resource("R" + std::to_string(number), resource_kind::renewable, fields.capacity());
    std::vector<std::size_t> lines;
    for (std::size_t job = 0; job < jobs; ++job) {
        read.add_job({}, {fields.read_mode(job + 1, read.resources.size())});
        lines.push_back(text.line_number());
        read.jobs.back().successors = fields.read_successors(job, jobs);
    }
    if (const auto extra = text.word(); !extra.empty() && extra != "\x1a")
        text.refuse("found " + excerpt(extra) + " after the last of " + std::to_string(jobs) + " jobs");
    refuse_cycle(read, text, lines);
    return read;
}

} // namespace cairn::scheduling::detail
