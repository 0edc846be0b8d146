#pragma once

#include <cairn/optimizers/detail/bayesian_optimization/candidate_search.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/key_proposer.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/targets.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

namespace cairn::detail {

[[gnu::cold]] CAIRN_DECL key_proposer::key_proposer(std::vector<key_scale> scales, snapping snap,
                                                    surrogate_parts parts, std::size_t design, bool noisy,
                                                    random_engine& random)
    : scales_{std::move(scales)}, snap_{std::move(snap)}, parts_{std::move(parts)}, whole_{parts_.fit},
      local_{parts_.fit}, design_size_{design}, noisy_{noisy}, random_{random} {}

[[gnu::cold]] CAIRN_DECL key_proposer::~key_proposer() = default;

[[gnu::cold]] CAIRN_DECL std::vector<double> key_proposer::propose() {
    std::vector<double> keys;
    if (known_.size() + pending_.rows() < design_size_) {
        if (design_.rows() == 0) draw_design();
        keys.assign(design_.keys.end() - std::ssize(scales_), design_.keys.end());
        design_.keys.resize(design_.keys.size() - scales_.size());
        if (admit(keys)) return keys;
    } else if (known_.size() > 0) {
        keys = by_models();
        if (!keys.empty()) return keys;
    }
    // So many draws miss the last untried one of equally likely solutions once in a billion times.
    keys.resize(scales_.size());
    for (std::size_t draws = 21 * (tried_.size() + 50); draws > 0; --draws) {
        for (double& key : keys) key = random_.uniform();
        if (admit(keys)) return keys;
    }
    // Where allowed solutions are rare, they lie near those that are known.
    if (known_.size() > 0 && known_.size() + pending_.rows() < design_size_)
        if (std::vector<double> near = by_models(); !near.empty()) return near;
    return nearest_untried(std::move(keys));
}

/// Goes through the tried solutions by single changes, and so finds those that conditions make rare.
[[gnu::cold]] CAIRN_DECL std::vector<double> key_proposer::nearest_untried(std::vector<double> keys) {
    constexpr std::int64_t finest = 256;
    key_table reached{scales_, keys};
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t entry = 0; entry < reached.keys.size(); ++entry) {
        const std::size_t variable = entry % keys.size();
        const std::int64_t cells = scales_[variable].cells > 0 ? scales_[variable].cells : finest;
        for (std::int64_t cell = 0; cell < cells && !std::isnan(reached.keys[entry]); ++cell) {
            std::ranges::copy(reached.row(entry / keys.size()), keys.begin());
            keys[variable] = key_of_cell(cell, cells);
            if (admit(keys)) return keys;
            if (tried_.contains(digest(keys)) && seen.insert(digest(keys)).second) reached.add(keys);
        }
    }
    return {};
}

CAIRN_DECL void key_proposer::expect(std::span<const double> keys) {
    avoid(keys);
    pending_.add(keys);
}

CAIRN_DECL void key_proposer::settle() {
    pending_.keys.erase(pending_.keys.begin(), pending_.keys.begin() + std::ssize(scales_));
}

[[gnu::cold]] CAIRN_DECL void key_proposer::observe(std::span<const double> keys, const score& quality) {
    avoid(keys);
    known_.add(keys, quality);
    if (parts_.chooser) parts_.chooser->observe(keys, quality);
}

[[gnu::cold]] CAIRN_DECL void key_proposer::restart_if_converged() {
    for (const key_scale& scale : scales_)
        if (!converged_ || (scale.cells != 1 && !scale.continuum())) return;
    known_ = observations{scales_};
    whole_ = local_ = parts_.fit;
    converged_ = false;
}

/// Keys are rounded, since their way to a solution and back may change their last bits.
CAIRN_DECL std::uint64_t key_proposer::digest(std::span<const double> keys) {
    std::uint64_t sum = 0;
    for (const double key : keys)
        sum = scramble(sum + (std::isnan(key) ? 1 : 2 + static_cast<std::uint64_t>(key * 0x1p40)));
    return sum;
}

