#pragma once

#include <cairn/encodings/permutation.hpp>
#include <cairn/optimizers/detail/common/move_selector.hpp>
#include <cairn/optimizers/detail/common/running_mean.hpp>
#include <cairn/optimizers/detail/local_search/trait_weights.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

/// Proposes the moves of an order that are likely to gain. It foresees a swap by the positions of its items,
/// a reversal by the links that it cuts and makes, and a shift by the item's zone or by its links. The kind
/// that changes the value least suits the problem best, and so is tried most.
class order_moves {
public:
    using order = std::vector<int>;
    using tuning = order_tuning;

    enum kind : std::size_t { swap, reversal, shift, relink, kinds };

    struct move {
        std::size_t how = swap, from = 0, to = 0;
    };

    /// A move as it met one order.
    struct made {
        std::size_t how = swap;
        std::array<std::size_t, 2> items{};
        std::uint64_t key = 0;
        trait_change change{};
    };

    explicit order_moves(const permutation& space)
        : size_{space.size()}, weights_{(tables + kinds) * size_ * size_}, item_errors_(kinds * size_),
          yields_{std::vector<double>(kinds, 1)} {}

    /// The most promising of a few random moves of one kind.
    move choose(const order& x, random_engine& random) {
        const std::size_t how = choose_kind(random);
        move best;
        double highest = -HUGE_VAL;
        for (int candidate = 0; candidate < tuning::candidates; ++candidate) {
            const move drawn = draw(how, random);
            const double hope = promise(describe(drawn, x));
            if (candidate > 0 && hope <= highest) continue;
            best = drawn;
            highest = hope;
        }
        return best;
    }

    made make(const move& chosen, order& x) {
        const made described = describe(chosen, x);
        weights_.store({described.key});
        apply(chosen, x);
        return described;
    }

    /// `gain` is not finite if a failure or a constraint decided. It then counts as a large one.
    void hear(const made& tried, double gain, bool is_new) {
        const auto foreseen = weights_.of(tried.change);
        if (!(std::abs(gain) < 1e150)) gain = std::copysign(2 * effects_[tried.how].value, gain);
        const double error = (gain - foreseen.gain) * (gain - foreseen.gain) / foreseen.doubt;
        errors_[tried.how].add(error, local_search_tuning::forgetting);
        for (const std::size_t item : tried.items)
            item_errors_[tried.how * size_ + item].add(error, 1 / tuning::item_memory);
        weights_.learn(tried.change, foreseen, gain);
        if (!is_new) return;
        effects_[tried.how].add(std::abs(gain), local_search_tuning::forgetting);
        yields_.credit(tried.how, gain);
    }

    void note_accepted() { ++weights_.clock; }

    void kick(order& x, std::size_t moves, random_engine& random) {
        kicked_ = true;
        const std::size_t how = choose_kind(random);
        for (std::size_t left = moves; left > 0; --left) apply(draw(how, random), x);
        weights_.clock += static_cast<std::int64_t>(moves);
    }

    /// How much a move of this kind changes the value, as a share of what the three plain kinds do together.
    double effect_share(kind how) const {
        const double all = effects_[swap].value + effects_[reversal].value + effects_[shift].value;
        return all > 0 ? effects_[how].value / all : 0;
    }

private:
    enum table : std::size_t { positions, links, coarse_zones, fine_zones };
    static constexpr std::size_t tables = fine_zones + 1;

    /// A shift is foreseen by its links only after the first descent, which that would slow down.
    std::size_t choose_kind(random_engine& random) const {
        const std::size_t open = kicked_ ? kinds : relink;
        double least = HUGE_VAL, total = 0;
        for (std::size_t how = 0; how < open; ++how) {
            if (errors_[how].count < tuning::first_tries) return how;
            if (effects_[how].value > 0) least = std::min(least, effects_[how].value);
        }
        std::array<double, kinds> shares{};
        for (std::size_t how = 0; how < open; ++how) {
            double fit = effects_[how].value > 0 ? least / effects_[how].value : 1;
            for (int squared = 0; squared < 3; ++squared) fit *= fit;
            total += shares[how] = unfused(fit * yields_.shares()[how]);
        }
        for (std::size_t how = 0; how < open; ++how) shares[how] += unfused(tuning::least_share * total);
        return random.weighted(shares);
    }

