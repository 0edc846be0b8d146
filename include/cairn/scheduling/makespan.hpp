#pragma once

#include <cairn/core/outcome.hpp>
#include <cairn/scheduling/decoder.hpp>

#include <algorithm>
#include <forward_list>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace cairn::scheduling {

/// The function to minimize over `order_and_modes`: the makespan, or the project's other goal. Its cost is in
/// schedules, as the literature counts them, and its improved solution holds the start times. Any number of
/// threads may call it at once.
class makespan {
public:
    explicit makespan(order_and_modes space, decoder_settings settings = {},
                      std::function<bool()> time_is_up = {})
        : space_{std::move(space)}, settings_{settings}, time_is_up_{std::move(time_is_up)} {}

    outcome<plan> operator()(const plan& x, cutoff limit = cutoff::none(direction::minimize)) const {
        std::forward_list<decoder> borrowed;
        if (const std::lock_guard lock{pool_->mutex}; !pool_->idle.empty())
            borrowed.splice_after(borrowed.before_begin(), pool_->idle, pool_->idle.before_begin());
        if (borrowed.empty()) borrowed.emplace_front(space_, settings_, time_is_up_);
        const decoding found =
            borrowed.front().decode(x, static_cast<ticks>(std::clamp(limit.value, 0.0, 1e18)));
        outcome<plan> result{
            .value = found.value, .violation = found.overspent + found.missed, .cost = found.schedules};
        if (!found.abandoned) result.improved = borrowed.front().decoded();
        const std::lock_guard lock{pool_->mutex};
        pool_->idle.splice_after(pool_->idle.before_begin(), borrowed);
        return result;
    }

private:
    struct decoder_pool {
        std::mutex mutex;
        std::forward_list<decoder> idle;
    };

    order_and_modes space_;
    decoder_settings settings_;
    std::function<bool()> time_is_up_;
    std::shared_ptr<decoder_pool> pool_ = std::make_shared<decoder_pool>();
};

} // namespace cairn::scheduling
