#pragma once

#include <cairn/core/observer.hpp>
#include <cairn/core/only_if.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/core/starts.hpp>
#include <cairn/optimizers/default_optimizer.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>

// A call that meets no overload makes the compiler list them all. These checks name what is missing instead.
namespace cairn::detail {

template <class Space>
consteval void explain_encoding(const Space* space = nullptr, random_engine* random = nullptr) {
    static_assert(requires { typename Space::solution; }, "an encoding needs the member type solution");
    if constexpr (requires { typename Space::solution; }) {
        using point = typename Space::solution;
        static_assert(solution<point>,
                      "a solution must be default-constructible, copyable and comparable with ==");
        static_assert(requires { std::size_t(space->size()); }, "an encoding needs the member size() const");
        static_assert(
            requires {
                { space->random(*random) } -> std::same_as<point>;
            }, "an encoding needs the member random(random_engine&) const, which returns a solution");
        static_assert(
            requires(const point& x) { double(space->distance(x, x)); },
            "an encoding needs the member distance(a, b) const");
        static_assert(
            requires(const point& x) { bool(space->contains(x)); },
            "an encoding needs the member contains(x) const");
        static_assert(encoding<Space>, "an encoding must be copyable, and its members must return numbers");
    }
}

template <class Function, class Solution>
consteval void explain_function() {
    constexpr bool callable =
        std::invocable<Function&, const Solution&> || std::invocable<Function&, const Solution&, cutoff>;
    static_assert(callable,
                  "a fitness_function must take the encoding's solution, by value or by const reference");
    static_assert(!callable || fitness_function<Function, Solution>,
                  "a fitness_function must return a number, a std::array or std::vector of numbers, a "
                  "cairn::constrained, a cairn::subject_to or a cairn::outcome");
}

template <class Extra, class Solution>
consteval void explain_extra(std::remove_reference_t<Extra>* extra = nullptr) {
    if constexpr (requires {
                      extra->solutions;
                      extra->values;
                  }) {
        static_assert(std::same_as<std::remove_cvref_t<Extra>, starting_from<Solution>>,
                      "starting_from needs solutions of the encoding's type");
    } else if constexpr (requires { extra->check; }) {
        static_assert(is_only_if_for<std::remove_cvref_t<Extra>, Solution>,
                      "only_if needs a check that takes the encoding's solution, and returns a bool or a "
                      "signed number");
    } else {
        static_assert(
            requires(const evaluation_event<Solution>& event) { extra->on_evaluation(event); },
            "an observer needs on_evaluation(const evaluation_event<solution>&), or a callback that takes "
            "that");
        static_assert(
            requires(const generation_event& event) { extra->on_generation(event); },
            "an observer needs on_generation(const generation_event&)");
        static_assert(
            requires(const stop_event& event) { extra->on_stop(event); },
            "an observer needs on_stop(const stop_event&)");
    }
}

/// `Optimizer` is `void` where the call names none.
template <class Space, class Function, class Optimizer, class... Extras>
consteval void explain_call() {
    if constexpr (!encoding<Space>) {
        explain_encoding<Space>();
    } else if constexpr (!fitness_function<Function, solution_of<Space>>) {
        explain_function<Function, solution_of<Space>>();
    } else if constexpr (!std::is_void_v<Optimizer> && !optimizer<Optimizer, Space>) {
        static_assert(optimizer<Optimizer, Space>,
                      "an optimizer needs the member task<> search(context<Space>&) const, and must suit "
                      "this encoding");
    } else {
        (explain_extra<Extras, solution_of<Space>>(), ...);
        static_assert(
            !std::is_void_v<Optimizer> || has_default_optimizer<Space>,
            "the default optimizer needs an encoding with the member perturb(x, variable, random) const");
    }
}

} // namespace cairn::detail
