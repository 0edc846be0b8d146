#pragma once

#include <cairn/core/observer.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/detail/escape.hpp>
#include <cairn/io/detail/output_file.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn {

/// What a history has a row for.
enum class history_rows { improvements, evaluations, generations };

/// An observer that writes a run's history as CSV. The file is replaced when the run has its first event, so
/// a run that is refused leaves it alone. A resumed run writes its whole history again.
class csv_history {
public:
    explicit csv_history(const std::filesystem::path& file, history_rows rows = history_rows::improvements)
        : rows_{rows}, out_{file} {}

    template <solution Solution>
    void on_evaluation(const evaluation_event<Solution>& event) {
        if (rows_ != history_rows::evaluations && !(rows_ == history_rows::improvements && event.improved))
            return;
        std::string text;
        if constexpr (printable<Solution>) text = solution_text(event.solution, " | ");
        std::vector<std::string> variables = numbers_in(text);
        if (!begun_) variables_ = variables.size();
        if (variables.size() > variables_) variables.clear();
        variables.resize(variables_);
        row(event.spent.evaluations, event.spent.seconds, event.spent.cost, event.score.value,
            event.score.violation, event.best.score.value, event.best.score.violation, text, variables);
        if (event.improved) out_.flush();
    }

    void on_generation(const generation_event& event) {
        if (rows_ != history_rows::generations) return;
        row(event.spent.generations, event.spent.evaluations, event.spent.seconds, event.population,
            event.best, event.mean, event.diversity, event.threshold, event.mutated);
        out_.flush();
    }

    void on_stop(const stop_event& /*event*/) {
        begin();
        out_.sync();
    }

private:
    /// The variables of a solution, or none if its text is anything but numbers.
    static std::vector<std::string> numbers_in(std::string_view text) {
        std::vector<std::string> numbers;
        while (!text.empty()) {
            const std::string_view word = text.substr(0, text.find(' '));
            text.remove_prefix(std::min(text.size(), word.size() + 1));
            if (word.empty() || word == "|") continue;
            if (!parse_number<double>(word)) return {};
            numbers.emplace_back(word);
        }
        return numbers;
    }

    static std::string cells(std::integral auto count) { return ',' + solution_text(count); }
    static std::string cells(std::optional<double> value) {
        return value && !std::isnan(*value) ? ',' + solution_text(*value) : ",";
    }
    static std::string cells(const std::string& text) {
        // Numbers that begin with a minus sign are no formula, and stay as they are.
        return ',' + (text.find_first_not_of("0123456789+-.e |") == std::string::npos
                          ? text
                          : detail::csv_field(text));
    }
    static std::string cells(const std::vector<std::string>& numbers) {
        std::string text;
        for (const std::string& number : numbers) text += ',' + number;
        return text;
    }

    void row(std::int64_t number, const auto&... others) {
        begin();
        out_.write((solution_text(number) + ... + cells(others)) + '\n');
    }

    void begin() {
        if (std::exchange(begun_, true)) return;
        std::string head =
            rows_ == history_rows::generations
                ? "generation,evaluations,seconds,population,best,mean,diversity,threshold,mutated"
                : "evaluation,seconds,cost,value,violation,best_value,best_violation,solution";
        for (std::size_t variable = 0; variable < variables_; ++variable)
            head += ",x" + std::to_string(variable);
        out_.clear();
        out_.write(head + '\n');
    }

    history_rows rows_;
    detail::output_file out_;
    std::size_t variables_ = 0; // as many as the first solution has
    bool begun_ = false;
};

} // namespace cairn
