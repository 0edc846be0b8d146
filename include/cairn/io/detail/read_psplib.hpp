#pragma once

#include <cairn/io/detail/project_fields.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// The letters of a line, in lower case: titles differ between the sets in spaces and punctuation.
inline std::string letters_of(std::string_view line) {
    std::string letters = lower_case(line);
    std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
    return letters;
}

class psplib_reader {
public:
    explicit psplib_reader(text_reader text) : text_{std::move(text)} {}

    project read() && {
        read_counts();
        read_precedences();
        skip_to("requestsdurations", "REQUESTS/DURATIONS");
        read_modes();
        skip_to("resourceavailabilities", "RESOURCEAVAILABILITIES");
        read_capacities();
        refuse_cycle(read_, text_, lines_);
        for (job& each : read_.jobs) each.release = release_;
        return std::move(read_);
    }

private:
    project_fields fields() { return {text_, true}; }

    /// The first number after the label of this line.
    std::int64_t count(const std::string& what, std::int64_t low, std::int64_t high) const {
        const std::string_view line = text_.rest_of_line();
        std::string_view word = line.substr(std::min(line.find_first_of("0123456789-", 2), line.size()));
        word = word.substr(0, word.find_first_of(" \tRNDrnd"));
        const auto value = text_.as<std::int64_t>(word, what);
        if (value < low || value > high)
            text_.refuse(what + " must be from " + std::to_string(low) + " to " + std::to_string(high));
        return value;
    }

    void read_counts() {
        constexpr std::array labels{"renewable", "nonrenewable", "doublyconstrained"};
        std::array<std::int64_t, 3> counts{};
        for (std::string line; line != "precedencerelations"; line = letters_of(text_.rest_of_line())) {
            const bool labelled = text_.rest_of_line().find(':') != std::string_view::npos;
            if ((line == "jobs" || line.starts_with("jobsincl")) && labelled)
                read_.jobs.resize(count("the number of jobs", 1, largest::jobs));
            if (line == "projects" && labelled && count("the number of projects", 1, INT64_MAX) > 1)
                text_.refuse("a file must hold one project");
            if (line.starts_with("pronr") && line.find("reldate") != std::string::npos) read_release();
            for (std::size_t kind = 0; kind < labels.size(); ++kind)
                if (line.starts_with(labels[kind]) && labelled)
                    counts[kind] = count("the number of resources", 0, largest::resources);
            if (!text_.next_line()) text_.refuse("the file ends before PRECEDENCE RELATIONS");
        }
        if (read_.jobs.empty()) text_.refuse("a line such as \"jobs: 12\" must come before the precedences");
        if (std::cmp_greater(counts[0] + counts[1] + counts[2], largest::resources))
            text_.refuse("there must be at most " + std::to_string(largest::resources) + " resources");
        for (std::size_t kind = 0; kind < counts.size(); ++kind)
            for (std::int64_t number = 1; number <= counts[kind]; ++number)
                read_.add_resource("RND"[kind] + std::to_string(number), static_cast<resource_kind>(kind), 0);
    }

    /// The row below the heads has the project's number, its jobs, and then its release date.
    void read_release() {
        next_row("the release date");
        for (const char* skipped : {"the project's number", "the number of jobs"})
            fields().number(skipped, 0, INT64_MAX);
        release_ = fields().number("the release date", 0, largest::duration);
    }

    void skip_to(std::string_view letters, const std::string& title) {
        do {
            if (!text_.next_line()) text_.refuse("the file ends before " + title);
            if (starts_with_number(text_.rest_of_line()))
                text_.refuse("expected " + title + ", found more rows than the file announces");
        } while (letters_of(text_.rest_of_line()) != letters);
    }

    /// Moves to the next row of numbers, past the heads of columns and any rules.
    void next_row(const std::string& what) {
        do {
            if (!text_.next_line()) text_.refuse("the file ends before " + what);
            const std::string letters = letters_of(text_.rest_of_line());
            if (letters == "requestsdurations" || letters == "resourceavailabilities")
                text_.refuse("the section ends before " + what);
        } while (!starts_with_number(text_.rest_of_line()));
    }

    void end_row() const {
        if (!text_.rest_of_line().empty())
            text_.refuse("found " + excerpt(text_.rest_of_line()) + " where the row should end");
    }

    std::size_t new_job(std::vector<std::size_t>& lines) {
        const auto jobs = static_cast<std::int64_t>(read_.jobs.size());
        const std::size_t job = fields().number("a job's number", 1, jobs) - 1;
        if (lines[job] != 0)
            text_.refuse("job " + std::to_string(job + 1) + " is also on line " + std::to_string(lines[job]));
        lines[job] = text_.line_number();
        return job;
    }

    void read_precedences() {
        const std::size_t jobs = read_.jobs.size();
        lines_.resize(jobs);
        mode_counts_.resize(jobs);
        const std::string all = "the successors of all " + std::to_string(jobs) + " jobs";
        for (std::size_t row = 0; row < jobs; ++row) {
            next_row(all);
            const std::size_t job = new_job(lines_);
            mode_counts_[job] = fields().number("the number of modes", 1, largest::modes);
            read_.jobs[job].successors = fields().read_successors(job, jobs);
            end_row();
        }
    }

    std::size_t words_in_row() const {
        std::size_t words = 0;
        bool in_word = false;
        for (const char letter : text_.rest_of_line()) {
            const bool began = std::exchange(in_word, letter != ' ' && letter != '\t');
            words += in_word && !began ? 1 : 0;
        }
        return words;
    }

    void read_modes() {
        const std::size_t resources = read_.resources.size();
        const std::string all = "the modes of all " + std::to_string(read_.jobs.size()) + " jobs";
        std::vector<std::size_t> lines(read_.jobs.size());
        for (std::size_t left = read_.jobs.size(); left > 0; --left) {
            next_row(all);
            const std::size_t job = new_job(lines);
            for (std::int64_t number = 1; number <= mode_counts_[job]; ++number) {
                const std::string what =
                    "mode " + std::to_string(number) + " of job " + std::to_string(job + 1);
                if (number > 1) next_row(what);
                // Later modes mostly leave out the job's number.
                if (number > 1 && words_in_row() == resources + 3) expect(job + 1, what);
                expect(number, what);
                read_.jobs[job].modes.push_back(fields().read_mode(job + 1, resources));
                end_row();
            }
        }
    }

    void expect(std::size_t number, const std::string& what) {
        const std::string_view found = text_.word_in_line();
        if (parse_number<std::size_t>(found) != number)
            text_.refuse("expected " + what + ", found " + excerpt(found));
    }

    void read_capacities() {
        if (read_.resources.empty()) return;
        next_row("the capacities");
        for (resource& each : read_.resources) each.capacity = fields().capacity();
        end_row();
        // A file that rules off its sections also ends with a rule.
        if (text_.bytes_left() == 0 && text_.text().find("*****") != std::string::npos)
            text_.refuse("the file ends within the capacities, so the last may be cut short: end the line");
    }

    text_reader text_;
    project read_;
    ticks release_ = 0;
    std::vector<std::size_t> lines_;
    std::vector<std::int64_t> mode_counts_;
};

/// Reads PSPLIB's `.mm` and `.sm` formats (Kolisch and Sprecher, 1997) and MMLIB's (Van Peteghem and
/// Vanhoucke, 2014). Resources are named R1, N1, D1 and so on.
inline project read_psplib(text_reader text) { return psplib_reader{std::move(text)}.read(); }

} // namespace cairn::scheduling::detail
