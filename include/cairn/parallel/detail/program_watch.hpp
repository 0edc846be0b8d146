#pragma once

#include <cairn/core/detail/stopwatch.hpp>
#include <cairn/parallel/detail/program_activity.hpp>

namespace cairn::detail {

/// How long a program that stays is waited for, in seconds.
struct persistent_patience {
    /// Threads are looked at one after another, so a single look can miss work that is handed on.
    static constexpr double sure = 0.03;
    /// For a program that has answered, and is neither reading nor working, or has helpers that always work.
    static constexpr double settling = 1;
    /// For one that gives no answer and seems to do nothing, and for one that is starting to begin to read.
    static constexpr double idle = 10;
    /// The least that one may take to start, whatever the time-out of an evaluation.
    static constexpr double starting = 60;
    /// For one whose input is closed to save its work and exit.
    static constexpr double leaving = 5;
};

/// Looks at a program now and then, and knows for how long it has been as it is.
class program_watch {
public:
    program_watch(pid_t keeper, ino_t input) : keeper_{keeper}, input_{input} { clock_.resume(); }

    /// Forgets the earlier looks, since the program has had input or has printed.
    void reset() { reading_since_ = resting_since_ = stuck_since_ = looked_at_ = clock_.seconds(); }

    void look() {
        latest_ = activity_below(keeper_, input_);
        looked_at_ = clock_.seconds();
        if (!latest_.reading) reading_since_ = looked_at_;
        if (latest_.working) resting_since_ = looked_at_;
        if (!latest_.stuck()) stuck_since_ = looked_at_;
        seen_reading_ = seen_reading_ || latest_.reading;
        busy_helpers_ =
            busy_helpers_ || (latest_.working && looked_at_ - reading_since_ > persistent_patience::settling);
    }

    bool reading() const { return latest_.reading; }
    /// Some wait for input in ways that cannot be told from other waiting.
    bool shows_reading() const { return seen_reading_; }
    /// It has done with all its input so far.
    bool wants_input() const { return latest_.reading && (!latest_.working || busy_helpers_); }
    double seconds_at_rest() const { return looked_at_ - resting_since_; }
    /// Nothing but more input, or its end, can make it go on.
    bool stuck() const { return looked_at_ - stuck_since_ > persistent_patience::sure; }

private:
    pid_t keeper_;
    ino_t input_;
    stopwatch clock_;
    program_activity latest_;
    double looked_at_ = 0;
    double reading_since_ = 0;
    double resting_since_ = 0;
    double stuck_since_ = 0;
    bool seen_reading_ = false;
    bool busy_helpers_ = false;
};

} // namespace cairn::detail
