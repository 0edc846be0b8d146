#pragma once

#include <cairn/cairn.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace fronts {

/// Values without their solutions.
using points = cairn::population<int>;

/// What a hypervolume is taken from, and what the whole front has.
struct yardstick {
    std::vector<double> reference{};
    double volume = 0;

    /// From a tenth of each range beyond the front's worst values.
    static yardstick of(const points& all) {
        const cairn::pareto_front front{all};
        yardstick made;
        for (std::size_t objective = 0; objective < front.directions().size(); ++objective) {
            const auto [worst, best] = std::ranges::minmax(front, {}, [&](const auto& member) {
                return (front.directions()[objective] == cairn::direction::maximize ? 1 : -1) *
                       member.values[objective];
            });
            made.reference.push_back(1.1 * worst.values[objective] - 0.1 * best.values[objective]);
        }
        made.volume = front.hypervolume(made.reference);
        return made;
    }

    double share(const points& found) const {
        return cairn::pareto_front{found}.hypervolume(reference) / volume;
    }
};

struct run_record {
    points front{};
    std::int64_t last_gain = 0; ///< the evaluation at which the front last changed
};

/// One instance.
struct problem {
    std::function<run_record(bool by_nsga2, const cairn::options&)> solve;
    points exact{};    ///< its front, where that is finite and known
    yardstick known{}; ///< where that is known
};

struct family {
    std::string name;
    std::function<problem(std::uint64_t seed)> make;
};

inline cairn::score score_of(const std::vector<double>& values, cairn::direction goal) {
    return {.value = values[0], .goal = goal, .further = std::vector(values.begin() + 1, values.end())};
}

template <cairn::encoding Space>
using objectives = std::function<cairn::subject_to<std::vector<double>>(const cairn::solution_of<Space>&)>;

template <cairn::movable_encoding Space>
problem problem_on(Space space, cairn::direction goal, objectives<Space> function) {
    return {[=](bool by_nsga2, const cairn::options& options) {
        run_record record;
        const auto solve = [&](auto method) {
            const cairn::each_improvement watcher{
                [&](const auto& event) { record.last_gain = event.spent.evaluations; }};
            const auto result = cairn::make_run(goal, space, method, options, watcher).finish(function);
            for (const auto& member : result.front)
                if (member.violation == 0) record.front.push_back({0, score_of(member.values, goal)});
        };
        by_nsga2 ? solve(cairn::nsga2{}) : solve(cairn::pareto_search{});
        return record;
    }};
}

} // namespace fronts
