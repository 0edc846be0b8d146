#pragma once

#include <cairn/parallel/detail/child_process.hpp>
#include <cairn/parallel/detail/input_pipe.hpp>
#include <cairn/parallel/detail/program_watch.hpp>
#include <cairn/parallel/detail/reply_lines.hpp>

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A program that answers line after line. An answer counts only if it comes after its line was read, and is
/// the only one before the program reads again.
class persistent_process {
public:
    persistent_process(const std::string& program, const std::vector<std::string>& arguments,
                       std::size_t further)
        : process_{program, arguments, input_.reading_end(), {"PYTHONUNBUFFERED=1"}},
          watch_{process_.keeper(), input_.inode()}, lines_{further} {}

    /// The ending is that of a program that ran for this line alone.
    program_ending ask(const std::string& line, double timeout) {
        if (std::exchange(is_new_, false)) await_start();
        input_.begin(line);
        unread_ = !hand_over(std::max(timeout, persistent_patience::starting));
        const bool in_time = unread_ ? process_.ended() : await_reply(timeout);
        program_ending ending = process_.ending();
        process_.ending().errors.clear();
        ending.output = lines_.answer.empty() ? lines_.latest : lines_.answer;
        ending.timed_out = !in_time && lines_.answer.empty();
        if (!lines_.answer.empty() || (in_time && !process_.ended())) ending.status = 0;
        if (unread_) ending.fault = unread_fault();
        if (!lines_.second_answer.empty())
            ending.fault = "printed both " + excerpt_of(lines_.answer) + " and " +
                           excerpt_of(lines_.second_answer) +
                           " for one line: print all but the answer to standard error";
        ending.late_answer = late_answer_;
        usable_ =
            in_time && ending.fault.empty() && !process_.ended() && input_.is_open() && input_.all_sent();
        has_answered_ = has_answered_ || !lines_.answer.empty();
        return ending;
    }

    bool usable() const { return usable_; }
    /// It left after its last answer, so the latest line has not been tried.
    bool had_left() const { return unread_ && has_answered_ && process_.ended() && late_answer_.empty(); }

    void close_input() { input_.close(); }
    void await_exit(double seconds) { process_.wait(seconds); }

private:
    static stopwatch started() {
        stopwatch clock;
        clock.resume();
        return clock;
    }

    /// Waits a little, and takes all that a pipe can hold. Looks become rarer as the wait gets longer.
    void listen(double waited) {
        bool heard = process_.listen(waited > 0 ? std::min(waited / 8, 0.1) : 0);
        for (int chunk = 0; heard && chunk < 32; ++chunk) {
            lines_.take(process_.ending().output, process_.ended());
            watch_.reset();
            heard = process_.listen(0);
        }
        lines_.take(process_.ending().output, process_.ended());
    }

    /// So that no number that it prints as it starts is taken for an answer.
    void await_start() {
        for (const stopwatch clock = started();
             !process_.ended() && clock.seconds() < persistent_patience::idle;) {
            watch_.look();
            if (watch_.reading() || watch_.seconds_at_rest() > persistent_patience::sure) return;
            listen(clock.seconds());
        }
    }

    /// Writes the line, and says whether the program has taken it. What it prints before is about the past.
    bool hand_over(double seconds) {
        lines_ = {lines_.further};
        listen(0);
        for (const stopwatch clock = started(); !input_.taken();) {
            if (has_answered_) late_answer_ = lines_.answer;
            lines_.answer = lines_.second_answer = "";
            if (process_.ended() || clock.seconds() > seconds || !late_answer_.empty()) return false;
            lines_.latest.clear();
            input_.write_what_fits();
            listen(clock.seconds());
        }
        return true;
    }

    /// False if the time ran out.
    bool await_reply(double timeout) {
        watch_.reset();
        stopwatch since_answer;
        for (const stopwatch clock = started(); !process_.ended() && lines_.second_answer.empty();) {
            const bool seemed_complete = lines_.seems_complete();
            if (seemed_complete) since_answer.resume();
            if (clock.seconds() > timeout) return seemed_complete && !watch_.shows_reading();
            input_.write_what_fits();
            watch_.look();
            listen(0);
            if (seemed_complete && has_settled(since_answer.seconds())) return true;
            if (watch_.stuck() && input_.all_sent()) {
                lines_.take(process_.ending().output, true);
                if (lines_.seems_complete() || (has_answered_ && !lines_.latest.empty())) return true;
            }
            // The end of its input makes a program flush what it has printed, or stop waiting for more.
            if (input_.all_sent() && (watch_.stuck() || (std::isinf(timeout) && seems_idle())))
                input_.close();
            if (seemed_complete == lines_.seems_complete())
                listen(input_.all_sent() ? clock.seconds() : 1e-3);
        }
        return true;
    }

    /// A program that does not show its reading gets time for a second answer once, to show such a habit.
    bool has_settled(double since_answer) const {
        if (!watch_.shows_reading()) return has_answered_ || since_answer > persistent_patience::settling;
        return watch_.wants_input() || watch_.seconds_at_rest() > persistent_patience::settling;
    }

    bool seems_idle() const {
        return watch_.seconds_at_rest() > persistent_patience::idle &&
               (watch_.reading() || !lines_.latest.empty());
    }

    std::string unread_fault() {
        if (!process_.ended()) return "did not read its input in time";
        return process_.ending().status == 0 ? "ended before it read its input" : "";
    }

    input_pipe input_;
    child_process process_;
    program_watch watch_;
    reply_lines lines_;
    std::string late_answer_;
    bool is_new_ = true;
    bool has_answered_ = false;
    bool unread_ = false;
    bool usable_ = true;
};

} // namespace cairn::detail
