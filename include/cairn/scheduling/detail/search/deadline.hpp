#pragma once

#include <cairn/core/options.hpp>

#include <chrono>
#include <cmath>
#include <stop_token>

namespace cairn::scheduling::detail {

/// The end of `max_seconds` from now, or a stop request: for the work of `solve` that lies outside its run,
/// or inside its function. Any thread may ask.
class deadline {
public:
    explicit deadline(const options& settings)
        : seconds_{settings.max_seconds.value_or(HUGE_VAL)}, token_{settings.stop_token} {}

    double elapsed() const { return std::chrono::duration<double>{clock::now() - began_}.count(); }

    /// Whether it has passed.
    bool operator()() const { return token_.stop_requested() || elapsed() >= seconds_; }

    /// A little later, for the last touches to an answer.
    deadline with_grace() const {
        deadline later = *this;
        later.seconds_ += std::fmax(seconds_, 1) / 20;
        return later;
    }

private:
    using clock = std::chrono::steady_clock;

    clock::time_point began_ = clock::now();
    double seconds_;
    std::stop_token token_;
};

} // namespace cairn::scheduling::detail
