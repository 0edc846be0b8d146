#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/estimate.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace cairn::scheduling::detail {

/// For each budget, one over the range between the least and the most that could be spent.
inline std::vector<double> budget_scales(const mode_table& modes) {
    std::vector<double> scales;
    for (std::size_t budget = 0; budget < modes.budgets.size(); ++budget) {
        amount range = 0;
        for (ordinal job = 0; job < modes.jobs(); ++job) {
            amount least = largest::demand;
            amount most = 0;
            for (ordinal way = modes.first[job]; way < modes.first[job + 1]; ++way) {
                least = std::min(least, modes.budgets[way][budget]);
                most = std::max(most, modes.budgets[way][budget]);
            }
            range += most - least;
        }
        scales.push_back(1 / static_cast<double>(std::max<amount>(range, 1)));
    }
    return scales;
}

/// Anneals modes on the smooth estimate. Budgets enter by an augmented Lagrangian (Rockafellar, 1973),
/// whose multipliers settle at what each budget is worth.
class mode_annealer {
public:
    explicit mode_annealer(const instance& problem)
        : problem_{problem}, modes_{problem.modes()}, estimate_{problem},
          chosen_{problem.affordable().chosen}, scales_{budget_scales(modes_)},
          multipliers_(scales_.size(), 0.3), weights_(modes_.loads.size()) {}

    /// Goes on from the last result, and returns the best modes within budget or, failing that, the last
    /// ones. So that results differ, work counts for up to `variety` more or less against the paths, and each
    /// mode gets a random handicap of up to `whim` of the makespan.
    const std::vector<ordinal>& anneal(int sweeps, double variety, double whim, random_engine& random) {
        handicaps_.resize(modes_.size());
        for (double& handicap : handicaps_) handicap = whim * random.uniform();
        const auto varied = [&](double by) { return 1 + unfused(by * (unfused(2 * random.uniform()) - 1)); };
        const double common = 1.05 * varied(variety);
        for (double& weight : weights_) weight = common * varied(0.15 * variety);
        const ticks path = problem_.precedences(heading::forward).earliest_ends(modes_, chosen_, ends_);
        scale_ = std::max({1.0, static_cast<double>(path), work_bound(modes_, chosen_)});
        estimate_.rescale(scale_, weights_);
        estimate_.reset(chosen_);
        modes_.find_spare(chosen_, spare_);
        best_.clear();
        best_total_ = std::numeric_limits<double>::infinity();
        temperature_ = 0.12 / modes_.jobs();
        stiffness_ = 10;
        const double cooling = std::pow(0.35, 1.0 / sweeps);
        for (int done = 0; done < sweeps; ++done, temperature_ *= cooling) {
            sweep(10 * done >= 7 * sweeps, random);
            for (std::size_t budget = 0; budget < spare_.size(); ++budget)
                multipliers_[budget] = std::clamp(
                    multipliers_[budget] - unfused(2 * scales_[budget] * spare_[budget]), 0.0, 20.0);
        }
        for (int extra = 0; extra < 20 && best_.empty(); ++extra) {
            stiffness_ *= 1.5;
            sweep(true, random);
        }
        if (!best_.empty()) chosen_ = best_;
        return chosen_;
    }

    /// Adds what the estimate gains for a unit of each job's duration, resource's work and budget.
    void add_slopes(std::span<double> jobs, std::span<double> resources, std::span<double> budgets) {
        estimate_.reset(chosen_);
        estimate_.sweep(chosen_, [&](ordinal job) { jobs[job] += estimate_.share_of_job(); });
        for (std::size_t resource = 0; resource < resources.size(); ++resource)
            resources[resource] += estimate_.share_of_resource(resource);
        for (std::size_t budget = 0; budget < budgets.size(); ++budget)
            budgets[budget] += unfused(multipliers_[budget] * scales_[budget] * scale_);
    }

    /// How many changes of one mode have been weighed.
    std::int64_t moves() const { return moves_; }

private:
    double penalty_after(ordinal from, ordinal to) const {
        double sum = 0;
        for (std::size_t budget = 0; budget < spare_.size(); ++budget) {
            const amount over = modes_.budgets[to][budget] - modes_.budgets[from][budget] - spare_[budget];
            const double price =
                std::max(0.0, multipliers_[budget] + unfused(stiffness_ * scales_[budget] * over));
            sum += unfused(price * price);
        }
        return sum / (2 * stiffness_);
    }

    void remember() {
        if (!(estimate_.total() < best_total_) || overspent(spare_)) return;
        best_total_ = estimate_.total();
        best_ = chosen_;
    }

    void sweep(bool late, random_engine& random) {
        double penalty = penalty_after(0, 0);
        const bool copies_are_cheap = modes_.jobs() <= 1000;
        estimate_.sweep(chosen_, [&](ordinal job) {
            if (modes_.count(job) == 1) return;
            const ordinal from = chosen_[job];
            auto to = static_cast<ordinal>(modes_.first[job] + random.below(modes_.count(job) - 1));
            to += to >= from ? 1 : 0;
            ++moves_;
            const double new_penalty = penalty_after(from, to);
            const double rise =
                std::log(estimate_.total_after(from, to) / estimate_.total()) / estimate_.sharpness() +
                new_penalty - penalty + handicaps_[to] - handicaps_[from];
            const bool accepted =
                rise <= 0 || (rise < 8 * temperature_ && rise < -temperature_ * std::log(random.uniform()));
            if (!accepted) return;
            estimate_.change(from, to);
            modes_.change(chosen_[job], to, spare_);
            penalty = new_penalty;
            if (late && (copies_are_cheap || best_.empty())) remember();
        });
        if (late) remember();
    }

    const instance& problem_;
    const mode_table& modes_;
    smooth_estimate estimate_;
    std::vector<ordinal> chosen_;
    std::vector<double> scales_;
    std::vector<double> multipliers_;
    std::vector<double> weights_;
    std::vector<double> handicaps_;
    std::vector<ordinal> best_;
    std::vector<amount> spare_;
    std::vector<ticks> ends_;
    double best_total_ = 0;
    double scale_ = 1;
    double temperature_ = 0;
    double stiffness_ = 0;
    std::int64_t moves_ = 0;
};

} // namespace cairn::scheduling::detail
