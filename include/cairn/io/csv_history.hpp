#pragma once

#include <cairn/core/observer.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/detail/escape.hpp>
#include <cairn/io/detail/objective_names.hpp>
#include <cairn/io/detail/output_file.hpp>
#include <cairn/io/detail/solution_columns.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// What a history has a row for.
enum class history_rows { improvements, evaluations, generations };

/// An observer that writes a run's history as CSV. The file is replaced when the run has its first event, so
/// a run that is refused leaves it alone. A resumed run writes its whole history again.
class csv_history {
public:
    /// Objectives that have `names` get the columns value.NAME.
    explicit csv_history(const std::filesystem::path& file, history_rows rows = history_rows::improvements,
                         std::vector<std::string> names = {})
        : rows_{rows}, names_{std::move(names)}, out_{file} {}

    template <solution Solution>
    void on_evaluation(const evaluation_event<Solution>& event) {
        if (rows_ != history_rows::evaluations && !(rows_ == history_rows::improvements && event.improved))
            return;
        std::string text;
        if constexpr (printable<Solution>) text = solution_text(event.solution, " | ");
        detail::solution_columns columns{event.solution, text};
        if (!begun_ && held_.empty()) headings_ = columns.headings;
        std::vector<std::string>& variables = columns.cells;
        if (variables.size() > headings_.size()) variables.clear();
        variables.resize(headings_.size());
        held_.push_back(
            {line(event.spent.evaluations, event.spent.seconds, event.spent.cost, event.score.value,
                  event.score.violation, event.best.score.value, event.best.score.violation, text),
             event.score, cells(variables)});
        // A failed call does not tell how many constraints and objectives need a column.
        if (!begun_ && event.score.failed() && event.score.constraints.empty() && held_.size() < most_held)
            return;
        write_held();
        if (event.improved) out_.flush();
    }

    void on_generation(const generation_event& event) {
        if (rows_ != history_rows::generations) return;
        write_held();
        out_.write(line(event.spent.generations, event.spent.evaluations, event.spent.seconds,
                        event.population, event.best, event.mean, event.diversity, event.threshold,
                        event.mutated) +
                   '\n');
        out_.flush();
    }

    void on_stop(const stop_event& /*event*/) {
        write_held();
        out_.sync();
    }

private:
    static constexpr std::size_t most_held = 10'000;

    struct held_row {
        std::string front;
        score quality;
        std::string back;
    };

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
    static std::string cells(const std::vector<std::string>& fields) {
        std::string text;
        for (const std::string& field : fields) text += ',' + field;
        return text;
    }

    static std::string line(std::int64_t number, const auto&... others) {
        return (solution_text(number) + ... + cells(others));
    }

    void write_held() {
        begin();
        for (const auto& [front, quality, back] : std::exchange(held_, {})) {
            const constraint_values& listed = quality.constraints;
            std::string text = front;
            for (std::size_t number = 0; number < first_listed_.size(); ++number)
                text += listed.has_lengths_of(first_listed_) ? cells(listed[number]) : ",";
            for (std::size_t number = 0; number < further_; ++number)
                text += number < quality.further.size() ? cells(quality.further[number]) : ",";
            out_.write(text + back + '\n');
        }
    }

    std::string heading_of(std::size_t objective) const {
        if (objective >= names_.size()) return detail::usual_objective_name(objective);
        return detail::csv_field(detail::distinct_column(names_[objective], objective));
    }

    void begin() {
        if (std::exchange(begun_, true)) return;
        std::string head =
            rows_ == history_rows::generations
                ? "generation,evaluations,seconds,population,best,mean,diversity,threshold,mutated"
                : "evaluation,seconds,cost," + heading_of(0) +
                      ",violation,best_value,best_violation,solution";
        if (!held_.empty()) {
            first_listed_ = held_.back().quality.constraints;
            further_ = held_.back().quality.further.size();
        }
        head += detail::constraint_headings(first_listed_);
        for (std::size_t objective = 1; objective <= further_; ++objective)
            head += ',' + heading_of(objective);
        out_.clear();
        out_.write(detail::with_headings(head, headings_) + '\n');
    }

    history_rows rows_;
    std::vector<std::string> names_;
    detail::output_file out_;
    std::vector<std::string> headings_; // of the first solution's variables
    constraint_values first_listed_;
    std::size_t further_ = 0; ///< objectives after the first
    std::vector<held_row> held_;
    bool begun_ = false;
};

} // namespace cairn
