#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/detail/automatic/order_search.hpp>
#include <cairn/optimizers/detail/automatic/trained_rules.hpp>
#include <cairn/optimizers/detail/surrogate_first/opening.hpp>
#include <cairn/optimizers/frugal.hpp>
#include <cairn/optimizers/hybrid_search.hpp>

#include <concepts>
#include <string>
#include <tuple>
#include <type_traits>

namespace cairn {

/// An optimizer whose settings, findings and encodings `automatic` can take over.
template <class Base>
concept automatic_base =
    std::same_as<Base, frugal> || std::same_as<Base, annealing> || std::same_as<Base, hybrid_search>;

/// The default optimizers. Each opens with a search that also measures the problem. Rules that cairn's
/// recommender has learned then share the budget among a portfolio of optimizers, which go on from there.
template <automatic_base Base>
struct automatic : Base {
    choice_rules rules{}; ///< the trained ones if left out

    auto settings() const { return std::tuple<Base, choice_rules>{*this, rules}; }

    template <encoding Space>
    struct findings : findings_of<Base, Space>, detail::turn_findings {};

    template <encoding Space>
        requires optimizer<Base, Space>
    void check(const Space& space) const {
        check_settings(base(), space);
        if constexpr (std::same_as<Base, frugal>)
            detail::check_rules(rules, detail::discrete_portfolio);
        else if constexpr (std::same_as<Base, hybrid_search>)
            detail::check_rules(rules, detail::numeric_portfolio);
        else
            detail::check_rules(rules, detail::order_portfolio);
    }

    template <encoding Space>
        requires optimizer<Base, Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        recommendation& told = found.recommendation;
        if constexpr (keyed_encoding<Space> &&
                      (!std::same_as<Base, annealing> || std::derived_from<Space, subset>))
            co_await detail::open_with_surrogate(run, told);
        if constexpr (std::same_as<Base, frugal>) {
            const choice_rules chosen = rules.empty() ? detail::trained_discrete_rules() : rules;
            co_await detail::search_discrete(run, found, detail::checked_memory(this->memory), chosen, told);
        } else if constexpr (std::same_as<Base, hybrid_search>) {
            const choice_rules chosen = rules.empty() ? detail::trained_real_rules() : rules;
            co_await detail::search_numbers(run, chosen, told);
        } else if constexpr (std::derived_from<Space, permutation>) {
            const choice_rules chosen = rules.empty() ? detail::trained_order_rules() : rules;
            co_await detail::search_orders(run, {this->first_acceptance, this->last_acceptance}, chosen,
                                           told);
        } else {
            detail::begin_stage(told, "annealing", "it needs only the moves of an encoding", run.spent());
            co_await base().search(run);
        }
    }

    /// Journals and saved recommenders know each default by the name of its base.
    friend std::string stored_name(std::type_identity<automatic> /*type*/) {
        return detail::stored_name_of<Base>();
    }

private:
    const Base& base() const { return *this; }
};

} // namespace cairn
