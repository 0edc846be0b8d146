#pragma once

#include <cairn/recommend/detail/advisor.hpp>
#include <cairn/recommend/detail/landmark_budget.hpp>

#include <cstddef>

namespace cairn::detail {

/// What training has learned, apart from the portfolio itself.
template <ranker Ranker>
struct landmark_advisor : advisor<Ranker> {
    limits each{};
    std::size_t repeats = 1;

    bool sound() const {
        return advisor<Ranker>::sound() && is_set(each) && !each.reached_by({}) && repeats >= 1 &&
               repeats <= 1000;
    }

    void fields(auto& archive) {
        advisor<Ranker>::fields(archive);
        archive("landmark_evaluations", each.evaluations);
        archive("landmark_feasible", each.feasible);
        archive("landmark_generations", each.generations);
        archive("landmark_cost", each.cost);
        archive("landmark_seconds", each.seconds);
        archive("repeats", repeats);
    }
};

} // namespace cairn::detail
