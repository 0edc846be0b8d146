#pragma once

#include <cairn/core/random.hpp>
#include <cairn/models/detail/polynomial/tabu_walk.hpp>
#include <cairn/models/polynomial.hpp>
#include <cairn/models/polynomial/partition_crossover.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace cairn {

/// Maximizes a polynomial of any shape by iterated tabu search (Palubeckis, 2006), a round at a time. A round
/// shakes the current point, walks from there, and keeps by partition crossover the parts that improved.
class polynomial_search {
public:
    polynomial_search(polynomial function, assignment start, random_engine random,
                      const stop_check& stop = {})
        : polynomial_search{std::make_shared<const polynomial>(std::move(function)), std::move(start), random,
                            stop} {}

    /// The same, without a copy of a large polynomial.
    polynomial_search(std::shared_ptr<const polynomial> function, assignment start, random_engine random,
                      const stop_check& stop = {})
        : function_{std::move(function)}, walker_{*function_, stop}, random_{random}, best_{std::move(start)},
          current_{best_} {
        require(function_->admits(best_), "start must have a valid value for each variable");
        stop.poll(function_->terms().size());
        best_value_ = current_value_ = value_of(best_);
    }

    /// Searches for one more round, and tells whether `best()` improved. The first round does not shake.
    /// If it is stopped, `best()` stays as it was, and the search can go on.
    bool improve(const stop_check& stop = {}) {
        if (!walking_) begin_walk(stop);
        walker_.advance(SIZE_MAX, random_, stop);
        const bool restart = restarts();
        current_ = restart ? walker_.best() : partition_crossover(*function_, current_, walker_.best(), stop);
        assignment joined = partition_crossover(*function_, best_, current_, stop);
        walking_ = false;

        const double previous = std::exchange(current_value_, value_of(current_));
        idle_rounds_ = restart || current_value_ > previous ? 0 : idle_rounds_ + 1;
        best_ = std::move(joined);
        const double record = best_value_;
        best_value_ = std::max(record, value_of(best_));
        return best_value_ > record;
    }

    /// A round on a large polynomial is long. This goes on with it, `steps` moves at a time, until they reach
    /// a
    /// better point, and returns that. With nothing, it is for `improve` to end the round.
    std::optional<assignment> preview(std::size_t steps, const stop_check& stop = {}) {
        require(steps > 0, "steps must be at least 1");
        if (!walking_) begin_walk(stop);
        while (!walker_.ended())
            if (walker_.advance(steps, random_, stop) && !walker_.ended()) return walker_.best();
        return std::nullopt;
    }

    const assignment& best() const { return best_; }
    double best_value() const { return best_value_; }

private:
    static constexpr std::size_t rounds_before_restart = 50;

    double value_of(const assignment& values) const { return (*function_)(values); }
    bool restarts() const { return idle_rounds_ >= rounds_before_restart; }

    void begin_walk(const stop_check& stop) {
        const std::size_t size = function_->size();
        assignment start = current_;
        if (rounds_++ > 0) shake(start, restarts() ? 2 * size : size >> random_.below(4), stop);
        // No one tenure suits cuts, spin glasses and clauses, so each walk draws its own.
        const std::size_t max_tenure = 8 + (size >> (2 + random_.below(4)));
        walker_.begin(start, 100 + 4 * size, max_tenure, random_, stop);
        walking_ = true;
    }

    void shake(assignment& values, std::size_t changes, const stop_check& stop) {
        for (; changes > 0; --changes) {
            stop.poll(8);
            const std::size_t variable = random_.below(values.size());
            values[variable] = static_cast<int>(random_.below(function_->sizes()[variable]));
        }
    }

    std::shared_ptr<const polynomial> function_;
    detail::tabu_walk walker_;
    random_engine random_;
    assignment best_;
    assignment current_;
    double best_value_ = 0;
    double current_value_ = 0;
    std::size_t rounds_ = 0;
    std::size_t idle_rounds_ = 0;
    bool walking_ = false;
};

} // namespace cairn
