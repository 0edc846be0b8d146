#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/linkage_tree.hpp>
#include <cairn/policies/mixing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// Gene-pool optimal mixing (Thierens and Bosman, 2011): copies each linkage set from a random donor, and
/// keeps the copy unless it is worse. The options are those of CGOMEA (Dushatskiy et al., 2024).
template <linkage_model Model = linkage_tree>
struct optimal_mixing {
    Model model{};
    /// Look for a donor that differs on the set, where the first does not.
    bool donor_search = true;
    /// Take only donors that agree on those of the set's neighbours that have been mixed already. It
    /// applies from 32 donors up: among fewer, the neighbours are mostly chance.
    bool conditional = true;

    template <discrete_encoding Space>
    void check(const Space& space) const {
        check_settings(model, space);
    }

    std::vector<linkage_set> learn(const linkage_matrix& matrix, const stop_check& stop = {}) const {
        if constexpr (requires { model.sets(matrix, stop); })
            return model.sets(matrix, stop);
        else
            return model.sets(matrix);
    }

    template <discrete_encoding Space>
    task<> mix(oracle<Space>& cache, const std::vector<linkage_set>& sets, individual<solution_of<Space>>& x,
               population<solution_of<Space>>& donors) const {
        std::vector<int> mixed(cache.space().size());
        std::vector<std::uint32_t> conditions;
        const bool conditioned = conditional && donors.size() >= 32;
        // P3 tries small sets first. That would put every later set under all its conditions.
        const std::vector<std::size_t> order =
            conditioned ? cache.random().order(sets.size()) : smallest_first(sets, cache.random());
        const stop_check stop = detail::stop_check_for(cache.run());
        for (const std::size_t index : order) {
            const linkage_set& set = sets[index];
            // Among like donors, set after set passes with nothing new to evaluate.
            if (stop.raised(mixed.size() + donors.size())) co_await detail::end_of_run(cache.run());
            conditions.clear();
            for (const std::uint32_t neighbour : set.neighbours)
                if (conditioned && mixed[neighbour] != 0) conditions.push_back(neighbour);
            for (const std::uint32_t variable : set.variables) mixed[variable] = 1;
            const auto* donor = find_donor(set, conditions, x.solution, donors, cache.random());
            if (donor == nullptr) continue;
            auto trial =
                co_await cache.evaluate(detail::grafted(cache.space(), x.solution, set.variables, *donor));
            if (trial.score >= x.score) x = std::move(trial);
        }
    }

    friend std::string stored_name(std::type_identity<optimal_mixing> /*type*/) {
        return detail::composite_name<Model>("optimal_mixing");
    }

private:
    static std::vector<std::size_t> smallest_first(const std::vector<linkage_set>& sets,
                                                   random_engine& random) {
        const std::vector<std::size_t> order = random.order(sets.size());
        // The set's size goes above its place in the shuffle, so that a plain sort has no ties.
        std::vector<std::size_t> keys(order.size());
        for (std::size_t at = 0; at < keys.size(); ++at)
            keys[at] = sets[order[at]].variables.size() * keys.size() + at;
        std::sort(keys.begin(), keys.end());
        for (std::size_t& key : keys) key = order[key % order.size()];
        return keys;
    }

    template <class Solution>
    const Solution* find_donor(const linkage_set& set, const std::vector<std::uint32_t>& conditions,
                               const Solution& x, const population<Solution>& donors,
                               random_engine& random) const {
        // Bounded, so that the time for an evaluation does not grow with the population.
        constexpr std::size_t longest_search = 128;
        const std::size_t first = random.below(donors.size());
        const std::size_t tries = donor_search ? std::min(donors.size(), longest_search) : 1;
        for (std::size_t at = first; at < first + tries; ++at) {
            const Solution& donor = donors[at < donors.size() ? at : at - donors.size()].solution;
            if (detail::agree_on(conditions, x, donor) && !detail::agree_on(set.variables, x, donor))
                return &donor;
        }
        return nullptr;
    }
};

} // namespace cairn
