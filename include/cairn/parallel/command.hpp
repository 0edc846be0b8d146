#pragma once

#include <cairn/core/detail/constraint_lengths.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/parallel/detail/child_process.hpp>
#include <cairn/parallel/detail/program_output.hpp>
#include <cairn/parallel/detail/program_pool.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

struct command_failure {
    std::string input; ///< what the program was given
    std::string cause; ///< such as "exit status 1", with the last line of its standard error
};

struct command_settings {
    std::optional<double> timeout{}; ///< seconds for each evaluation
    bool constrained = false;        ///< the program prints a violation after the value
    std::int64_t give_up_after = 50; ///< this many failures end the run, if nothing has succeeded yet
    std::function<void(const command_failure&)> on_failure{}; ///< called for one failure at a time
    bool persistent = false; ///< the program stays, and answers each line of input with one line
    /// After the value, the program prints so many inequalities and then so many equalities.
    std::size_t inequalities = 0;
    std::size_t equalities = 0;
    std::size_t objectives = 1; ///< how many values it prints before those
};

/// Thrown when a program has only ever failed, prints a whole number that would have to be rounded, or
/// answers one line again after its answer was taken.
struct command_error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Any program as the function. It gets the solution on standard input, and prints the value as the last line
/// of its standard output. No shell is involved. With `threads`, that many run at once.
class command {
public:
    /// `words` are the program, which is looked for on the PATH unless it has a slash, and its arguments.
    explicit command(std::vector<std::string> words, command_settings settings = {})
        : arguments_{std::move(words)}, settings_{std::move(settings)} {
        require(!arguments_.empty(), "command needs a program");
        require(settings_.timeout.value_or(1) > 0, "timeout must be more than 0");
        require(settings_.give_up_after >= 1, "give_up_after must be at least 1");
        require(std::max({settings_.inequalities, settings_.equalities, listed()}) <= most_constraints,
                "inequalities and equalities must be from 0 to 2000 together");
        require(settings_.objectives >= 1 && settings_.objectives <= max_objectives,
                "objectives must be from 1 to 32");
        require(!settings_.constrained || listed() == 0,
                "constrained is for one summed violation, and does not go with inequalities or equalities");
        program_ = locate(arguments_.front());
        arguments_.erase(arguments_.begin());
        if (settings_.persistent) pool_.emplace(program_, arguments_, further());
    }

    /// A crash, a time-out or unreadable output gives NaN.
    template <printable Solution>
    outcome<Solution> operator()(const Solution& x, cutoff /*limit*/) {
        std::string input = solution_text(x);
        if (pool_) std::ranges::replace(input, '\n', ' ');
        const auto answer = evaluate(input + '\n');
        if (!answer) return {};
        const std::vector<double>& rest = answer->further;
        const auto constraints = rest.begin() + static_cast<std::ptrdiff_t>(settings_.objectives - 1);
        const auto equalities = constraints + static_cast<std::ptrdiff_t>(settings_.inequalities);
        outcome<Solution> result{.value = answer->value, .further = std::vector(rest.begin(), constraints)};
        if (!settings_.constrained)
            result.constraints = {{constraints, equalities}, {equalities, rest.end()}};
        result.violation = settings_.constrained ? *constraints : result.constraints.violation();
        return result;
    }

    /// The same for one objective, with the constraints summed.
    template <printable Solution>
    constrained operator()(const Solution& x) {
        const outcome<std::string> answer = (*this)(solution_text(x), cutoff{});
        return {answer.value, answer.violation};
    }

    /// Ask these between runs. The list holds the first 100 failures.
    std::int64_t failure_count() const { return failure_count_; }
    const std::vector<command_failure>& failures() const { return failures_; }
    /// The cause of an outage.
    const command_failure& last_failure() const { return last_failure_; }
    /// How often a persistent program has been started. This may be asked during a run.
    std::int64_t start_count() const { return pool_ ? pool_->start_count() : 0; }

private:
    /// Only the last 64 KiB of a program's output are kept.
    static constexpr std::size_t most_constraints = 2000;

