#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/score.hpp>
#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

namespace cairn {

/// How spread out a population is, which comes best first, in the encoding's own distance.
template <class Measure, class Space>
concept diversity_measure =
    requires(const Measure& diversity, const Space& space, const population<solution_of<Space>>& ranked) {
        { diversity.measure(space, ranked) } -> std::convertible_to<double>;
    };

/// The mean distance to the best member.
struct mean_distance {
    template <encoding Space>
    double measure(const Space& space, const population<solution_of<Space>>& ranked,
                   const stop_check& stop = {}) const {
        double sum = 0;
        for (const auto& member : ranked) {
            stop.poll(space.size());
            sum += space.distance(member.solution, ranked.front().solution);
        }
        return sum / static_cast<double>(ranked.size());
    }

    friend std::string stored_name(std::type_identity<mean_distance> /*type*/) { return "mean_distance"; }
};

/// The largest distance to the best member.
struct largest_distance {
    template <encoding Space>
    double measure(const Space& space, const population<solution_of<Space>>& ranked,
                   const stop_check& stop = {}) const {
        double largest = 0;
        for (const auto& member : ranked) {
            stop.poll(space.size());
            largest = std::max<double>(largest, space.distance(member.solution, ranked.front().solution));
        }
        return largest;
    }

    friend std::string stored_name(std::type_identity<largest_distance> /*type*/) {
        return "largest_distance";
    }
};

namespace detail {

template <class Measure, class Space>
double measure_by(const Measure& diversity, const Space& space, const population<solution_of<Space>>& ranked,
                  const stop_check& stop) {
    if constexpr (requires { diversity.measure(space, ranked, stop); })
        return diversity.measure(space, ranked, stop);
    else
        return diversity.measure(space, ranked);
}

/// The mean distance between random solutions: what the encoding says, or else an estimate.
/// On n bits it is the paper's n / 2, and so it carries the paper's thresholds to every encoding.
template <encoding Space>
double typical_distance(const Space& space, const stop_check& stop = {}) {
    if constexpr (requires { space.typical_distance(); }) {
        return space.typical_distance();
    } else {
        static_assert(
            !requires(Space& changing) { double(changing.typical_distance()); },
            "an encoding's member typical_distance() must be const");
        constexpr int pairs = 32;
        random_engine random;
        double sum = 0;
        for (int pair = 0; pair < pairs; ++pair) {
            stop.poll(8 * space.size());
            const solution_of<Space> first = space.random(random);
            sum += space.distance(first, space.random(random));
        }
        return sum / pairs;
    }
}

} // namespace detail

/// The diversity below which a population is mutated, as a share of the typical distance.
template <class Threshold>
concept diversity_threshold =
    requires(const Threshold& threshold, std::int64_t generation, std::size_t members) {
        { threshold.share_at(generation, members) } -> std::convertible_to<double>;
    };

/// The same in every generation.
struct static_threshold {
    double share = 1;

    double share_at(std::int64_t /*generation*/, std::size_t /*members*/) const { return share; }

    friend std::string stored_name(std::type_identity<static_threshold> /*type*/) {
        return "static_threshold";
    }
};

/// Falls as 1 - g / (g + N), at generation g of a population of N.
struct dynamic_threshold {
    double share = 1;

    double share_at(std::int64_t generation, std::size_t members) const {
        return share * static_cast<double>(members) / static_cast<double>(generation + members);
    }

    friend std::string stored_name(std::type_identity<dynamic_threshold> /*type*/) {
        return "dynamic_threshold";
    }
};

} // namespace cairn
