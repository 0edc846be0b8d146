#pragma once

#include <cairn/optimizers/term_learning/term_bench.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace cairn::detail {

/// Tells a function's rounding from its small terms. Both look like terms with tiny coefficients, but
/// rounding shows in any set of that size, and a real term in very few.
class rounding_watch {
public:
    explicit rounding_watch(double tiny) : tiny_{tiny} {}

    /// Whether enough tiny terms have been found since the last measurement to call for another.
    bool suspects(const term_table& terms) {
        for (; watched_ < terms.entries().size(); ++watched_) {
            const auto& [flips, coefficient] = terms.entries()[watched_];
            if (flips.size() < 2 || std::abs(coefficient) > tiny_) continue;
            size_ = tiny_terms_++ == 0 ? flips.size() : std::min(size_, flips.size());
        }
        return tiny_terms_ >= threshold_;
    }

    /// The rounding error of one value, or 0 if the tiny terms are real.
    template <class Space>
    task<double> measure(term_bench<Space>& bench) {
        constexpr int samples = 16;
        threshold_ *= 8;
        tiny_terms_ = 0;
        int hits = 0;
        double largest = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const auto error = co_await bench.test(bench.terms().random_set(size_, bench.judge().random()));
            if (!error || !error->significant() || std::abs(error->residual) > tiny_) continue;
            ++hits;
            largest = std::max(largest, std::abs(error->residual));
        }
        co_return 4 * hits >= samples ? largest : 0;
    }

private:
    double tiny_;
    std::size_t watched_ = 0;
    std::size_t tiny_terms_ = 0;
    std::size_t threshold_ = 2;
    std::size_t size_ = 0;
};

} // namespace cairn::detail
