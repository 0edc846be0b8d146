#pragma once

#include <cairn/core/recommendation.hpp>
#include <cairn/core/sorting.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/automatic/rule_reading.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Gives each turn to the member of a portfolio that is furthest behind its share of the budget. The shares
/// begin as the rules say, and then move towards the members that find new bests. All that counts is measured
/// against the length of the run so far, so a choice that stops paying is given up at any scale.
class turn_taking {
public:
    [[gnu::cold]] turn_taking(portfolio_names names, recommendation& told)
        : names_{names}, told_{told}, members_(names.members.size()) {}

    /// A member that is slow but sure. It takes the lead when half of the run has passed without a new best.
    std::optional<std::size_t> last_resort;

    /// Takes the shares from the rule that holds for these values of the features.
    [[gnu::cold]] void decide(const choice_rules& rules, std::span<const double> values,
                              const effort& spent) {
        const ruling found = read_rules(rules, names_, values);
        adopt(found.shares, found.reason);
        told_.landmarks = spent;
        told_.features.clear();
        for (std::size_t index = 0; index < values.size(); ++index)
            told_.features.push_back({std::string{names_.features[index]}, values[index]});
    }

    [[gnu::cold]] void adopt(std::span<const double> shares, std::string reason) {
        double total = 0;
        for (const double share : shares) total += share;
        told_.ranking.clear();
        for (std::size_t index = 0; index < shares.size(); ++index) {
            members_[index].share = shares[index] / total;
            if (shares[index] > 0)
                told_.ranking.push_back({index, std::string{names_.members[index]}, share(index)});
        }
        sort_stably(told_.ranking, [](const auto& a, const auto& b) { return a.preference > b.preference; });
        told_.choice = told_.ranking.front().name;
        told_.confidence = told_.ranking.front().preference;
        told_.reason = std::move(reason);
    }

    /// As it was decided.
    double share(std::size_t member) const { return members_[member].share; }

    /// Begins a turn, and says whose. `lengths` has how long each member's would be, or infinity for one that
    /// cannot go on. If none can, the first must.
    std::size_t next(std::span<const double> lengths, const effort& spent) {
        if (total_ == 0) total_ = static_cast<double>(spent.evaluations);
        std::size_t chosen = 0;
        double earliest = HUGE_VAL;
        for (std::size_t member = 0; member < members_.size(); ++member) {
            if (share(member) == 0) continue;
            const double due = members_[member].due + lengths[member] / 2 / present_share(member);
            if (due >= earliest) continue;
            earliest = due;
            chosen = member;
        }
        open_turn(told_, names_.members[chosen], spent.evaluations);
        return chosen;
    }

    /// Lets a member wait as if it had had a turn of this length.
    void delay(std::size_t member, double evaluations) {
        members_[member].due += evaluations / present_share(member);
    }

    /// Ends a turn. A new best counts for more the longer the run has gone without one.
    void charge(std::size_t member, double evaluations, bool found_best) {
        evaluations = std::max(evaluations, 1.0);
        delay(member, evaluations);
        total_ += evaluations;
        drought_ += evaluations;
        const double step = evaluations / total_, kept = std::exp(-forgetting * step);
        for (account& each : members_) {
            each.wins *= kept;
            each.exposure *= kept;
        }
        members_[member].exposure = unfused(members_[member].exposure) + step;
        if (found_best)
            members_[member].wins =
                unfused(members_[member].wins) + std::min(2 * std::exchange(drought_, 0) / total_, 1.0);
    }

private:
    struct account {
        double share = 0;
        double due = 0; ///< the length of the run at which it has had just its share
        double wins = 0, exposure = 0;
    };

    /// The rule counts as much as a turn of this share of the run.
    static constexpr double prior_exposure = 0.3;
    /// Wins and exposure halve while the run grows fourfold.
    static constexpr double forgetting = 0.5;
    static constexpr double least_share = 1e-3;

    /// The square of a member's rate of wins, with the rule's share as the prior.
    double weight(std::size_t member) const {
        const account& own = members_[member];
        const double stall = member == last_resort && drought_ > 0 ? 2 * drought_ / total_ : 0;
        const double prior = std::sqrt(own.share + unfused(stall * stall * stall));
        const double rate = (unfused(prior_exposure * prior) + own.wins) / (prior_exposure + own.exposure);
        return own.share > 0 ? unfused(rate * rate) : 0;
    }

    double present_share(std::size_t member) const {
        double sum = 0;
        for (std::size_t each = 0; each < members_.size(); ++each) sum += weight(each);
        return std::max(weight(member) / sum, least_share);
    }

    portfolio_names names_;
    recommendation& told_;
    std::vector<account> members_;
    double total_ = 0, drought_ = 0; ///< evaluations in all, and since the last new best
};

/// Tells of a stage that has the run to itself.
[[gnu::cold]] inline void begin_stage(recommendation& told, const char* name, const char* reason,
                                      const effort& spent) {
    open_turn(told, name, spent.evaluations);
    told.choice = name;
    told.confidence = 1;
    told.reason = reason;
    told.ranking = {{0, name, 1}};
}

} // namespace cairn::detail
