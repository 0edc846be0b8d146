#pragma once

#include <cairn/core/constraint_values.hpp>
#include <cairn/core/random.hpp>
#include <cairn/models/detail/polynomial/priced_rows.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The constants of `constrained_search`, on n variables.
struct program_tuning {
    /// A round is 100 + 4 n steps, or as many as some milliseconds allow.
    static constexpr std::size_t base_steps = 100, steps_per_variable = 4, most_work = 4000000;
    /// No one pace of prices or tenure suits packing, covering and assigning, so each round draws its own.
    static constexpr double least_rise = 0.002, most_rise = 0.05, least_fall = 0.02, most_fall = 0.3;
    static constexpr std::size_t least_tenure = 2, most_tenure = 12;
    /// The chance that a round begins at the best point, and not where the last one ended.
    static constexpr double return_to_best = 0.6;
};

/// Tabu search on a polynomial program, with a price for each constraint that rises while it is broken. So
/// the search crosses the boundary again and again (strategic oscillation; Glover and Kochenberger, 1996).
class constrained_search {
public:
    using tuning = program_tuning;

    constrained_search(const polynomial_program& program, const assignment& start, random_engine random,
                       const stop_check& stop)
        : rows_{program, stop}, random_{random}, free_from_(start.size()) {
        go_to(start, stop);
        note_point();
    }

    /// The best feasible point, or else the one with the least violation.
    const assignment& best() const { return best_; }

    /// Searches for one more round, and tells whether `best()` improved.
    bool improve(const stop_check& stop) {
        const auto before = record_;
        const std::size_t work = rows_.work();
        if (random_.chance(tuning::return_to_best) && record_.first == 0) go_to(best_, stop);
        rows_.renew_prices();
        const double rise = 1 + between(tuning::least_rise, tuning::most_rise);
        const double fall = 1 + between(tuning::least_fall, tuning::most_fall);
        const std::size_t tenure =
            std::min(tuning::least_tenure + random_.below(tuning::most_tenure - tuning::least_tenure + 1),
                     1 + best_.size() / 2);
        for (std::size_t step = 0; step < tuning::base_steps + tuning::steps_per_variable * best_.size() &&
                                   rows_.work() - work + step * best_.size() < tuning::most_work;
             ++step) {
            stop.poll(8 * best_.size());
            take_step(tenure);
            note_point();
            look_at_completion();
            rows_.adapt_prices(rise, fall);
        }
        return record_ > before;
    }

    /// Hears what the constraints really are at `best()`. Where rounding breaks one that the polynomials just
    /// meet, it keeps further inside from now on.
    void hear(const constraint_values& real) {
        if (record_.first < 0 || !(real.violation() > 0)) return;
        for (std::size_t number = 0; number < real.size(); ++number)
            if (real.excess(number, real[number]) > 0) rows_.tighten(number);
        record_ = {-HUGE_VAL, 0};
    }

private:
    /// Even on a logarithmic scale.
    double between(double least, double most) {
        return unfused(least * std::pow(most / least, random_.uniform()));
    }

    void go_to(const assignment& values, const stop_check& stop) {
        for (std::size_t variable = 0; variable < values.size(); ++variable) {
            const std::size_t work = rows_.work();
            rows_.set(variable, values[variable]);
            stop.poll(rows_.work() - work);
        }
    }

    void take_step(std::size_t tenure) {
        literal chosen{best_.size()};
        double most = -HUGE_VAL;
        std::size_t ties = 0;
        ++steps_;
        for (std::size_t variable = 0; variable < best_.size(); ++variable)
            for (int value = 0; value < rows_.sizes()[variable] && free_from_[variable] <= steps_; ++value) {
                if (value == rows_.values()[variable]) continue;
                const double worth = rows_.worth(variable, value);
                if (worth < most) continue;
                if (std::exchange(most, worth) < worth) ties = 0;
                if (random_.below(++ties) == 0) chosen = {variable, value};
            }
        if (chosen.variable == best_.size()) return;
        rows_.set(chosen.variable, chosen.value);
        free_from_[chosen.variable] = steps_ + 2 + random_.below(tenure);
    }

    void look_at_completion() {
        std::vector<literal> moves = rows_.completion(record_.first == 0 ? record_.second : -HUGE_VAL);
        for (int turn = 0; turn < 2 && !moves.empty(); ++turn) {
            for (auto& [variable, value] : moves)
                rows_.set(variable, std::exchange(value, rows_.values()[variable]));
            note_point();
        }
    }

    void note_point() {
        if (!rows_.feasible() && record_.first == 0) return;
        const std::pair reached{rows_.feasible() ? 0 : -rows_.violation(), rows_.objective()};
        if (reached <= record_) return;
        record_ = reached;
        best_ = rows_.values();
    }

    priced_rows rows_;
    random_engine random_;
    std::vector<std::size_t> free_from_; ///< the step at which each variable is no longer tabu
    std::size_t steps_ = 0;
    assignment best_;
    std::pair<double, double> record_{-HUGE_VAL, 0}; ///< the violation of `best_`, negated, and its objective
};

} // namespace cairn::detail
