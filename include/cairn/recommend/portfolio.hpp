#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/nested_search.hpp>
#include <cairn/recommend/detail/settings_text.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <memory>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// An optimizer under a name of the user's choosing.
template <part Optimizer>
struct named {
    std::string name;
    Optimizer method;

    friend std::string stored_name(std::type_identity<named> /*type*/) {
        return detail::stored_name_of<Optimizer>();
    }
};

template <part Optimizer>
named(std::string, Optimizer) -> named<Optimizer>;

namespace detail {

template <class Optimizer>
named<Optimizer> with_name(Optimizer method) {
    return {kind_of<Optimizer>(), std::move(method)};
}

template <class Optimizer>
named<Optimizer> with_name(named<Optimizer> member) {
    return member;
}

template <class Member>
using named_form = decltype(with_name(std::declval<Member>()));

} // namespace detail

/// An optimizer for `Space`, named or not.
template <class Member, class Space>
concept portfolio_member = optimizer<decltype(detail::named_form<Member>::method), Space>;

/// The optimizers to choose from. One that is not `named` goes by its stored name, and a repeated name gets a
/// number.
template <part... Members>
    requires(sizeof...(Members) > 0)
class portfolio {
public:
    explicit portfolio(Members... members) : members_{detail::with_name(std::move(members))...} {
        for_each([&](const auto& member) {
            std::string name = member.name;
            for (int number = 2; std::ranges::count(names_, name) > 0; ++number)
                name = member.name + '_' + std::to_string(number);
            require(!name.empty(), "a portfolio's names must not be empty");
            names_.push_back(std::move(name));
        });
    }

    const std::vector<std::string>& names() const { return names_; }

    /// The members' stored names, without their parts.
    static std::vector<std::string> kinds() {
        return {detail::kind_of<decltype(detail::named_form<Members>::method)>()...};
    }

    template <encoding Space>
    void check(const Space& space) const {
        for_each([&](const auto& member) { check_settings(member.method, space); });
    }

    /// A search by the member at `index`, nested in `outer` and not yet begun.
    template <encoding Space>
        requires(portfolio_member<Members, Space> && ...)
    std::unique_ptr<search<Space>> start(std::size_t index, context<Space>& outer) const {
        std::unique_ptr<search<Space>> started;
        std::size_t place = 0;
        for_each([&](const auto& member) {
            if (place++ == index) started = std::make_unique<search<Space>>(outer, member.method);
        });
        return started;
    }

    friend std::string stored_name(std::type_identity<portfolio> /*type*/) {
        return detail::composite_name<Members...>("portfolio");
    }

    friend std::vector<detail::part_settings> member_settings(const portfolio& all) {
        std::vector<detail::part_settings> listed;
        all.for_each([&](const auto& member) { listed.push_back(detail::part_settings::of(member.method)); });
        return listed;
    }

private:
    void for_each(auto visit) const {
        std::apply([&](const auto&... member) { (visit(member), ...); }, members_);
    }

    std::tuple<detail::named_form<Members>...> members_;
    std::vector<std::string> names_;
};

/// A `portfolio`, or anything else that names its members.
template <class Portfolio>
concept any_portfolio = std::copy_constructible<Portfolio> && requires(const Portfolio& members) {
    { members.names() } -> std::convertible_to<std::vector<std::string>>;
};

/// A portfolio all of whose members can search `Space`.
template <class Portfolio, class Space>
concept portfolio_for = any_portfolio<Portfolio> && requires(const Portfolio& members, context<Space>& run) {
    { members.start(std::size_t{}, run) } -> std::same_as<std::unique_ptr<search<Space>>>;
};

namespace detail {

/// Runs one member of a portfolio to its end, nested in `run`.
template <encoding Space, portfolio_for<Space> Portfolio>
task<> run_member(const Portfolio& members, std::size_t member, context<Space>& run) {
    const limits no_pause{};
    const auto only = members.start(member, run);
    co_await only->advance(no_pause);
    run.conclude(only->conclusion());
}

} // namespace detail

/// One member of a portfolio, picked at run time, as an optimizer.
template <any_portfolio Portfolio>
struct portfolio_pick {
    Portfolio members;
    std::size_t index = 0;

    template <encoding Space>
    void check(const Space& space) const {
        require(index < members.names().size(), "index must be that of a member of the portfolio");
        check_settings(members, space);
    }

    template <encoding Space>
        requires portfolio_for<Portfolio, Space>
    task<> search(context<Space>& run) const {
        return detail::run_member(members, index, run);
    }

    friend std::string stored_name(std::type_identity<portfolio_pick> /*type*/) {
        return detail::composite_name<Portfolio>("portfolio_pick");
    }
};

template <any_portfolio Portfolio>
portfolio_pick(Portfolio, std::size_t) -> portfolio_pick<Portfolio>;

} // namespace cairn
