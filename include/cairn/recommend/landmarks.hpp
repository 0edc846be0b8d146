#pragma once

#include <cairn/recommend/executor.hpp>
#include <cairn/recommend/landmark_features.hpp>
#include <cairn/recommend/progress.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cairn {

/// How landmarks are run, and how the runs to learn from are collected.
struct landmarks {
    limits budget{}; ///< of a whole run, as the recommender will be given
    /// The budget of each landmark: evaluations, feasible solutions, generations, cost or seconds.
    /// Left out, all landmarks together take a twentieth of `budget`.
    limits each{};
    std::int64_t repeats = 1;   ///< landmarks for each optimizer; their features are averaged
    std::int64_t samples = 5;   ///< how often an instance's landmarks are taken in training, a row each time
    std::int64_t full_runs = 3; ///< for each instance and optimizer; they give the costs
    std::vector<custom_feature> features{};
    std::uint64_t seed = 1;
    std::int64_t threads = 1;
    std::filesystem::path journal{}; ///< a folder with a journal for each run, to resume from
    std::string journal_label{};     ///< names the functions; journals with another label are refused
    std::function<void(const collection_progress&)> progress{};
    cairn::executor executor{};  ///< where the runs are made; on `threads` threads if left out
    std::optional<bool> noisy{}; ///< as in `options`, for every run
};

} // namespace cairn
