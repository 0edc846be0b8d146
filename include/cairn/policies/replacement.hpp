#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/score.hpp>
#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// Lets newcomers into a population, which comes best first and keeps its size. It may be left in any order.
template <class Replacement, class Space>
concept replacement =
    requires(const Replacement& policy, const Space& space, population<solution_of<Space>>& ranked,
             population<solution_of<Space>> newcomers,
             random_engine& random) { policy.replace(space, ranked, std::move(newcomers), random); };

namespace detail {

template <class Replacement, class Space, class Members>
void replace_by(const Replacement& policy, const Space& space, Members& ranked, Members newcomers,
                random_engine& random, const stop_check& stop) {
    if constexpr (requires { policy.replace(space, ranked, std::move(newcomers), random, stop); })
        policy.replace(space, ranked, std::move(newcomers), random, stop);
    else
        policy.replace(space, ranked, std::move(newcomers), random);
}

} // namespace detail

/// Keeps the best of old and new. A newcomer wins a tie, so that the population drifts across plateaus.
struct elitist {
    template <encoding Space>
    void replace(const Space& /*space*/, population<solution_of<Space>>& ranked,
                 population<solution_of<Space>> newcomers, random_engine& /*random*/) const {
        rank(newcomers);
        population<solution_of<Space>> merged;
        merged.reserve(ranked.size());
        auto old = ranked.begin();
        for (auto fresh = newcomers.begin(); merged.size() < ranked.size();)
            merged.push_back(
                std::move(fresh != newcomers.end() && fresh->score >= old->score ? *fresh++ : *old++));
        ranked = std::move(merged);
    }

    friend std::string stored_name(std::type_identity<elitist> /*type*/) { return "elitist"; }
};

/// Each newcomer challenges the nearest of a few random members (Harik, 1995), so that niches survive.
struct restricted_tournament {
    /// How many members are looked at: the variables or a twentieth of the population, whichever is less.
    std::optional<std::int64_t> window{};

    template <encoding Space>
    void check(const Space& /*space*/) const {
        require(window.value_or(1) >= 1, "restricted_tournament.window must be at least 1");
    }

    template <encoding Space>
    void replace(const Space& space, population<solution_of<Space>>& members,
                 population<solution_of<Space>> newcomers, random_engine& random,
                 const stop_check& stop = {}) const {
        const std::size_t looks = window ? std::min<std::size_t>(*window, members.size())
                                         : std::clamp<std::size_t>(members.size() / 20, 1, space.size());
        for (auto& newcomer : newcomers) {
            stop.poll(looks * space.size());
            std::size_t nearest = 0;
            double least = std::numeric_limits<double>::infinity();
            for (std::size_t look = 0; look < looks; ++look) {
                const std::size_t member = random.below(members.size());
                const double distance = space.distance(newcomer.solution, members[member].solution);
                if (distance < least) nearest = member;
                least = std::min(least, distance);
            }
            if (newcomer.score >= members[nearest].score) members[nearest] = std::move(newcomer);
        }
    }

    friend std::string stored_name(std::type_identity<restricted_tournament> /*type*/) {
        return "restricted_tournament";
    }
};

} // namespace cairn
