#pragma once

#include <cairn/optimize.hpp>

#include <cstddef>
#include <utility>
#include <vector>

// Small parts with plain behaviour, for testing what surrounds them.
namespace toy {

inline constexpr auto ones = [](const auto& x) {
    double sum = 0;
    for (std::size_t variable = 0; variable < x.size(); ++variable) sum += x[variable];
    return sum;
};

/// Evaluates random solutions, fifty to a generation.
struct sampler {
    template <cairn::encoding Space>
    cairn::task<> search(cairn::context<Space>& run) const {
        for (;;) {
            std::vector<cairn::solution_of<Space>> drawn(50);
            for (auto& x : drawn) x = run.space().random(run.random());
            const auto members = co_await run.evaluate_all(std::move(drawn));
            run.report(cairn::report_on(members));
        }
    }
};

/// Climbs from one shared solution in as many strands as the batch has room for. Each candidate depends on
/// the outcomes before it and on the progress, so any disorder in the run loop changes its path.
struct climber {
    int stride = 1;

    template <cairn::movable_encoding Space>
    cairn::task<> search(cairn::context<Space>& run) const {
        auto leader = co_await run.evaluate(run.space().random(run.random()));
        std::vector<cairn::task<>> strands;
        while (strands.size() < run.batch()) strands.push_back(climb(run, leader));
        co_await cairn::together(std::move(strands));
    }

    template <cairn::movable_encoding Space>
    cairn::task<> climb(cairn::context<Space>& run,
                        cairn::individual<cairn::solution_of<Space>>& leader) const {
        for (;;) {
            auto x = leader.solution;
            for (int move = run.progress() < 0.3 ? -2 : 0; move < stride; ++move)
                run.space().perturb(x, run.random().below(x.size()), run.random());
            const auto tried = co_await run.evaluate(std::move(x), leader.score);
            if (tried.score >= leader.score) leader = tried;
        }
    }
};

/// An observer that notes every solution evaluated.
template <cairn::solution Solution>
auto recorder(std::vector<Solution>& seen) {
    return cairn::each_evaluation{[&seen](const auto& event) { seen.push_back(event.solution); }};
}

} // namespace toy
