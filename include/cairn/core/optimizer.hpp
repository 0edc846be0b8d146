#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/errors.hpp>

#include <concepts>
#include <type_traits>

namespace cairn {

/// A settings object that can be combined with others: a model, a policy or an optimizer.
/// What more it needs depends on the encoding, and is checked where the two meet.
template <class Part>
concept part = std::is_object_v<Part> && std::move_constructible<Part>;

namespace detail {

template <class Part, class First, class... Rest>
First first_parameter(void (Part::*)(First, Rest...));
template <class Part, class First, class... Rest>
First first_parameter(void (Part::*)(First, Rest...) const);

/// A `check` that can only be meant for `check_settings`. One that takes something else than this encoding,
/// or that takes nothing and returns an answer, is the part's own business.
template <class Part, class Space>
concept means_to_check =
    requires(Part& settings, Space& space) { settings.check(space); } || requires(Part& settings) {
        { settings.check() } -> std::same_as<void>;
    } || std::same_as<std::remove_cvref_t<decltype(detail::first_parameter(&Part::check))>, Space>;

} // namespace detail

/// Lets a part refuse its settings before the first evaluation, if it has a member `check(space)`.
template <part Part, encoding Space>
void check_settings(const Part& settings, const Space& space) {
    if constexpr (requires { settings.check(space); })
        settings.check(space);
    else
        static_assert(!detail::means_to_check<Part, Space>,
                      "the member check of an optimizer, model or policy must be check(const Space&) const");
}

namespace detail {

/// An optimizer with nothing to hand over but the best solution.
template <class Optimizer, class Space>
concept plain_optimizer = requires(const Optimizer& method, context<Space>& run) {
    { method.search(run) } -> std::same_as<task<>>;
};

/// An optimizer that also keeps `findings`, such as a model, whose members become members of the result.
template <class Optimizer, class Space>
concept optimizer_with_findings = requires(const Optimizer& method, context<Space>& run,
                                           typename Optimizer::template findings<Space>& found) {
    { method.search(run, found) } -> std::same_as<task<>>;
};

} // namespace detail

/// A method of search: a coroutine that proposes candidates to its context. It may loop for ever.
template <class Optimizer, class Space>
concept optimizer =
    encoding<Space> && std::move_constructible<Optimizer> &&
    (detail::plain_optimizer<Optimizer, Space> || detail::optimizer_with_findings<Optimizer, Space>);

/// An optimizer for several objectives. It says so with `static constexpr bool several_objectives = true`.
template <class Optimizer>
concept front_optimizer = Optimizer::several_objectives;

struct no_findings {};

namespace detail {

template <class Optimizer, class Space>
struct findings_type : std::type_identity<no_findings> {};

template <class Optimizer, class Space>
    requires optimizer_with_findings<Optimizer, Space>
struct findings_type<Optimizer, Space> : std::type_identity<typename Optimizer::template findings<Space>> {};

} // namespace detail

template <class Optimizer, encoding Space>
    requires optimizer<Optimizer, Space>
using findings_of = typename detail::findings_type<Optimizer, Space>::type;

namespace detail {

/// The search of an optimizer of either kind. `method` and `found` must outlive it.
template <encoding Space, optimizer<Space> Optimizer>
task<> search_with(const Optimizer& method, context<Space>& run, findings_of<Optimizer, Space>& found) {
    if constexpr (optimizer_with_findings<Optimizer, Space>)
        return method.search(run, found);
    else
        return method.search(run);
}

} // namespace detail

} // namespace cairn
