#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/detail/surrogate_first/opening.hpp>

#include <string>
#include <type_traits>

namespace cairn {

/// Opens with Bayesian optimization where the budget is small, and hands over to another optimizer with all
/// that it has found. On a large budget that one has the whole run. It has that one's settings and findings.
template <part Then>
struct surrogate_first : Then {
    Then settings() const { return *this; }

    template <encoding Space>
    using findings = findings_of<Then, Space>;

    template <encoding Space>
        requires optimizer<Then, Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        recommendation unread;
        if constexpr (keyed_encoding<Space>) co_await detail::open_with_surrogate(run, unread);
        co_await detail::search_with(static_cast<const Then&>(*this), run, found);
    }

    /// Saved recommenders know each default by the name of its main part.
    friend std::string stored_name(std::type_identity<surrogate_first> /*type*/) {
        return detail::stored_name_of<Then>();
    }
};

template <part Then>
surrogate_first(Then) -> surrogate_first<Then>;

} // namespace cairn
