#pragma once

#include <cairn/core/random.hpp>
#include <cairn/models/detail/polynomial/incremental_scores.hpp>
#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace cairn::detail {

/// The largest of many changing keys. They are kept in about √n blocks, and a block is searched only when
/// its largest key has fallen.
class block_maxima {
public:
    static constexpr std::int64_t absent = std::numeric_limits<std::int64_t>::min();

    explicit block_maxima(std::size_t count)
        : shift_{static_cast<unsigned>(std::bit_width(count)) / 2}, leaders_((count >> shift_) + 1, stale),
          maxima_(leaders_.size()), keys_(leaders_.size() << shift_, absent) {}

    void set(std::size_t index, std::int64_t key) {
        const std::size_t block = index >> shift_;
        keys_[index] = key;
        if (key > maxima_[block]) {
            maxima_[block] = key;
            leaders_[block] = index;
        } else if (leaders_[block] == index) {
            leaders_[block] = stale;
        }
    }

    std::int64_t key(std::size_t index) const { return keys_[index]; }

    /// The index of the largest key. A stale block's maximum is an upper bound, so most stay unsearched.
    std::size_t top() {
        for (;;) {
            const std::size_t block = largest(maxima_, 0, maxima_.size());
            if (leaders_[block] != stale) return leaders_[block];
            leaders_[block] = largest(keys_, block << shift_, (block + 1) << shift_);
            maxima_[block] = keys_[leaders_[block]];
        }
    }

private:
    static constexpr std::size_t stale = std::numeric_limits<std::size_t>::max();

    static std::size_t largest(const std::vector<std::int64_t>& keys, std::size_t begin, std::size_t end) {
        std::size_t leader = begin;
        std::int64_t most = keys[begin];
        for (std::size_t index = begin + 1; index < end; ++index) {
            leader = keys[index] > most ? index : leader;
            most = std::max(most, keys[index]);
        }
        return leader;
    }

    unsigned shift_;
    std::vector<std::size_t> leaders_;
    std::vector<std::int64_t> maxima_;
    std::vector<std::int64_t> keys_;
};

/// Tabu search by single changes (Glover, 1989): always make the best move, with ties broken at random, and
/// then leave that variable alone for a random number of steps.
class tabu_walk {
public:
    tabu_walk(const polynomial& function, const stop_check& stop)
        : scores_{function, stop}, moves_{function.size()} {
        grow_to(tabu_, function.size(), stop);
    }

    /// Begins a walk from `start` that ends after `patience` steps without a better point.
    void begin(const assignment& start, std::size_t patience, std::size_t max_tenure, random_engine& random,
               const stop_check& stop) {
        scores_.move_to(start, stop);
        std::ranges::fill(tabu_, 0);
        for (std::size_t variable = 0; variable < start.size(); ++variable) {
            stop.poll(8);
            rate(variable, random);
        }
        releases_.clear();
        grow_to(releases_, max_tenure + 1, stop);
        way_back_.clear();
        best_score_ = scores_.score();
        patience_ = patience;
        now_ = idle_ = 0;
    }

    bool ended() const { return idle_ >= patience_; }

    /// Takes up to `steps` more, and tells whether they found a better point.
    bool advance(std::size_t steps, random_engine& random, const stop_check& stop) {
        const std::int64_t before = best_score_;
        for (; steps > 0 && !ended(); --steps, ++idle_, now_ = (now_ + 1) % releases_.size()) {
            stop.poll(256);
            step(random);
        }
        return best_score_ > before;
    }

    /// The best point of the walk so far.
    assignment best() const {
        assignment values = scores_.values();
        for (std::size_t step = way_back_.size(); step-- > 0;)
            values[way_back_[step].variable] = way_back_[step].value;
        return values;
    }

private:
    static constexpr int tie_bits = 62 - incremental_scores::precision;

    void step(random_engine& random) {
        for (const std::size_t variable : releases_[now_]) {
            tabu_[variable] = 0;
            rate(variable, random);
        }
        releases_[now_].clear();
        const std::size_t variable = moves_.top();
        if (moves_.key(variable) == block_maxima::absent) return;
        way_back_.push_back({variable, scores_.values()[variable]});
        make_move(variable, random);
        releases_[(now_ + 1 + random.below(releases_.size() - 1)) % releases_.size()].push_back(variable);
        if (scores_.score() > best_score_) idle_ = 0;
        if (scores_.score() < best_score_) return;
        best_score_ = scores_.score();
        way_back_.clear();
    }

    void make_move(std::size_t variable, random_engine& random) {
        tabu_[variable] = 1;
        moves_.set(variable, block_maxima::absent);
        scores_.move(variable, best_other_value(variable, random), [&](std::size_t other) {
            if (tabu_[other] == 0) rate(other, random);
        });
    }

    int best_other_value(std::size_t variable, random_engine& random) const {
        const int size = scores_.sizes()[variable];
        const int current = scores_.values()[variable];
        if (size == 2) return 1 - current;
        const auto first = static_cast<int>(random.below(size));
        int best = current;
        for (int offset = 0; offset < size; ++offset) {
            const int value = (first + offset) % size;
            if (value == current) continue;
            if (best == current || scores_.gain(variable, value) > scores_.gain(variable, best)) best = value;
        }
        return best;
    }

    void rate(std::size_t variable, random_engine& random) {
        if (scores_.sizes()[variable] == 1) return;
        const std::int64_t gain = scores_.gain(variable, best_other_value(variable, random));
        moves_.set(variable, (gain << tie_bits) + static_cast<std::int64_t>(random() >> (64 - tie_bits)));
    }

    incremental_scores scores_;
    block_maxima moves_;
    std::vector<int> tabu_;
    std::vector<std::vector<std::size_t>> releases_; ///< a ring of steps, with the variables that each frees
    std::vector<literal> way_back_;
    std::int64_t best_score_ = 0;
    std::size_t patience_ = 0;
    std::size_t now_ = 0;
    std::size_t idle_ = 0;
};

} // namespace cairn::detail
