#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/core/score.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cairn::detail {

inline int generations_of_patience(std::size_t variables) {
    return 10 + static_cast<int>(std::sqrt(variables));
}

/// Notices when a population has stopped getting better, so that its evaluations can go to a new one.
class stagnation {
public:
    explicit stagnation(std::size_t variables) : patience_{generations_of_patience(variables)} {}

    /// Call once a generation. The median counts beside the best, which a lucky first draw can hold for long.
    template <solution Solution>
    bool has_set_in(const population<Solution>& ranked) {
        const score& best = ranked.front().score;
        const score& median = ranked[ranked.size() / 2].score;
        idle_ = best > best_ || median > median_ ? 0 : idle_ + 1;
        best_ = std::max(best_, best);
        median_ = std::max(median_, median);
        const bool level = best == ranked.back().score;
        return idle_ >= (level ? patience_when_level : patience_);
    }

private:
    static constexpr int patience_when_level = 5;
    int patience_;
    int idle_ = 0;
    score best_;
    score median_;
};

/// The same for several objectives, where it has long brought nothing new to its own front.
class front_stagnation {
public:
    explicit front_stagnation(std::size_t variables) : patience_{generations_of_patience(variables)} {}

    template <solution Solution>
    bool has_set_in(const population<Solution>& members) {
        ++idle_;
        for (const individual<Solution>& member : members)
            if (reached_.offer({0, member.score})) idle_ = 0;
        return idle_ >= patience_;
    }

private:
    int patience_;
    int idle_ = 0;
    archive<individual<int>> reached_{std::size_t{1} << 18U};
};

} // namespace cairn::detail
