#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/encodings/detail/item_pool.hpp>
#include <cairn/optimizers/ant_step.hpp>
#include <cairn/optimizers/detail/ant_colony/pheromone_trails.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::detail {

/// What an ant takes the trails of an order to mean.
enum class trail_reading : std::size_t { position, precedence, successor, neighbour };
inline constexpr std::size_t trail_readings = 4;

struct ant_settings {
    const ant_heuristic& heuristic;
    double heuristic_exponent;
    double local_decay;
    double exploitation_in_orders; ///< the chance of taking the most attractive step
    double exploitation_in_choices;
    trail_reading reading;
};

/// Builds one solution by the pseudo-random proportional rule, and weakens the trails that it uses.
class ant final : public solution_builder {
public:
    ant(ant_trails& trails, const ant_settings& settings, random_engine& random, const stop_check& stop)
        : trails_{trails}, settings_{settings}, random_{random}, stop_{stop} {}

    int choose(int /*value*/, int low, int high) override {
        const auto count = static_cast<std::size_t>(std::int64_t{high} - low + 1);
        require(!settings_.heuristic || count <= 10'000'000,
                "a heuristic needs at most 10000000 values a variable");
        in_reach_.clear();
        for (pheromone& mark : trails_.on_value[variable_])
            in_reach_.push_back({static_cast<std::size_t>(std::int64_t{mark.value} - low), &mark});
        const auto value_of = [&](std::size_t option) {
            return static_cast<int>(low + static_cast<std::int64_t>(option));
        };
        return value_of(decide(count, settings_.exploitation_in_choices, -1, value_of));
    }

    void arrange(std::span<int> items) override {
        open_ = item_pool{items.size()};
        const std::size_t first = variable_;
        due_ = first;
        int previous = -1;
        for (int& item : items) {
            gather_order_marks(first, items.size(), previous);
            const std::size_t taken = decide(open_.size(), settings_.exploitation_in_orders, previous,
                                             [&](std::size_t option) { return open_[option]; });
            previous = item = open_.take(taken);
        }
    }

private:
    struct marked_option {
        std::size_t option;
        pheromone* mark;
    };

    void gather_marks(trail& row) {
        for (pheromone& mark : row)
            if (open_.holds(mark.value)) in_reach_.push_back({open_.place_of(mark.value), &mark});
    }

    void gather_order_marks(std::size_t first, std::size_t count, int previous) {
        in_reach_.clear();
        if (settings_.reading == trail_reading::precedence) {
            // The earliest position whose items are still to be placed.
            for (; due_ < first + count; ++due_) {
                gather_marks(trails_.on_value[due_]);
                if (!in_reach_.empty()) return;
            }
        } else if (settings_.reading == trail_reading::position ||
                   (settings_.reading == trail_reading::successor && previous < 0)) {
            gather_marks(trails_.on_value[variable_]);
        } else if (previous >= 0) {
            gather_marks(trails_.on_next[first + previous]);
            if (settings_.reading == trail_reading::neighbour)
                gather_marks(trails_.on_previous[first + previous]);
        }
    }

    template <class ValueOf>
    std::size_t decide(std::size_t count, double exploitation_rate, int previous, ValueOf value_of) {
        stop_.poll(8 + (settings_.heuristic ? 4 * count : 0));
        const bool greedy = random_.chance(exploitation_rate);
        const std::size_t taken = settings_.heuristic ? by_heuristic(count, greedy, previous, value_of)
                                                      : by_pheromone(count, greedy);
        for (const auto& [option, mark] : in_reach_)
            if (option == taken) mark->excess = unfused(mark->excess * (1 - settings_.local_decay));
        ++variable_;
        return taken;
    }

    /// Looks at the marked options only: the others are all alike.
    std::size_t by_pheromone(std::size_t count, bool greedy) {
        if (in_reach_.empty()) return random_.below(count);
        weights_.clear();
        for (const marked_option& each : in_reach_) weights_.push_back(each.mark->excess);
        if (greedy) return in_reach_[heaviest()].option;
        weights_.push_back(static_cast<double>(count));
        const std::size_t drawn = random_.weighted(weights_);
        return drawn < in_reach_.size() ? in_reach_[drawn].option : random_.below(count);
    }

    template <class ValueOf>
    std::size_t by_heuristic(std::size_t count, bool greedy, int previous, ValueOf value_of) {
        weights_.assign(count, 1);
        for (const auto& [option, mark] : in_reach_) weights_[option] += mark->excess;
        for (std::size_t option = 0; option < count; ++option) {
            double appeal = settings_.heuristic({variable_, value_of(option), previous});
            require(appeal >= 0, "heuristic must return a number that is at least 0");
            if (settings_.heuristic_exponent != 1) appeal = std::pow(appeal, settings_.heuristic_exponent);
            weights_[option] *= std::min(appeal, 1e200);
        }
        return greedy ? heaviest() : random_.weighted(weights_);
    }

    /// The index of the largest weight, and a random one of equals.
    std::size_t heaviest() {
        std::size_t best = 0;
        for (std::size_t index = 1, equals = 1; index < weights_.size(); ++index) {
            if (weights_[index] < weights_[best]) continue;
            equals = weights_[index] > weights_[best] ? 1 : equals + 1;
            if (equals == 1 || random_.below(equals) == 0) best = index;
        }
        return best;
    }

    ant_trails& trails_;
    ant_settings settings_;
    random_engine& random_;
    const stop_check& stop_;
    std::size_t variable_ = 0;
    std::size_t due_ = 0;
    item_pool open_{0};
    std::vector<marked_option> in_reach_;
    std::vector<double> weights_;
};

} // namespace cairn::detail