    std::size_t listed() const { return settings_.inequalities + settings_.equalities; }
    std::size_t further() const { return settings_.objectives - 1 + (settings_.constrained ? 1 : listed()); }

    std::string expected() const {
        if (further() == 0) return "a number";
        const std::string values =
            settings_.objectives == 1 ? "a value" : std::to_string(settings_.objectives) + " values";
        if (listed() == 0) return settings_.constrained ? values + " and a violation" : values;
        return values + ", " + detail::text_of_lengths(settings_.inequalities, settings_.equalities);
    }

    std::optional<detail::program_answer> evaluate(const std::string& input) {
        const double timeout = settings_.timeout.value_or(HUGE_VAL);
        const auto ending =
            pool_ ? pool_->ask(input, timeout) : detail::run_once(program_, arguments_, input, timeout);
        if (!ending.late_answer.empty())
            throw command_error{
                program_ + " printed " + detail::excerpt_of(ending.late_answer) +
                " after it had answered, so earlier values may be wrong: print one number for "
                "each line, and all else to standard error"};
        auto answer = ending.status == 0 && ending.fault.empty() ? detail::answer_in(ending.output, further())
                                                                 : std::nullopt;
        if (answer && answer->rounded)
            throw command_error{program_ + " printed " +
                                detail::excerpt_of(detail::last_line(ending.output)) +
                                ", but a double cannot hold that whole number exactly: subtract an offset, "
                                "so that values stay below 2^53"};
        const std::scoped_lock lock{turn_};
        succeeded_ = succeeded_ || answer;
        if (!answer) note({input, cause_of(ending)});
        return answer;
    }

    static std::string locate(const std::string& name) {
        const auto can_run = [](const std::filesystem::path& file) {
            return ::access(file.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(file);
        };
        if (name.find('/') != std::string::npos) {
            require(can_run(name), "the program " + name + " does not exist, or is not executable");
            return std::filesystem::absolute(name);
        }
        const char* path = std::getenv("PATH");
        std::istringstream folders{path != nullptr ? path : "/usr/bin:/bin"};
        for (std::string folder; std::getline(folders, folder, ':');)
            if (const auto file = std::filesystem::path{folder} / name; can_run(file))
                return std::filesystem::absolute(file);
        throw setting_error{"the program " + name + " is not on the PATH" +
                            (can_run(name) ? "; write ./" + name : "")};
    }

    std::string cause_of(const detail::program_ending& ending) const {
        if (ending.not_started) return "could not be started: " + ending.not_started.message();
        const std::string_view complaint = detail::last_line(ending.errors);
        return fault_of(ending) + (complaint.empty() ? "" : "; it said: " + detail::excerpt_of(complaint));
    }

    std::string fault_of(const detail::program_ending& ending) const {
        if (!ending.fault.empty()) return ending.fault;
        if (ending.timed_out) return "timed out after " + solution_text(*settings_.timeout) + " s";
        if (!ending.status) return "could not be started or watched";
        if (WIFSIGNALED(*ending.status))
            return "killed by signal " + std::to_string(WTERMSIG(*ending.status));
        if (*ending.status != 0) return "exit status " + std::to_string(WEXITSTATUS(*ending.status));
        const std::string_view line = detail::last_line(ending.output);
        return "printed \"" + detail::excerpt_of(line) + "\" in place of " + expected() +
               std::string{detail::advice_on(line)};
    }

    void note(const command_failure& failure) {
        if (++failure_count_ <= 100) failures_.push_back(failure);
        last_failure_ = failure;
        if (settings_.on_failure) settings_.on_failure(failure);
        if (!succeeded_ && failure_count_ >= settings_.give_up_after)
            throw command_error{program_ + " failed " + std::to_string(failure_count_) +
                                " times and never succeeded; last: " + failure.cause};
    }

    std::string program_;
    std::vector<std::string> arguments_;
    command_settings settings_;
    std::optional<detail::program_pool> pool_;
    std::mutex turn_;
    std::vector<command_failure> failures_;
    command_failure last_failure_;
    std::int64_t failure_count_ = 0;
    bool succeeded_ = false;
};

} // namespace cairn