CAIRN_DECL bool key_proposer::admit(std::span<double> keys) const {
    return snap_(keys) && !tried_.contains(digest(keys));
}

[[gnu::cold]] CAIRN_DECL void key_proposer::draw_design() {
    design_.keys.resize(design_size_ * scales_.size());
    for (std::size_t variable = 0; variable < scales_.size(); ++variable) {
        const std::vector<std::size_t> strata = random_.order(design_size_);
        for (std::size_t row = 0; row < design_size_; ++row)
            design_.keys[row * scales_.size() + variable] =
                (static_cast<double>(strata[row]) + random_.uniform()) / static_cast<double>(design_size_);
    }
}

[[gnu::cold]] CAIRN_DECL std::vector<double> key_proposer::by_models() {
    using tuning = surrogate_tuning;
    if (parts_.chooser)
        return parts_.chooser->choose(
            pending_, [this](std::span<double> keys) { return admit(keys); }, random_);
    const auto continua = static_cast<double>(count_continua(scales_));
    if (continua > 0 && !noisy_ && known_.size() > design_size_ &&
        tried_.size() % tuning::turns_per_global != 0) {
        const trust_region region{known_};
        converged_ = region.radius < tuning::converged_radius;
        std::vector<double> keys =
            converged_ ? std::vector<double>{} : by_model(local_, region.near, 1, region.radius);
        if (!keys.empty()) return keys;
    }
    double varying = 0;
    for (const key_scale& scale : scales_) varying += scale.cells == 1 ? 0 : 1;
    const double smooth = unfused((1 - tuning::value_share) * continua / std::max(varying, 1.0));
    return by_model(whole_, known_, tuning::value_share + smooth, 1);
}

[[gnu::cold]] CAIRN_DECL std::vector<double> key_proposer::by_model(surrogate_parts::model& fit,
                                                                    const observations& known,
                                                                    double value_share, double radius) {
    std::vector<double> targets = targets_of(known, value_share);
    surrogate_parts::fitted model = fit(known.solutions(), targets, random_);
    const auto predict = [&](const key_table& rows) {
        std::vector<prediction> predictions = model(rows);
        if (predictions.size() != rows.rows())
            throw std::logic_error{"a surrogate model must give one prediction for each row"};
        return predictions;
    };
    double best = targets.front();
    if (noisy_) {
        // The best draw is a lucky one, and so no mark to beat.
        const std::vector<prediction> smoothed = predict(known.solutions());
        std::size_t top = 0;
        for (std::size_t row = 1; row < smoothed.size(); ++row)
            top = smoothed[row].mean > smoothed[top].mean ? row : top;
        best = smoothed[top].mean;
        favourite_.assign(known.solutions().row(top).begin(), known.solutions().row(top).end());
    }
    if (pending_.rows() > 0) {
        // Those still out are believed to get what is predicted (Ginsbourger, Le Riche and Carraro, 2010).
        key_table believed = known.solutions();
        const std::vector<prediction> expected = predict(pending_);
        for (std::size_t row = pending_.rows() - std::min(pending_.rows(), surrogate_tuning::most_believed);
             row < pending_.rows(); ++row) {
            believed.add(pending_.row(row));
            targets.push_back(expected[row].mean);
            best = std::max(best, expected[row].mean);
        }
        model = surrogate_parts::model{fit}(believed, targets, random_);
    }
    const candidate_search::valuation worth = [&](const key_table& rows) {
        std::vector<double> worths;
        for (const prediction& expected : predict(rows))
            worths.push_back(std::fmax(parts_.worth(expected, best), -HUGE_VAL));
        return worths;
    };
    const candidate_search::filter untried = [this](std::span<double> keys) { return admit(keys); };
    return candidate_search{known.solutions(), radius, untried, worth, random_}.best();
}

} // namespace cairn::detail
