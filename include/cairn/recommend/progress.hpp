#pragma once

#include <chrono>
#include <cstddef>

namespace cairn {

struct collection_progress {
    std::size_t done = 0; ///< runs
    std::size_t total = 0;
    double seconds = 0;
    double seconds_left = 0; ///< at the pace so far
};

/// Counts finished runs, and reckons the time left.
class progress_clock {
public:
    explicit progress_clock(std::size_t total) : now_{.total = total} {}

    const collection_progress& tick() {
        ++now_.done;
        now_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        now_.seconds_left =
            now_.seconds * (static_cast<double>(now_.total) / static_cast<double>(now_.done) - 1);
        return now_;
    }

    bool complete() const { return now_.done == now_.total; }

private:
    collection_progress now_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace cairn
