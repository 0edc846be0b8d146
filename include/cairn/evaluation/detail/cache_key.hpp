#pragma once

#include <cairn/core/detail/hash.hpp>
#include <cairn/core/encoding.hpp>

#include <cstddef>
#include <cstdint>
#include <unordered_map>

namespace cairn::detail {

template <class Space>
concept hashable_encoding = discrete_encoding<Space> || storable<solution_of<Space>>;

/// The key that a solution is cached under. It is never 0.
template <hashable_encoding Space>
std::uint64_t cache_key([[maybe_unused]] const Space& space, const solution_of<Space>& x) {
    hasher solution;
    if constexpr (discrete_encoding<Space> && !(storable<solution_of<Space>> && requires { x.words(); }))
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            solution(static_cast<int>(x[variable]));
    else
        solution(x);
    return solution.hash();
}

/// Gives keys to solutions that cannot be hashed. It keeps them in a tree whose branches are distances
/// (Burkhard and Keller, 1973), and a key is the hash of the path.
template <encoding Space>
class key_tree {
public:
    /// 0 for a solution so deep that the distance evidently tells too few apart.
    std::uint64_t key_of(const Space& space, const solution_of<Space>& x) {
        constexpr int deepest = 1000;
        hasher path;
        path(era_);
        for (int depth = 0; depth < deepest; ++depth) {
            const auto& [key, there] = *nodes_.try_emplace(path.hash(), x).first;
            if (there == x) return key;
            path(static_cast<double>(space.distance(x, there)));
        }
        return 0;
    }

    std::size_t size() const { return nodes_.size(); }

    /// A key that is still out is never given again.
    void clear() {
        nodes_.clear();
        ++era_;
    }

private:
    std::unordered_map<std::uint64_t, solution_of<Space>> nodes_;
    std::uint64_t era_ = 0;
};

} // namespace cairn::detail
