#pragma once

#include <cairn/evaluation/oracle.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

struct change {
    std::size_t variable;
    int value;
};

/// Every change of one variable, in a random order that repeats.
template <discrete_encoding Space>
class change_cycle {
public:
    change_cycle(const Space& space, solution_of<Space> start, random_engine& random)
        : space_{&space}, start_{std::move(start)}, order_{random.order(space.size())} {
        for (const std::size_t variable : order_) {
            length_ += space.values(variable) - 1;
            rounds_ = std::max(rounds_, space.values(variable) - 1);
        }
    }

    std::size_t length() const { return length_; }

    change next(const solution_of<Space>& current) {
        for (;;) {
            const std::size_t variable = order_[step_ % order_.size()];
            const std::size_t offset = 1 + step_++ / order_.size() % rounds_;
            const std::size_t size = space_->values(variable);
            if (offset >= size) continue;
            const int first = start_[variable];
            const auto value = static_cast<int>((first + offset) % size);
            return {variable, value == static_cast<int>(current[variable]) ? first : value};
        }
    }

private:
    const Space* space_;
    solution_of<Space> start_;
    std::vector<std::size_t> order_;
    std::size_t length_ = 0;
    int rounds_ = 0;
    std::size_t step_ = 0;
};

/// Where several changes tried at once improve: the first two of them together, the first three, and so on.
template <class Space, class Individual>
std::vector<Individual> joined_changes(const Space& space, const Individual& x,
                                       const std::vector<change>& changes,
                                       const std::vector<Individual>& trials) {
    std::vector<Individual> joint;
    const Individual* last = nullptr;
    for (std::size_t index = 0; index < trials.size(); ++index) {
        if (trials[index].score <= x.score) continue;
        if (last != nullptr) {
            joint.push_back(Individual{*last});
            space.set(joint.back().solution, changes[index].variable, changes[index].value);
        }
        last = joint.empty() ? &trials[index] : &joint.back();
    }
    return joint;
}

template <class Space>
task<> climb_by_changes(oracle<Space>& cache, individual<solution_of<Space>>& x, std::size_t width,
                        bool to_the_top, bool until_constrained = false) {
    change_cycle<Space> cycle{cache.space(), x.solution, cache.random()};
    std::vector<change> changes;
    population<solution_of<Space>> trials;
    for (std::size_t left = cycle.length(); left > 0 && !(until_constrained && cache.shows_constraints());) {
        changes.clear();
        trials.assign(std::min(left, width), x);
        for (auto& trial : trials) {
            changes.push_back(cycle.next(x.solution));
            cache.space().set(trial.solution, changes.back().variable, changes.back().value);
        }
        left -= trials.size();
        co_await cache.evaluate_all(trials);
        auto joint = joined_changes(cache.space(), x, changes, trials);
        if (!joint.empty()) co_await cache.evaluate_all(joint);
        for (auto* group : {&trials, &joint})
            for (auto& trial : *group) {
                if (trial.score <= x.score) continue;
                x = std::move(trial);
                if (to_the_top) left = cycle.length();
            }
    }
}

} // namespace cairn::detail
