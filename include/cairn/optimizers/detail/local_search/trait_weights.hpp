#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/local_search/tuning.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

/// The traits that a move gives a solution and takes from it, such as "item 3 stands next to item 8".
struct trait_change {
    std::array<std::uint64_t, 6> keys{}; ///< gained and lost, in turn
    std::size_t count = 0;
    double drift = 0; ///< the doubt that each accepted move adds to them

    void exchange(std::uint64_t gained, std::uint64_t lost) {
        if (gained == lost) return;
        keys[count++] = gained;
        keys[count++] = lost;
    }
};

/// What each trait is worth, learned from the gains of moves by a Kalman filter without covariances.
class trait_weights {
public:
    struct forecast {
        double gain = 0;
        double doubt = order_tuning::unexplained;
    };

    struct entry {
        std::uint64_t key = UINT64_MAX;
        double weight = 0;
        double doubt = 1;
        std::int64_t seen = INT32_MIN; ///< by the clock
    };

    explicit trait_weights(std::size_t traits)
        : table_(std::min(std::bit_ceil(traits), order_tuning::most_traits)),
          roomy_{traits <= table_.size()} {}

    std::int64_t clock = 0; ///< counts accepted moves

    entry find(std::uint64_t key) const {
        const entry& there = table_[place_of(key)];
        return there.key == key ? there : entry{key};
    }

    void store(entry changed) {
        changed.seen = clock;
        table_[place_of(changed.key)] = changed;
    }

    forecast of(const trait_change& change) const {
        forecast sum;
        for (std::size_t index = 0; index < change.count; ++index) {
            const entry trait = find(change.keys[index]);
            sum.gain += index % 2 == 0 ? trait.weight : -trait.weight;
            sum.doubt += doubt_of(trait, change.drift);
        }
        return sum;
    }

    void learn(const trait_change& change, const forecast& foreseen, double gain) {
        for (std::size_t index = 0; index < change.count; ++index) {
            entry trait = find(change.keys[index]);
            const double doubt = doubt_of(trait, change.drift);
            const double blame = doubt / foreseen.doubt;
            trait.weight += unfused((index % 2 == 0 ? blame : -blame) * (gain - foreseen.gain));
            trait.doubt = std::max(doubt * (1 - blame), order_tuning::least_doubt);
            store(trait);
        }
    }

private:
    std::size_t place_of(std::uint64_t key) const {
        return roomy_ ? key : scramble(key) & (table_.size() - 1);
    }

    double doubt_of(const entry& trait, double drift) const {
        return std::min(trait.doubt + unfused(drift * static_cast<double>(clock - trait.seen)), 1.0);
    }

    std::vector<entry> table_;
    bool roomy_; ///< each key has a place of its own
};

} // namespace cairn::detail
