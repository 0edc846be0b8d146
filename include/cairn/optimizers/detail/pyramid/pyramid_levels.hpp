#pragma once

#include <cairn/policies/climbers.hpp>
#include <cairn/policies/mixing.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <unordered_set>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The most variables whose linkage fits in `bytes`, with that many models alive, at 4 bytes a pair.
inline std::size_t linkage_rows(std::size_t bytes, std::size_t models) {
    return static_cast<std::size_t>(std::sqrt(static_cast<double>(bytes) / static_cast<double>(4 * models)));
}

/// About how much a member of a population takes, with the spare room of its vector and its key.
template <class Space>
std::size_t member_bytes(const Space& space) {
    constexpr bool packed = requires(const solution_of<Space>& x) { x.words(); };
    return 3 * sizeof(individual<solution_of<Space>>) + 80 +
           (packed ? space.size() / 8 : space.size() * sizeof(int));
}

/// The levels of a population pyramid, which any number of strands may grow at once.
template <class Space, class Climber, class Mixing>
class pyramid_levels {
public:
    using member = individual<solution_of<Space>>;

    pyramid_levels(oracle<Space>& cache, Climber climber, Mixing mixing, std::size_t max_bytes)
        : cache_{&cache}, climber_{std::move(climber)}, mixing_{std::move(mixing)},
          max_members_{max_bytes / 2 / member_bytes(cache.space())},
          max_rows_{linkage_rows(max_bytes / 2, 4)} {}

    /// Queues a scored solution, to be the next that climbs.
    void admit(member x) { waiting_.push_back(std::move(x)); }

    void admit_all(std::vector<member> known) {
        rank(known);
        waiting_.insert(waiting_.end(), known.rbegin(), known.rend());
    }

    /// Takes one solution up the pyramid, and returns what it reached. The space must not be exhausted.
    task<score> grow() {
        member x;
        if (waiting_.empty()) {
            x = co_await cache_->evaluate(cache_->unseen());
            if (cache_->nearly_exhausted()) co_return x.score;
        } else {
            x = std::move(waiting_.back());
            waiting_.pop_back();
        }
        co_await climber_.climb(*cache_, x, 1);
        join(0, x);
        for (std::size_t height = 0; height < height_; ++height) {
            const score before = x.score;
            if (is_stale(levels_[height])) co_await learn(levels_[height]);
            const auto model = levels_[height].model;
            co_await mixing_.mix(*cache_, *model, x, levels_[height].members);
            if (x.score > before) join(height + 1, x);
        }
        cache_->run().report({.population = seen_.size(), .best = x.score.value});
        co_return x.score;
    }

    task<> grow_to_the_end() {
        while (!cache_->exhausted()) co_await grow();
    }

private:
    static constexpr std::size_t max_height = 64;

    struct level {
        std::vector<member> members;
        std::vector<std::uint64_t> keys;
        /// Shared, since a strand may still be mixing with the model that another has replaced.
        std::shared_ptr<const mixing_model<Mixing>> model;
        std::size_t joined_since_learning = 0;
    };

    /// When memory is full, a newcomer takes the place of a random member.
    void join(std::size_t height, const member& x) {
        const std::uint64_t key = cache_key(cache_->space(), x.solution);
        if (!seen_.insert(key).second) return;
        height = std::min({height, height_, max_height - 1});
        height_ = std::max(height_, height + 1);
        level& joined = levels_[height];
        ++joined.joined_since_learning;
        if (seen_.size() <= max_members_ || joined.members.size() < 2) {
            joined.members.push_back(x);
            joined.keys.push_back(key);
            return;
        }
        const std::size_t place = cache_->random().below(joined.members.size());
        seen_.erase(std::exchange(joined.keys[place], key));
        joined.members[place] = x;
    }

    /// Learning again only when a 32nd of a level is new keeps its cost for each evaluation level.
    static bool is_stale(const level& mixed) {
        return 32 * mixed.joined_since_learning >= mixed.members.size();
    }

    task<> learn(level& mixed) {
        return interruptible(cache_->run(), [&](const stop_check& stop) {
            mixed.model = std::make_shared<const mixing_model<Mixing>>(learn_mixing(
                mixing_, measure_linkage(cache_->space(), mixed.members, max_rows_, cache_->random(), stop),
                stop));
            mixed.joined_since_learning = 0;
        });
    }

    oracle<Space>* cache_;
    Climber climber_;
    Mixing mixing_;
    std::size_t max_members_;
    std::size_t max_rows_;
    std::array<level, max_height> levels_;
    std::size_t height_ = 0;
    std::vector<member> waiting_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace cairn::detail
