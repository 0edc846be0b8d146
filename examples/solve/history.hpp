#pragma once

#include <cairn/core/observer.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace example {

/// An observer that keeps what the report draws.
class history {
public:
    std::vector<std::pair<double, double>> records; ///< evaluations, and the best feasible value by then
    std::vector<cairn::generation_event> generations;

    template <cairn::solution Solution>
    void on_evaluation(const cairn::evaluation_event<Solution>& event) {
        if (!event.improved || !event.score.feasible()) return;
        if (!records.empty()) records.emplace_back(event.spent.evaluations, records.back().second);
        records.emplace_back(event.spent.evaluations, event.score.value);
    }

    /// A long run keeps every second generation, then every fourth, so that the page stays small.
    void on_generation(const cairn::generation_event& event) {
        if (event.spent.generations % stride_ == 0) generations.push_back(event);
        if (generations.size() < 1000) return;
        stride_ *= 2;
        std::erase_if(generations,
                      [this](const auto& kept) { return kept.spent.generations % stride_ != 0; });
    }

    void on_stop(const cairn::stop_event& event) {
        if (!records.empty()) records.emplace_back(event.spent.evaluations, records.back().second);
    }

private:
    int stride_ = 1;
};

} // namespace example
