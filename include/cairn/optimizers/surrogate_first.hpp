#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/detail/surrogate_first/opening.hpp>

#include <string>
#include <type_traits>

namespace cairn {

/// Opens with Bayesian optimization where the budget is small, and hands over to another optimizer with all
/// that it has found. On a large budget that one has the whole run.
template <part Then>
struct surrogate_first {
    Then then{};

    template <encoding Space>
    using findings = findings_of<Then, Space>;

    template <encoding Space>
    void check(const Space& space) const {
        check_settings(then, space);
    }

    template <encoding Space>
        requires optimizer<Then, Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        if constexpr (keyed_encoding<Space>) co_await detail::open_with_surrogate(run);
        co_await detail::search_with(then, run, found);
    }

    friend std::string stored_name(std::type_identity<surrogate_first> /*type*/) {
        return detail::composite_name<Then>("surrogate_first");
    }
};

} // namespace cairn
