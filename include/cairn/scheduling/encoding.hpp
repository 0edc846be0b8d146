#pragma once

#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_prices.hpp>
#include <cairn/scheduling/instance.hpp>
#include <cairn/scheduling/plan.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// The encoding of a project that every optimizer shares: the product of a permutation and categories.
/// Copies are cheap. A project that is proved infeasible is refused.
class order_and_modes : public product<permutation, categories> {
public:
    using solution = plan;

    explicit order_and_modes(const project& source) : order_and_modes{instance{source}} {}
    explicit order_and_modes(instance problem)
        : product{parts_for(problem)}, problem_{std::make_shared<const instance>(std::move(problem))},
          prices_{std::make_shared<const detail::mode_prices>(*problem_)} {}

    plan random(random_engine& random) const { return product::random(random); }

    bool contains(const plan& x) const {
        const bool timed =
            x.facing == heading::timed && problem_->rules() != nullptr && x.starts.size() == problem_->jobs();
        return product::contains(x) && (x.facing <= heading::backward || timed);
    }

    const instance& problem() const { return *problem_; }
    const detail::mode_prices& prices() const { return *prices_; }
    const categories& mode_choices() const { return std::get<1>(parts()); }

    /// The project's schedule for a plan that the decoder has returned, as the best of a run is.
    schedule to_schedule(const plan& decoded) const {
        require(contains(decoded) && decoded.starts.size() == problem_->jobs(),
                "to_schedule needs a plan that has been decoded");
        const detail::mode_table& modes = problem_->modes();
        schedule timed;
        for (detail::ordinal job = 0; job < modes.jobs(); ++job) {
            const detail::ordinal mode = modes.first[job] + decoded.modes()[job];
            const ticks start = decoded.starts[job];
            timed.jobs.push_back({problem_->original_mode(mode), start * problem_->time_unit()});
            timed.makespan =
                std::max(timed.makespan, (start + modes.durations[mode]) * problem_->time_unit());
        }
        return timed;
    }

private:
    static product parts_for(const instance& problem) {
        require(!problem.infeasible(), "the project has no schedule: " + problem.why_infeasible());
        std::vector<int> counts(problem.jobs());
        for (detail::ordinal job = 0; job < problem.jobs(); ++job)
            counts[job] = static_cast<int>(problem.modes().count(job));
        return product{permutation{problem.jobs()}, categories{std::move(counts)}};
    }

    std::shared_ptr<const instance> problem_;
    std::shared_ptr<const detail::mode_prices> prices_;
};

} // namespace cairn::scheduling
