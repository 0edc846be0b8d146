#pragma once

#include <cairn/core/observer.hpp>
#include <cairn/io/number_text.hpp>

#include <iostream>

#include <unistd.h>

namespace example {

/// An observer that keeps one line of standard error up to date, if that is a terminal.
class progress_line {
public:
    explicit progress_line(const char* label = "best") : label_{label} {}

    template <cairn::solution Solution>
    void on_evaluation(const cairn::evaluation_event<Solution>& event) {
        if (!on_terminal_ || event.spent.seconds < next_time_) return;
        next_time_ = event.spent.seconds + 0.1;
        std::cerr << erase << event.spent.evaluations << " evaluations, "
                  << static_cast<long>(event.spent.seconds) << " s";
        if (event.best.score.further.empty())
            std::cerr << ", " << label_ << ' ' << cairn::number_text(event.best.score.value, 10);
        std::cerr << (event.best.score.feasible() ? "" : " (not feasible)") << std::flush;
    }
    void on_generation(const cairn::generation_event& /*event*/) {}
    void on_stop(const cairn::stop_event& /*event*/) const {
        if (on_terminal_) std::cerr << erase << std::flush;
    }

private:
    static constexpr const char* erase = "\r\033[K";
    const char* label_;
    bool on_terminal_ = ::isatty(STDERR_FILENO) != 0;
    double next_time_ = 0.1;
};

} // namespace example
