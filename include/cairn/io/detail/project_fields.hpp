#pragma once

#include <cairn/io/text_reader.hpp>
#include <cairn/scheduling/detail/preprocessing/topological_order.hpp>
#include <cairn/scheduling/detail/rule_text.hpp>
#include <cairn/scheduling/detail/rules/lag_network.hpp>
#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

// What the project formats have in common.
namespace cairn::scheduling::detail {

/// Takes the fields of a project from a text, either all from the current line or from any.
struct project_fields {
    text_reader& text;
    bool within_line;

    std::int64_t number(const std::string& what, std::int64_t low, std::int64_t high) const {
        if (within_line && text.rest_of_line().empty()) text.refuse("the line ends before " + what);
        return text.number_in(what, low, high);
    }

    amount capacity() const { return number("a capacity", 0, std::numeric_limits<amount>::max()); }

    mode read_mode(std::size_t job_number, std::size_t resources) const {
        const std::string of_job = " of job " + std::to_string(job_number);
        mode mode{.duration = number("the duration" + of_job, 0, largest::duration)};
        const std::string demand = "a demand" + of_job;
        while (mode.demands.size() < resources) mode.demands.push_back(number(demand, 0, largest::demand));
        return mode;
    }

    std::vector<std::size_t> read_successors(std::size_t job, std::size_t jobs) const {
        const std::string of_job = " of job " + std::to_string(job + 1);
        const std::string successor = "a successor" + of_job;
        const auto most = static_cast<std::int64_t>(largest::jobs);
        std::vector<std::size_t> successors;
        for (auto left = number("the number of successors" + of_job, 0, most); left > 0; --left)
            successors.push_back(number(successor, 1, static_cast<std::int64_t>(jobs)) - 1);
        return successors;
    }
};

/// Refuses a cycle, at the line of its first job. `lines` has the line of each job's successors.
inline void refuse_cycle(const project& read, const text_reader& text,
                         const std::vector<std::size_t>& lines) {
    const auto cycle = walk_precedences(read).cycle;
    if (!cycle.empty())
        throw input_error{text.name(), lines[cycle.front()],
                          cairn::detail::shown_text(describe_cycle(read, cycle))};
}

/// Refuses a cycle of precedences, or lags that cannot all hold, at the line of a job that they concern.
inline void refuse_contradiction(const project& read, const text_reader& text,
                                 const std::vector<std::size_t>& lines) {
    refuse_cycle(read, text, lines);
    std::vector<ticks> shortest, longest;
    for (const job& each : read.jobs) {
        shortest.push_back(std::ranges::min_element(each.modes, {}, &mode::duration)->duration);
        longest.push_back(std::ranges::max_element(each.modes, {}, &mode::duration)->duration);
    }
    const auto cycle =
        lag_network{read}.close(std::vector<ticks>(2 * read.jobs.size()), shortest, longest).cycle;
    constexpr std::size_t most_listed = 12;
    std::string rules;
    std::size_t line = 0;
    for (std::size_t place = 0; place < cycle.size(); ++place) {
        const dependency link = cycle[place].as_link();
        line = std::max(line, lines[link.to]);
        if (place < most_listed)
            rules += (place == 0 ? "" : "; ") + link_text(read, link, cycle[place].upper);
    }
    if (cycle.size() > most_listed) rules += "; and " + std::to_string(cycle.size() - most_listed) + " more";
    if (!cycle.empty())
        throw input_error{text.name(), line,
                          cairn::detail::shown_text("the lags contradict each other: " + rules)};
}

inline constexpr std::string_view formats_read = "PSPLIB, MMLIB, Patterson and ProGen/max files are read, "
                                                 "and CSV sheets of tasks with a column named duration";

/// Moves to the first line that has only numbers.
inline void skip_titles(text_reader& text) {
    do {
        if (!text.next_line()) text.refuse("not a project: " + std::string{formats_read});
    } while (text.rest_of_line().find_first_not_of("0123456789+-., \t") != std::string::npos);
}

inline bool starts_with_number(std::string_view line) {
    return parse_number<double>(line.substr(0, line.find_first_of(" \t"))).has_value();
}

} // namespace cairn::scheduling::detail
