#pragma once

#include <cairn/core/run.hpp>
#include <cairn/optimizers/default_optimizer.hpp>
#include <cairn/optimizers/detail/misuse.hpp>
#include <cairn/optimizers/pareto_search.hpp>

#ifdef CAIRN_SEPARATE_COMPILATION
#include <cairn/compiled/detail/instantiations.hpp>
#endif

#include <concepts>
#include <type_traits>
#include <utility>

namespace cairn {

/// What may follow the options: an observer, solutions to start from, or a cheap constraint.
template <class Extra, class Solution>
concept run_extra =
    observer<Extra, Solution> || std::same_as<std::remove_cvref_t<Extra>, starting_from<Solution>> ||
    detail::is_only_if_for<std::remove_cvref_t<Extra>, Solution>;

/// A run with its extras in place, ready to begin.
template <encoding Space, optimizer<Space> Optimizer, run_extra<solution_of<Space>>... Extras>
run<Space, Optimizer> make_run(direction goal, Space space, Optimizer method, options settings,
                               Extras&&... extras) {
    run<Space, Optimizer> prepared{goal, std::move(space), std::move(method), std::move(settings)};
    [[maybe_unused]] const auto add = [&]<class Extra>(Extra&& extra) {
        if constexpr (observer<Extra, solution_of<Space>>)
            prepared.watch(std::forward<Extra>(extra));
        else if constexpr (requires { extra.check; })
            prepared.only_if(extra.check);
        else
            prepared.start_from(extra);
    };
    (add(std::forward<Extras>(extras)), ...);
    return prepared;
}

namespace detail {

template <class Function, has_default_optimizer Space>
auto default_for([[maybe_unused]] const Space& space) {
    if constexpr (returns_several<Function, solution_of<Space>>)
        return pareto_search{};
    else
        return default_optimizer(space);
}

/// An optimizer may have a form for several objectives, as `boa` has.
template <class Function, encoding Space, optimizer<Space> Optimizer>
auto suited_to(Optimizer method) {
    if constexpr (returns_several<Function, solution_of<Space>> &&
                  requires { method.for_several_objectives(); })
        return method.for_several_objectives();
    else
        return method;
}

} // namespace detail

/// Searches `space` for the solution to which `function` gives the highest value, or for the Pareto front if
/// it gives several.
template <encoding Space, fitness_function<solution_of<Space>> Function, optimizer<Space> Optimizer,
          run_extra<solution_of<Space>>... Extras>
auto maximize(const Space& space, Function&& function, Optimizer method, options settings = {},
              Extras&&... extras) {
    return make_run(direction::maximize, space, detail::suited_to<Function, Space>(std::move(method)),
                    std::move(settings), std::forward<Extras>(extras)...)
        .finish(function);
}

/// Searches `space` for the solution to which `function` gives the lowest value.
template <encoding Space, fitness_function<solution_of<Space>> Function, optimizer<Space> Optimizer,
          run_extra<solution_of<Space>>... Extras>
auto minimize(const Space& space, Function&& function, Optimizer method, options settings = {},
              Extras&&... extras) {
    return make_run(direction::minimize, space, detail::suited_to<Function, Space>(std::move(method)),
                    std::move(settings), std::forward<Extras>(extras)...)
        .finish(function);
}

/// `maximize`, with the default optimizer for the encoding.
template <has_default_optimizer Space, fitness_function<solution_of<Space>> Function,
          run_extra<solution_of<Space>>... Extras>
auto maximize(const Space& space, Function&& function, options settings = {}, Extras&&... extras) {
    return maximize(space, function, detail::default_for<Function>(space), std::move(settings),
                    std::forward<Extras>(extras)...);
}

/// `minimize`, with the default optimizer for the encoding.
template <has_default_optimizer Space, fitness_function<solution_of<Space>> Function,
          run_extra<solution_of<Space>>... Extras>
auto minimize(const Space& space, Function&& function, options settings = {}, Extras&&... extras) {
    return minimize(space, function, detail::default_for<Function>(space), std::move(settings),
                    std::forward<Extras>(extras)...);
}

namespace detail {

template <class Space, class Function, class... Extras>
concept sound_problem = encoding<Space> && fitness_function<Function, solution_of<Space>> &&
                        (run_extra<Extras, solution_of<Space>> && ...);

template <class Space, class Function, class Optimizer, class... Extras>
concept wrong_call = !std::convertible_to<Optimizer, options> &&
                     !(sound_problem<Space, Function, Extras...> && optimizer<Optimizer, Space>);

template <class Space, class Function, class... Extras>
concept wrong_default_call = !(sound_problem<Space, Function, Extras...> && has_default_optimizer<Space>);

} // namespace detail

// Any other call ends here, in an error that says what is missing.

template <class Space, class Function, class Optimizer, class... Extras>
    requires detail::wrong_call<Space, Function, Optimizer, Extras...>
auto maximize(const Space&, Function&&, Optimizer, options = {}, Extras&&...) {
    return detail::explain_call<Space, Function, Optimizer, Extras...>();
}

template <class Space, class Function, class... Extras>
    requires detail::wrong_default_call<Space, Function, Extras...>
auto maximize(const Space&, Function&&, options = {}, Extras&&...) {
    return detail::explain_call<Space, Function, void, Extras...>();
}

template <class Space, class Function, class Optimizer, class... Extras>
    requires detail::wrong_call<Space, Function, Optimizer, Extras...>
auto minimize(const Space&, Function&&, Optimizer, options = {}, Extras&&...) {
    return detail::explain_call<Space, Function, Optimizer, Extras...>();
}

template <class Space, class Function, class... Extras>
    requires detail::wrong_default_call<Space, Function, Extras...>
auto minimize(const Space&, Function&&, options = {}, Extras&&...) {
    return detail::explain_call<Space, Function, void, Extras...>();
}

} // namespace cairn
