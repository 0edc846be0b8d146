#pragma once

#include <cairn/core/effort.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

struct ranked_optimizer {
    std::size_t index = 0; ///< in the portfolio
    std::string name{};
    double preference = 0; ///< from 0 to 1; all sum to 1
};

struct feature_influence {
    std::string name{};
    double value = 0;
    double typical = 0;   ///< the median in training
    double influence = 0; ///< how much less the choice would be preferred if the value were typical
};

struct optimizer_effort {
    std::string name{};
    std::int64_t evaluations = 0;
};

/// A choice of optimizer, with its reasons.
struct recommendation {
    std::string choice{};
    double confidence = 0; ///< the choice's share of the preference
    std::string reason{};
    std::vector<ranked_optimizer> ranking{};   ///< the choice first
    std::vector<feature_influence> features{}; ///< the most influential first; none if none were measured
    effort landmarks{};                        ///< what the landmarks spent, the chosen one's included
    std::vector<optimizer_effort> ran{};       ///< of a default: all that had a turn, the latest last
};

inline std::ostream& operator<<(std::ostream& out, const recommendation& advice) {
    const auto percent = [](double share) { return std::to_string(std::lround(100 * share)) + '%'; };
    out << advice.choice << " (confidence " << percent(advice.confidence) << "): " << advice.reason
        << "\n  ranking:";
    for (const auto& [index, name, preference] : advice.ranking)
        out << (index == advice.ranking.front().index ? " " : ", ") << name << ' ' << percent(preference);
    for (const auto& feature :
         std::span{advice.features}.first(std::min<std::size_t>(3, advice.features.size())))
        if (feature.influence >= 0.005)
            out << "\n  " << feature.name << " is " << feature.value << " (typically " << feature.typical
                << "), which adds " << percent(feature.influence);
    for (const optimizer_effort& each : advice.ran)
        out << (&each == advice.ran.data() ? "\n  evaluations: " : ", ") << each.name << ' '
            << each.evaluations;
    return out;
}

namespace detail {

/// The findings of an optimizer whose members take turns. The run may end in the middle of one, so the result
/// closes it.
struct turn_findings {
    cairn::recommendation recommendation{};
};

/// What the run has `spent` beyond the earlier turns goes to the member at work.
inline void close_turn(recommendation& told, std::int64_t spent) {
    for (const optimizer_effort& each : told.ran) spent -= each.evaluations;
    if (!told.ran.empty()) told.ran.back().evaluations += spent;
}

inline void open_turn(recommendation& told, std::string_view name, std::int64_t spent) {
    close_turn(told, spent);
    if (!told.ran.empty() && told.ran.back().evaluations == 0) told.ran.pop_back();
    const auto earlier = std::ranges::find(told.ran, name, &optimizer_effort::name);
    if (earlier == told.ran.end())
        told.ran.push_back({std::string{name}});
    else
        std::rotate(earlier, earlier + 1, told.ran.end());
}

} // namespace detail

} // namespace cairn
