#pragma once

#include <cairn/evaluation/detail/cache_key.hpp>
#include <cairn/evaluation/detail/score_cache.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace cairn::detail {

/// What the function gave for each solution. It starts afresh whenever it is full.
template <encoding Space>
class solution_memory {
public:
    using solution = solution_of<Space>;

    /// A quarter of the bytes is for whole solutions, lists of numbers, and failures.
    solution_memory(const Space& space, direction goal, std::size_t max_bytes)
        : space_{&space}, goal_{goal}, scores_{goal, max_bytes / 4 * 3}, spare_bytes_{max_bytes / 4} {}

    /// 0 if the solution cannot be remembered.
    std::uint64_t key_of(const solution& x) {
        if constexpr (hashable_encoding<Space>)
            return cache_key(*space_, x);
        else
            return tree_.key_of(*space_, x);
    }

    std::size_t size() const { return scores_.size() + failures_.size(); }
    bool has_failed(std::uint64_t key) const { return !failures_.empty() && failures_.contains(key); }
    bool holds(std::uint64_t key) const { return scores_.find(key) || has_failed(key); }

    /// Gives `x` its score, and the improved solution that the score is for. After so many `calls` in the
    /// run, a failure may be given a second chance, and then is not recalled.
    bool recall(std::uint64_t key, individual<solution>& x, std::int64_t calls) {
        if (const auto known = scores_.find(key)) {
            x.score = *known;
            if (const auto listed = listed_.empty() ? listed_.end() : listed_.find(key);
                listed != listed_.end())
                std::tie(x.score.constraints, x.score.further) = listed->second;
            if (const auto better = improved_.empty() ? improved_.end() : improved_.find(key);
                better != improved_.end())
                x.solution = better->second;
            return true;
        }
        const auto failure = failures_.empty() ? failures_.end() : failures_.find(key);
        if (failure == failures_.end()) return false;
        x.score = {.goal = goal_};
        const std::int64_t allowed = calls / failure_tuning::calls_per_second_chance +
                                     (1 + failure_tuning::retries_per_recovery) * recoveries_;
        if (calls <= 2 * failure->second || second_chances_ >= allowed) return true;
        ++second_chances_;
        failure->second = calls;
        return false;
    }

    /// `x` has the key, or is what the function made of the solution that has.
    void keep(std::uint64_t key, const individual<solution>& x, bool improved, std::int64_t calls) {
        if (key == 0) return;
        if (x.score.failed()) {
            failures_[key] = calls;
            return;
        }
        if (!failures_.empty()) recoveries_ += static_cast<std::int64_t>(failures_.erase(key));
        scores_.insert(key, x.score);
        if (improved) improved_[key] = x.solution;
        if (x.score.constraints.empty() && x.score.further.empty()) return;
        listed_[key] = {x.score.constraints, x.score.further};
        list_bytes_ = 2 * node_bytes + sizeof(double) * (x.score.constraints.size() + x.score.further.size());
    }

    /// Where nothing new is left to try, forgets the failures: once, and again for as long as that mends
    /// some.
    bool pardon() {
        if (failures_.empty() || (pardoned_ > 0 && failures_.size() >= pardoned_)) return false;
        pardoned_ = failures_.size();
        failures_.clear();
        return true;
    }

    void make_room() {
        const std::size_t solution_bytes = node_bytes + sizeof(solution) + sizeof(double) * space_->size();
        const std::size_t bytes = (improved_.size() + tree_.size()) * solution_bytes +
                                  failures_.size() * node_bytes + listed_.size() * list_bytes_;
        if (!scores_.full() && bytes < spare_bytes_) return;
        scores_.clear();
        improved_.clear();
        listed_.clear();
        failures_.clear();
        tree_.clear();
    }

private:
    static constexpr std::size_t node_bytes = 64;

    const Space* space_;
    direction goal_;
    score_cache scores_;
    std::size_t spare_bytes_;
    key_tree<Space> tree_;
    std::unordered_map<std::uint64_t, solution> improved_;
    std::unordered_map<std::uint64_t, std::pair<constraint_values, further_values>> listed_;
    std::size_t list_bytes_ = 0;
    std::unordered_map<std::uint64_t, std::int64_t> failures_; ///< the calls by which each last failed
    std::int64_t second_chances_ = 0;
    std::int64_t recoveries_ = 0;
    std::size_t pardoned_ = 0;
};

} // namespace cairn::detail
