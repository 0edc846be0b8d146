#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/random.hpp>
#include <cairn/core/sorting.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace cairn {

/// One division of the rows. Within a repeat, every row is tested exactly once.
struct fold {
    std::vector<std::size_t> training{};
    std::vector<std::size_t> test{};
    std::size_t repeat = 0;
};

/// How to cross-validate.
struct fold_plan {
    std::size_t folds = 10; ///< Fewer are made if there are fewer rows or groups.
    std::size_t repeats = 1;
    bool stratified = true;    ///< Whether each fold gets its share of each class.
    std::vector<int> groups{}; ///< By row. Rows of one group stay in one fold.
    std::uint64_t seed = 1;
};

/// The folds of one repeat, from the number of the fold that tests each row.
inline std::vector<fold> folds_from(const std::vector<std::size_t>& fold_of_row, std::size_t repeat = 0) {
    std::map<std::size_t, fold> by_number;
    for (const std::size_t number : fold_of_row) by_number[number].repeat = repeat;
    std::vector<fold> folds;
    for (auto& [number, division] : by_number) {
        for (std::size_t row = 0; row < fold_of_row.size(); ++row)
            (fold_of_row[row] == number ? division.test : division.training).push_back(row);
        folds.push_back(std::move(division));
    }
    return folds;
}

namespace detail {

inline std::vector<std::vector<std::size_t>> rows_by_group(std::size_t rows, const std::vector<int>& groups) {
    require(groups.empty() || groups.size() == rows, "groups must be empty or have one entry for each row");
    std::map<int, std::vector<std::size_t>> members;
    for (std::size_t row = 0; row < rows; ++row)
        members[groups.empty() ? static_cast<int>(row) : groups[row]].push_back(row);
    std::vector<std::vector<std::size_t>> listed;
    listed.reserve(members.size());
    for (auto& entry : members) listed.push_back(std::move(entry.second));
    return listed;
}

/// Gives each group in turn to the fold that has least of its classes, and at a tie to the smallest fold.
inline std::vector<std::size_t> deal_groups(const std::vector<std::vector<std::size_t>>& groups,
                                            const std::vector<int>& strata, std::size_t folds) {
    std::vector<std::size_t> fold_of_row(strata.size()), sizes(folds);
    std::vector<std::map<int, std::size_t>> held(folds);
    for (const auto& group : groups) {
        std::vector<std::pair<std::size_t, std::size_t>> crowding(folds);
        for (std::size_t number = 0; number < folds; ++number) {
            crowding[number].second = sizes[number];
            for (const std::size_t row : group) crowding[number].first += held[number][strata[row]];
        }
        const std::size_t chosen = std::ranges::min_element(crowding) - crowding.begin();
        sizes[chosen] += group.size();
        for (const std::size_t row : group) {
            fold_of_row[row] = chosen;
            ++held[chosen][strata[row]];
        }
    }
    return fold_of_row;
}

} // namespace detail

/// Repeated, stratified and grouped folds over rows with these labels.
inline std::vector<fold> make_folds(const std::vector<int>& labels, const fold_plan& plan) {
    require(plan.folds >= 2, "folds must be at least 2");
    require(plan.repeats >= 1, "repeats must be at least 1");
    auto groups = detail::rows_by_group(labels.size(), plan.groups);
    require(groups.size() >= 2, "cross-validation needs at least two rows, in different groups");
    const std::vector<int> strata = plan.stratified ? labels : std::vector<int>(labels.size());
    // Large groups go first, while there is room to even them out; single rows go class by class.
    const auto turn = [&](const auto& group) { return std::pair{-std::ssize(group), strata[group.front()]}; };

    random_engine random{plan.seed};
    std::vector<fold> folds;
    for (std::size_t repeat = 0; repeat < plan.repeats; ++repeat) {
        random.shuffle(groups);
        sort_stably(groups, [&](const auto& one, const auto& other) { return turn(one) < turn(other); });
        const auto dealt = detail::deal_groups(groups, strata, std::min(plan.folds, groups.size()));
        for (fold& division : folds_from(dealt, repeat)) folds.push_back(std::move(division));
    }
    return folds;
}

} // namespace cairn
