#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

#include <atomic>
#include <chrono>
#include <latch>
#include <thread>

using cairn::bit_string;
using cairn::bits;

TEST_CASE("seed and batch fix the result on any number of threads", "[threads]") {
    const scratch_folder folder;
    const auto path_on = [&](int threads, std::optional<int> batch) {
        std::atomic<int> calls = 0;
        const auto uneven = [&](const bit_string& x) {
            if (++calls % 7 == 0) std::this_thread::sleep_for(std::chrono::microseconds{200});
            return toy::ones(x);
        };
        const std::string journal = folder / (std::to_string(threads) + (batch ? "given" : "left out"));
        std::vector<bit_string> seen;
        const auto result =
            cairn::maximize(bits(40), uneven, toy::climber{},
                            {.seed = 5, .target = 38, .threads = threads, .batch = batch, .journal = journal},
                            toy::recorder(seen));
        CHECK(result.evaluations == calls);
        CHECK(result.batch == static_cast<std::size_t>(batch.value_or(32)));
        return seen;
    };
    const auto alone = path_on(1, 32);
    CHECK(path_on(2, 32) == alone);
    CHECK(path_on(5, 32) == alone);
    CHECK(path_on(3, std::nullopt) == alone);
}

TEST_CASE("all threads work at once", "[threads]") {
    std::latch all_inside{6};
    std::atomic<int> calls = 0;
    const auto meeting = [&](const bit_string& x) {
        if (++calls <= 6) all_inside.arrive_and_wait();
        return toy::ones(x);
    };
    CHECK(cairn::maximize(bits(9), meeting, toy::sampler{}, {.max_evaluations = 120, .threads = 6})
              .evaluations == 120);
}

TEST_CASE("an exception reaches the caller unchanged, and the run keeps its best", "[threads]") {
    struct mishap {
        int code;
    };
    std::atomic<int> calls = 0;
    const auto fragile = [&](const bit_string&) {
        const int call = ++calls;
        if (call == 70) throw mishap{42};
        return call == 69 ? 1000 : 0;
    };
    cairn::run run{cairn::direction::maximize, bits(9), toy::sampler{}, {.threads = GENERATE(1, 4)}};
    int code = 0;
    try {
        run.finish(fragile);
    } catch (const mishap& caught) {
        code = caught.code;
    }
    CHECK(code == 42);
    CHECK(run.result().fitness == 1000);
    CHECK(run.result().evaluations == calls);
    CHECK(run.result().stop == cairn::stop_reason::error);
    CHECK(run.ended());
}

TEST_CASE("an exception from an observer reaches the caller too", "[threads]") {
    const cairn::each_evaluation faulty{[](const auto& event) {
        if (event.spent.evaluations >= 30) throw std::range_error{"faulty"};
    }};
    CHECK_THROWS_AS(cairn::maximize(bits(9), toy::ones, toy::sampler{}, {.threads = GENERATE(1, 4)}, faulty),
                    std::range_error);
}
