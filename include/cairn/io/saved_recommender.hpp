#pragma once

#include <cairn/io/detail/recommender_file.hpp>
#include <cairn/io/savable.hpp>
#include <cairn/recommend/recommender.hpp>
#include <cairn/recommend/scenario_recommender.hpp>
#include <cairn/recommend/scenario_training.hpp>

#include <algorithm>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

template <class Ranker>
concept savable_ranker = ranker<Ranker> && savable<Ranker>;

/// Writes a recommender as JSON. The file is replaced whole or not at all.
template <any_portfolio Portfolio, savable_ranker Ranker>
void save_recommender(const std::filesystem::path& file, const recommender<Portfolio, Ranker>& chooser) {
    detail::save_trained<Ranker>(file, chooser.trained(), "landmarks",
                                 {chooser.members().kinds(), detail::settings_of(chooser.members())});
}

template <savable_ranker Ranker>
void save_recommender(const std::filesystem::path& file, const scenario_recommender<Ranker>& chooser) {
    detail::save_trained<Ranker>(file, chooser, "a scenario", {});
}

/// Reads a recommender. Code cannot be saved, so the portfolio, the kind of selector or learner, and the
/// user's own features are given again, and must be those of training.
template <any_portfolio Portfolio, selection_method Method = default_selector>
    requires savable_ranker<ranker_for<Method>>
recommender<Portfolio, ranker_for<Method>> load_recommender(const std::filesystem::path& file,
                                                            Portfolio members, const Method& /*method*/ = {},
                                                            std::vector<custom_feature> own = {}) {
    using ranker_type = ranker_for<Method>;
    detail::stored_portfolio stored;
    auto trained =
        detail::load_trained<ranker_type, detail::landmark_advisor<ranker_type>>(file, "landmarks", stored);
    detail::expect_same(file, "the portfolio", trained.optimizers, members.names());
    detail::expect_same(file, "a portfolio of the types", stored.kinds, members.kinds());
    detail::expect_same_settings(file, members.names(), stored, detail::settings_of(members));
    const auto common = landmark_feature_names(members.names());
    const auto own_among = [&](std::vector<std::string> names) {
        names.erase(names.begin(), std::ranges::mismatch(names, common).in1);
        return names;
    };
    detail::expect_same(file, "the user's features", own_among(trained.feature_names),
                        own_among(landmark_feature_names(members.names(), own)));
    return {std::move(members), std::move(trained), std::move(own)};
}

/// Reads a recommender that was trained on a scenario.
template <selection_method Method = default_selector>
    requires savable_ranker<ranker_for<Method>>
scenario_recommender<ranker_for<Method>> load_scenario_recommender(const std::filesystem::path& file,
                                                                   const Method& /*method*/ = {}) {
    using ranker_type = ranker_for<Method>;
    detail::stored_portfolio none;
    return detail::load_trained<ranker_type, scenario_recommender<ranker_type>>(file, "a scenario", none);
}

} // namespace cairn
