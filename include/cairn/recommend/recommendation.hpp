#pragma once

#include <cairn/core/effort.hpp>

#include <cmath>
#include <ostream>
#include <span>
#include <string>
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

/// A choice of optimizer, with its reasons.
struct recommendation {
    std::string choice{};
    double confidence = 0; ///< the choice's share of the preference
    std::string reason{};
    std::vector<ranked_optimizer> ranking{};   ///< the choice first
    std::vector<feature_influence> features{}; ///< the most influential first; none if none were measured
    effort landmarks{};                        ///< what the landmarks spent, the chosen one's included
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
    return out;
}

} // namespace cairn
