#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/optimizers/detail/common/cutoffs.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::detail {

template <movable_encoding Space>
class hive {
public:
    using solution = solution_of<Space>;

    hive(context<Space>& run, population<solution> sources)
        : run_{run}, moves_{run.space(), 3}, sources_{std::move(sources)}, failures_(sources_.size()) {}

    const population<solution>& sources() const { return sources_; }

    /// Sends a bee to each of `visits`. It tries a neighbour, guided by another source.
    task<> forage(std::vector<std::size_t> visits) {
        population<solution> found;
        std::vector<std::size_t> kinds;
        for (const std::size_t source : visits) {
            if (stop_.raised(32 + run_.space().size())) co_await end_of_run(run_);
            const std::size_t guide =
                (source + 1 + run_.random().below(sources_.size() - 1)) % sources_.size();
            auto next = moves_.draw(sources_[source].solution, sources_[guide].solution, run_.random());
            found.push_back({std::move(next.solution), sources_[source].score});
            kinds.push_back(next.kind);
        }
        co_await challenge_all(run_, found);
        for (std::size_t bee = 0; bee < visits.size(); ++bee) {
            individual<solution>& source = sources_[visits[bee]];
            const bool better = found[bee].score > source.score;
            moves_.credit(kinds[bee], gain_over(source.score, found[bee].score));
            failures_[visits[bee]] = better ? 0 : failures_[visits[bee]] + 1;
            if (found[bee].score >= source.score) source = std::move(found[bee]);
        }
    }

    /// The onlookers' choices. The roulette goes by rank, and so works for values of any sign and size.
    std::vector<std::size_t> spin_roulette() {
        std::vector<std::size_t> ranked = run_.random().order(sources_.size());
        sort_stably(ranked,
                    [&](std::size_t a, std::size_t b) { return sources_[a].score > sources_[b].score; });
        std::vector<std::size_t> visits(sources_.size());
        for (std::size_t& source : visits) {
            const double spin = run_.random().uniform();
            source =
                ranked[static_cast<std::size_t>(spin * spin * spin * static_cast<double>(ranked.size()))];
        }
        return visits;
    }

    /// Replaces the source that has failed most, if that is more than `limit` times and it is not the best.
    task<> scout(std::int64_t limit) {
        const std::size_t best =
            std::min_element(sources_.begin(), sources_.end(), better_first{}) - sources_.begin();
        failures_[best] = 0;
        const std::size_t spent = std::max_element(failures_.begin(), failures_.end()) - failures_.begin();
        if (failures_[spent] <= limit) co_return;
        const Space& space = run_.space();
        solution x =
            kicked(space, sources_[best].solution, std::max<std::size_t>(4, space.size() / 4), run_.random());
        if (sources_[best].score.failed()) x = space.random(run_.random());
        sources_[spent] = co_await run_.evaluate(std::move(x));
        failures_[spent] = 0;
    }

private:
    context<Space>& run_;
    stop_check stop_ = stop_check_for(run_);
    neighbourhood<Space> moves_;
    population<solution> sources_;
    std::vector<std::int64_t> failures_;
};

} // namespace cairn::detail
