#pragma once

#include <cairn/core/options.hpp>

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace cairn {

/// Does the job with this number, and returns its result as bytes. Jobs are independent of each other.
using job = std::function<std::string(std::size_t index)>;
using job_receiver = std::function<void(std::size_t index, const std::string& result)>;

/// Does the jobs from 0 to `count` - 1, anywhere and in any order, and hands each result to `done`, one
/// call at a time.
using executor = std::function<void(std::size_t count, const job& work, const job_receiver& done)>;

/// The executor for one machine. With one thread, that is the caller's. The first exception stops the handing
/// out of jobs, and is rethrown.
struct thread_executor {
    std::int64_t threads = 1;

    void operator()(std::size_t count, const job& work, const job_receiver& done) const {
        require(threads >= 1 && threads <= max_threads, "threads must be from 1 to 4096");
        std::atomic<std::size_t> next = 0;
        std::mutex turn;
        std::exception_ptr error;
        const auto serve = [&] {
            try {
                for (std::size_t index = next++; index < count; index = next++) {
                    const std::string result = work(index);
                    const std::scoped_lock lock{turn};
                    done(index, result);
                }
            } catch (...) {
                next = count;
                const std::scoped_lock lock{turn};
                if (!error) error = std::current_exception();
            }
        };
        std::vector<std::jthread> others;
        for (std::size_t started = 1; started < std::min<std::size_t>(threads, count); ++started)
            others.emplace_back(serve);
        serve();
        others.clear();
        if (error) std::rethrow_exception(error);
    }
};

} // namespace cairn