    move draw(std::size_t how, random_engine& random) const {
        const std::size_t from = random.below(size_), to = (from + 1 + random.below(size_ - 1)) % size_;
        return how == reversal ? move{how, std::min(from, to), std::max(from, to)} : move{how, from, to};
    }

    static void apply(const move& chosen, order& x) {
        constexpr std::array<rearrangement, kinds> as{rearrangement::swap, rearrangement::reverse,
                                                      rearrangement::shift, rearrangement::shift};
        random_engine unused;
        reorderer{x, unused}.apply(as[chosen.how], chosen.from, chosen.to);
    }

    std::uint64_t key(std::size_t group, std::size_t one, std::size_t other) const {
        return (group * size_ + one) * size_ + other;
    }

    made describe(const move& chosen, const order& x) const {
        const auto [how, from, to] = chosen;
        const auto before = [&](std::size_t at) -> std::size_t { return x[at == 0 ? size_ - 1 : at - 1]; };
        const auto after = [&](std::size_t at) -> std::size_t { return x[at + 1 == size_ ? 0 : at + 1]; };
        const auto link = [&](std::size_t one, std::size_t other) {
            return key(links, std::min(one, other), std::max(one, other));
        };
        const std::size_t a = x[from], b = x[to];
        const bool carries = how == shift || how == relink;
        made described{
            how, {a, carries ? a : b}, carries || a < b ? key(tables + how, a, b) : key(tables + how, b, a)};
        trait_change& change = described.change;
        if (how == swap) {
            change.exchange(key(positions, a, to), key(positions, a, from));
            change.exchange(key(positions, b, from), key(positions, b, to));
        } else if (how == reversal) {
            change.exchange(link(before(from), b), link(before(from), a));
            change.exchange(link(a, after(to)), link(b, after(to)));
        } else if (how == shift) {
            for (const table zoned : {coarse_zones, fine_zones}) {
                const std::size_t zones =
                    std::min(zoned == fine_zones ? tuning::fine_zones : tuning::coarse_zones, size_);
                change.exchange(key(zoned, a, to * zones / size_), key(zoned, a, from * zones / size_));
            }
        } else {
            const std::size_t left = to > from ? b : before(to), right = to > from ? after(to) : b;
            change.exchange(link(before(from), after(from)), link(before(from), a));
            change.exchange(link(left, a), link(a, after(from)));
            change.exchange(link(a, right), link(left, right));
        }
        constexpr std::array drifts{tuning::position_drift, tuning::link_drift, tuning::zone_drift,
                                    tuning::link_drift};
        change.drift = drifts[how] / static_cast<double>(size_);
        return described;
    }

    /// Moves that have lately failed come last, the latest last of all.
    double promise(const made& described) const {
        constexpr double resting = -1e200;
        const auto foreseen = weights_.of(described.change);
        const auto age = static_cast<double>(weights_.clock - weights_.find(described.key).seen);
        if (age == 0 || (foreseen.gain <= 0 && age <= tuning::rest * static_cast<double>(size_)))
            return resting / (age + 1);
        double variance = 0;
        for (const std::size_t item : described.items) {
            const running_mean& own = item_errors_[described.how * size_ + item];
            const double count = std::min(own.count, tuning::item_memory);
            variance +=
                (unfused(count * own.value) + unfused(tuning::usual_errors * errors_[described.how].value)) /
                (count + tuning::usual_errors) / 2;
        }
        return foreseen.gain + unfused(tuning::optimism * std::sqrt(foreseen.doubt * variance));
    }

    std::size_t size_;
    trait_weights weights_;                     ///< and when each move was last made
    std::array<running_mean, kinds> errors_{};  ///< squared, for a doubt of 1
    std::vector<running_mean> item_errors_;     ///< the same, by kind and item
    std::array<running_mean, kinds> effects_{}; ///< on the value, either way
    move_selector yields_;
    bool kicked_ = false;
};

} // namespace cairn::detail
