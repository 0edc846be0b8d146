#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/detail/search/smooth_estimate.hpp>
#include <cairn/scheduling/detail/search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace cairn::scheduling::detail {

/// For each nonrenewable resource, one over the range between the least and the most that could be spent.
inline std::vector<double> nonrenewable_scales(const mode_table& modes) {
    std::vector<double> scales;
    for (std::size_t resource = 0; resource < modes.nonrenewables.size(); ++resource) {
        amount range = 0;
        for (ordinal job = 0; job < modes.jobs(); ++job) {
            amount least = largest::demand;
            amount most = 0;
            for (ordinal mode = modes.first[job]; mode < modes.first[job + 1]; ++mode) {
                least = std::min(least, modes.nonrenewables[mode][resource]);
                most = std::max(most, modes.nonrenewables[mode][resource]);
            }
            range += most - least;
        }
        scales.push_back(1 / static_cast<double>(std::max<amount>(range, 1)));
    }
    return scales;
}

/// Anneals modes on the smooth estimate. Nonrenewable resources enter by an augmented Lagrangian
/// (Rockafellar, 1973), whose multipliers settle at what each nonrenewable resource is worth.
class mode_annealer {
public:
    using tuning = mode_annealing_tuning;

    explicit mode_annealer(const instance& problem)
        : problem_{problem}, modes_{problem.modes()}, estimate_{problem},
          chosen_{problem.affordable().chosen}, scales_{nonrenewable_scales(modes_)},
          multipliers_(scales_.size(), tuning::first_multiplier), weights_(modes_.loads.size()) {}

    /// Goes on from the last result, and returns the best affordable modes or, failing that, the last
    /// ones. So that results differ, work counts for up to `variety` more or less against the paths, and each
    /// mode gets a random handicap of up to `perturbation` of the makespan.
    const std::vector<ordinal>& anneal(int sweeps, double variety, double perturbation, random_engine& random,
                                       const stop_check& stop = {}) {
        handicaps_.resize(modes_.size());
        for (double& handicap : handicaps_) handicap = perturbation * random.uniform();
        const auto varied = [&](double by) { return 1 + unfused(by * (unfused(2 * random.uniform()) - 1)); };
        const double common = tuning::work_weight * varied(variety);
        for (double& weight : weights_) weight = common * varied(tuning::resource_variety * variety);
        const ticks path = problem_.precedences(heading::forward).earliest_ends(modes_, chosen_, ends_);
        scale_ = std::max({1.0, static_cast<double>(path), work_bound(modes_, chosen_)});
        estimate_.rescale(scale_, weights_);
        estimate_.reset(chosen_);
        modes_.find_spare(chosen_, spare_);
        best_.clear();
        best_total_ = std::numeric_limits<double>::infinity();
        temperature_ = tuning::first_temperature / modes_.jobs();
        stiffness_ = tuning::stiffness;
        const double cooling = std::pow(tuning::cooling, 1.0 / sweeps);
        for (int done = 0; done < sweeps && !stop.raised(32 * modes_.jobs());
             ++done, temperature_ *= cooling) {
            sweep(10 * done >= tuning::late_tenths * sweeps, random);
            for (std::size_t resource = 0; resource < spare_.size(); ++resource)
                multipliers_[resource] =
                    std::clamp(multipliers_[resource] -
                                   unfused(tuning::multiplier_step * scales_[resource] * spare_[resource]),
                               0.0, tuning::largest_multiplier);
        }
        for (int extra = 0; extra < tuning::extra_sweeps && best_.empty() && !stop.raised(32 * modes_.jobs());
             ++extra) {
            stiffness_ *= tuning::stiffening;
            sweep(true, random);
        }
        if (!best_.empty()) chosen_ = best_;
        return chosen_;
    }

    /// Adds what the estimate gains for a unit of each job's duration, resource's work and nonrenewable
    /// resource.
    void add_slopes(std::span<double> jobs, std::span<double> resources, std::span<double> nonrenewables) {
        estimate_.reset(chosen_);
        estimate_.sweep(chosen_, [&](ordinal job) { jobs[job] += estimate_.share_of_job(); });
        for (std::size_t resource = 0; resource < resources.size(); ++resource)
            resources[resource] += estimate_.share_of_resource(resource);
        for (std::size_t resource = 0; resource < nonrenewables.size(); ++resource)
            nonrenewables[resource] += unfused(multipliers_[resource] * scales_[resource] * scale_);
    }

    /// How many changes of one mode have been weighed.
    std::int64_t moves() const { return moves_; }

private:
    double penalty_after(ordinal from, ordinal to) const {
        double sum = 0;
        for (std::size_t resource = 0; resource < spare_.size(); ++resource) {
            const amount over =
                modes_.nonrenewables[to][resource] - modes_.nonrenewables[from][resource] - spare_[resource];
            const double price =
                std::max(0.0, multipliers_[resource] + unfused(stiffness_ * scales_[resource] * over));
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
        const bool copies_are_cheap = modes_.jobs() <= mode_annealing_tuning::most_jobs_to_copy_often;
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
            const bool accepted = rise <= 0 || (rise < tuning::hopeless_rise * temperature_ &&
                                                rise < -temperature_ * std::log(random.uniform()));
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
