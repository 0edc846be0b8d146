#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/gaussian_process.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/surrogate_search.hpp>

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

namespace cairn {

/// Bayesian optimization (Močkus, 1975; Jones, Schonlau and Welch, 1998): fit a surrogate model to the
/// evaluations so far, and evaluate the solution that an acquisition rule thinks most worth it.
template <part Model = gaussian_process, part Acquisition = expected_improvement>
struct bayesian_optimization {
    Model model{};
    Acquisition acquisition{};
    std::optional<std::int64_t>
        initial{}; ///< solutions before the first fit, starting ones included; 10 at most if left out

    template <keyed_encoding Space>
    void check(const Space& space) const {
        static_assert(surrogate_model<Model>,
                      "a surrogate model needs the member fit(solutions, targets, random), and what "
                      "that returns needs the member predict(solutions) const");
        static_assert(acquisition_rule<Acquisition>,
                      "an acquisition rule needs the member worth(prediction, best) const");
        detail::require_few_variables(space.size());
        require(!initial || (initial >= 1 && initial <= 100), "initial must be from 1 to 100");
        check_settings(model, space);
        check_settings(acquisition, space);
    }

    template <keyed_encoding Space>
    task<> search(context<Space>& run) const {
        check(run.space());
        detail::surrogate_search<Space> steps{run, detail::parts_of(model, acquisition),
                                              initial ? *initial : detail::usual_design(run.space().size()),
                                              false, run.batch()};
        while (!steps.ended()) {
            co_await steps.advance(HUGE_VAL);
            steps.model().restart_if_converged();
        }
    }

    friend std::string stored_name(std::type_identity<bayesian_optimization> /*type*/) {
        return detail::composite_name<Model, Acquisition>("bayesian_optimization");
    }
};

} // namespace cairn
