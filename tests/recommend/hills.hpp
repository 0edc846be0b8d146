#pragma once

#include <cairn/encodings/bits.hpp>
#include <cairn/recommend/recommender.hpp>

/// From half ones, each step the wanted way gains 1. The other way gains 2 a step, but only up to 12: so the
/// walker that leads early ends last.
struct hill {
    bool wants_ones = true;
    int* calls = nullptr;

    double operator()(const cairn::bit_string& x) const {
        if (calls != nullptr) ++*calls;
        const auto ones = static_cast<double>(x.count()), half = static_cast<double>(x.size()) / 2;
        const double way = wants_ones ? ones - half : half - ones;
        return way >= 0 ? way : std::min(-2 * way, 12.0);
    }
};

/// From a string that is half ones, sets one more bit to `Value` at each step. It ends when none is left.
template <int Value>
struct walker {
    cairn::task<> search(cairn::context<cairn::bits>& run) const {
        auto x = run.space().random(run.random());
        for (std::size_t bit = 0; bit < x.size(); ++bit)
            run.space().set(x, bit, bit < x.size() / 2 ? Value : 1 - Value);
        for (std::size_t bit = x.size() / 2; bit < x.size(); ++bit) {
            run.space().set(x, bit, Value);
            co_await run.evaluate(x);
            if (bit % 2 == 1) run.report({});
        }
    }
};

inline auto walkers() {
    return cairn::portfolio{cairn::named{"up", walker<1>{}}, cairn::named{"down", walker<0>{}}};
}

using hill_instance = cairn::problem_instance<cairn::bits, hill>;

inline std::vector<hill_instance> hills(std::size_t count, int* calls = nullptr) {
    std::vector<hill_instance> made;
    while (made.size() < count)
        made.push_back({cairn::bits{200 + 4 * made.size()}, {made.size() % 3 != 0, calls}});
    return made;
}

inline cairn::landmarks hill_landmarks() {
    return {.budget = {.evaluations = 50},
            .each = {.evaluations = 5},
            .samples = 1,
            .full_runs = 1,
            .noisy = false};
}
