#pragma once

#include <cairn/models/incremental_linkage.hpp>
#include <cairn/policies/mixing.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// The mixing of DSMGA-II (Hsu and Yu, 2015). Restricted mixing changes every variable of a growing linkage
/// set, for as long as some donor differs on all of it, and stops at the first change that is no worse.
/// Back mixing then offers that pattern to every donor.
struct restricted_mixing {
    bool back_mixing = true;

    linkage_matrix learn(linkage_matrix matrix) const { return matrix; }

    template <discrete_encoding Space>
    task<> mix(oracle<Space>& cache, const linkage_matrix& matrix, individual<solution_of<Space>>& x,
               population<solution_of<Space>>& donors) const {
        if (matrix.size() == 0) co_return;
        constexpr std::size_t variables_per_try = 50;
        for (std::size_t tries = std::max<std::size_t>(1, matrix.size() / variables_per_try); tries > 0;
             --tries) {
            const std::vector<std::size_t> taken = co_await restrict(cache, matrix, x, donors);
            if (back_mixing && !taken.empty()) co_await mix_back(cache, taken, x.solution, donors);
        }
    }

    friend std::string stored_name(std::type_identity<restricted_mixing> /*type*/) {
        return "restricted_mixing";
    }

private:
    /// Returns the variables that it changed.
    template <class Space>
    static task<std::vector<std::size_t>> restrict(oracle<Space>& cache, const linkage_matrix& matrix,
                                                   individual<solution_of<Space>>& x,
                                                   const population<solution_of<Space>>& donors) {
        incremental_linkage_set set{matrix, cache.random().below(matrix.size())};
        std::vector<std::size_t> suppliers(donors.size());
        std::iota(suppliers.begin(), suppliers.end(), std::size_t{0});
        std::rotate(suppliers.begin(), suppliers.begin() + cache.random().below(donors.size()),
                    suppliers.end());
        const stop_check stop = detail::stop_check_for(cache.run());
        while (set.variables().size() < std::min(matrix.size(), (cache.space().size() + 1) / 2)) {
            if (stop.raised(cache.space().size() + donors.size())) co_await detail::end_of_run(cache.run());
            const std::size_t added = set.grow();
            std::erase_if(suppliers, [&](std::size_t each) {
                return donors[each].solution[added] == x.solution[added];
            });
            if (suppliers.empty()) break;
            auto changed =
                detail::grafted(cache.space(), x.solution, set.variables(), donors[suppliers[0]].solution);
            auto trial = co_await cache.evaluate(std::move(changed));
            if (trial.score < x.score) continue;
            if (trial.score == x.score && holds(donors, trial)) break;
            x = std::move(trial);
            co_return set.variables();
        }
        co_return std::vector<std::size_t>{};
    }

    template <class Individual>
    static bool holds(const std::vector<Individual>& members, const Individual& x) {
        return std::ranges::any_of(members,
                                   [&](const Individual& each) { return each.solution == x.solution; });
    }

    /// Ties are taken only if the pattern improves nobody: then the population is on a plateau.
    template <class Space>
    static task<> mix_back(oracle<Space>& cache, const std::vector<std::size_t>& variables,
                           const solution_of<Space>& pattern, population<solution_of<Space>>& members) {
        std::vector<std::size_t> receivers;
        population<solution_of<Space>> trials;
        for (std::size_t member = 0; member < members.size(); ++member) {
            if (detail::agree_on(variables, pattern, members[member].solution)) continue;
            receivers.push_back(member);
            trials.push_back({detail::grafted(cache.space(), members[member].solution, variables, pattern)});
        }
        co_await cache.evaluate_all(trials);
        bool plateau = true;
        for (std::size_t at = 0; at < trials.size(); ++at)
            plateau = plateau && trials[at].score <= members[receivers[at]].score;
        for (std::size_t at = 0; at < trials.size(); ++at) {
            auto& receiver = members[receivers[at]];
            if (trials[at].score > receiver.score || (plateau && trials[at].score == receiver.score))
                receiver = std::move(trials[at]);
        }
    }
};

} // namespace cairn
