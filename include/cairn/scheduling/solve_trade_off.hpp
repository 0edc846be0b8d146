#pragma once

#include <cairn/scheduling/detail/search/front_sweep.hpp>

#include <utility>

namespace cairn::scheduling {

/// The least cost for each makespan, whatever the project's `goal`. The budget is that of the whole call.
template <optimizer<order_and_modes> Optimizer = scheduler<>>
trade_off solve_trade_off(const project& source, options settings = {}, Optimizer method = {}) {
    trade_off front = detail::front_sweep<Optimizer>{source, std::move(settings), std::move(method)}.run();
    for (answer& told : front.schedules)
        if (told.has_schedule()) told.check = detail::check_of(source, told);
    return front;
}

} // namespace cairn::scheduling
