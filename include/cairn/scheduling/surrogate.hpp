#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/scheduling/mode_table.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace cairn::scheduling::detail {

/// The budgets, weighted and added into one that every affordable choice of modes also meets (Glover,
/// Operations Research 16, 1968). Weights grow on whichever budget the cheapest modes overspend, so that
/// the sum is about as tight as the linear relaxation. All is in integers, so it proves what it says.
class surrogate_budget {
public:
    __extension__ using cost = __int128;

    explicit surrogate_budget(const mode_table& modes) : modes_{modes}, weights_(modes.budgets.size()) {
        const auto& capacities = modes.budgets.capacities;
        std::vector<double> shares(capacities.size(), 1.0);
        std::vector<cost> tightest = weights_;
        double least_room = std::numeric_limits<double>::infinity();
        std::vector<amount> spare;
        const int rounds = std::clamp<int>(20'000'000 / (modes.budgets.demands.size() + 1), 4, 60);
        for (int round = 0; round < rounds; ++round) {
            const double total = weigh(shares);
            modes.find_spare(cheapest(), spare);
            const double room = static_cast<double>(cost_of(spare.data())) / total;
            if (room < least_room) {
                least_room = room;
                tightest = weights_;
            }
            for (std::size_t budget = 0; budget < shares.size(); ++budget) {
                const double left = static_cast<double>(spare[budget]) / (capacities[budget] + 1.0);
                shares[budget] *= std::exp(unfused(-std::clamp(8 * left, -1.0, 1.0) * 3 / (round + 3)));
            }
        }
        weights_ = tightest;
    }

    /// The weighted sum of one amount for each budget.
    cost cost_of(const amount* amounts) const {
        cost sum = 0;
        for (std::size_t budget = 0; budget < weights_.size(); ++budget)
            sum += weights_[budget] * amounts[budget];
        return sum;
    }

    std::vector<ordinal> cheapest() const {
        std::vector<ordinal> chosen(modes_.shortest().begin(), modes_.shortest().end());
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            for (ordinal way = chosen[job] + 1; way < modes_.first[job + 1]; ++way)
                if (cost_of(modes_.budgets[way]) < cost_of(modes_.budgets[chosen[job]])) chosen[job] = way;
        return chosen;
    }

private:
    /// Scales each budget to about 2^80 times its share, and returns the sum of the shares.
    double weigh(const std::vector<double>& shares) {
        const double largest = shares.empty() ? 1 : std::ranges::max(shares);
        double total = 0;
        for (std::size_t budget = 0; budget < shares.size(); ++budget) {
            const double share = shares[budget] / largest;
            weights_[budget] = static_cast<cost>(0x1p80 * share / (modes_.budgets.capacities[budget] + 1.0));
            total += share;
        }
        return total;
    }

    const mode_table& modes_;
    std::vector<cost> weights_;
};

} // namespace cairn::scheduling::detail
