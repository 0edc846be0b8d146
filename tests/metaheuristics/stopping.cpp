#include "support/catch.hpp"

#include <cairn/cairn.hpp>

#include <cstdint>
#include <stop_token>

TEST_CASE("ants are stopped on their way, and a long first iteration leaves an answer") {
    const cairn::permutation space(2000);
    std::stop_source source;
    bool answered = false;
    std::int64_t calls_since = 0;
    const auto appeal = [&](const cairn::ant_step& /*step*/) {
        if (answered && ++calls_since == 1000) source.request_stop();
        return 1.0;
    };
    const auto first_item = [&](const cairn::permutation::solution& x) {
        answered = true;
        return x[0];
    };
    const auto result = cairn::maximize(space, first_item, cairn::ant_colony{.heuristic = appeal},
                                        {.stop_token = source.get_token()});
    CHECK(result.stop == cairn::stop_reason::requested);
    CHECK(space.contains(result.best));
    CHECK(calls_since >= 1000);
    CHECK(calls_since < 100'000); // one ant makes two million
}
