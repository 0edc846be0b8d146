#pragma once

#include <cairn/evaluation/detail/penalty.hpp>
#include <cairn/optimizers/detail/annealing/cooling.hpp>

#include <cairn/optimizers/detail/annealing/tuning.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace cairn::detail {

/// The Metropolis rule of a screened walk, with its temperature and its penalty.
class screened_acceptance {
public:
    using tuning = forecast_tuning;

    bool quenching = false;
    bool strict = false; ///< violation is never traded for value
    bool found_feasible = false;

    double loss(const score& now, const score& before) const {
        if (seeking()) return loss_in_violation(now, before);
        return strict || exchanges_suffice() || !found_feasible ? linear_penalty{}.loss(now, before)
                                                                : penalty_.loss(now, before);
    }

    double draw_allowance(random_engine& random) const {
        return quenching ? 0 : unfused(-temperatures_[seeking() ? 0 : 1] * std::log(1 - random.uniform()));
    }

    /// A screened move was chosen along with its allowance, so its loss says little of its chance. The
    /// temperature therefore goes by which are accepted.
    void steer_temperature(double loss, double allowance, double share) {
        if (loss == 0 || !std::isfinite(loss)) return;
        double& temperature = temperatures_[seeking() ? 0 : 1];
        if (temperature == 0 && loss > 0) temperature = loss / annealing_tuning::first_loss_in_temperatures;
        const double wanted = unfused(tuning::acceptance * share),
                     accepted = loss > 0 && loss <= allowance ? 1 : 0;
        temperature = std::min(
            temperature * std::exp(tuning::heat_step * (wanted - accepted) / std::sqrt(wanted)), 1e300);
    }

    /// Hears whether an exchange left the constraints as they were.
    void note_exchange(bool neutral) { neutral_exchanges_ = neutral ? neutral_exchanges_ + 1 : 0; }

    void notice(const score& now, const score& before) { penalty_.notice(now, before); }

    void steer_penalty(const score& now, const score& before) {
        notice(now, before);
        if (found_feasible && !strict && !exchanges_suffice())
            penalty_.adapt(before.violation == 0, tuning::penalty_step);
    }

private:
    /// Until there is a feasible solution, only the violation is annealed.
    bool seeking() const { return !found_feasible && !quenching; }

    /// Under a limit on a count, exchanges leave the violation as it is, and the walk need not cross the
    /// boundary.
    bool exchanges_suffice() const { return neutral_exchanges_ >= tuning::neutral_exchanges; }

    adaptive_penalty penalty_;
    std::array<double, 2> temperatures_{}; ///< for violations and for values
    std::size_t neutral_exchanges_ = 0;    ///< in a row
};

} // namespace cairn::detail
