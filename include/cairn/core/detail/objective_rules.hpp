#pragma once

#include <cairn/core/outcome.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace cairn::detail {

/// Which of the `further` directions differ from the first, as `further_values` keeps it.
inline std::uint64_t opposed_to(direction first, std::span<const direction> further) {
    std::uint64_t opposed = 0;
    for (std::size_t number = 0; number < further.size() && number < max_objectives; ++number)
        opposed |= std::uint64_t{further[number] != first} << number;
    return opposed;
}

/// Gives the further values their directions. A NaN in any objective fails the whole call.
template <solution Solution>
void orient(outcome<Solution>& result, std::uint64_t opposed) {
    if (result.further.empty()) return;
    const std::span<const double> values = result.further.all();
    for (const double value : values)
        if (std::isnan(value)) result.value = value;
    if (std::isnan(result.value) || std::isnan(result.violation))
        result.further = {};
    else if (result.further.opposed() != opposed)
        result.further = further_values({values.begin(), values.end()}, opposed);
}

/// Holds a function to one number of objectives.
class objective_count {
public:
    /// 0 leaves it to the first call that succeeds. `why` ends the message for another number.
    void expect(std::size_t count, const char* why) {
        expected_ = count;
        why_ = why;
    }

    void check(std::size_t count) {
        if (expected_ == 0 && count <= max_objectives) expected_ = count;
        if (count != expected_) refuse(count);
    }

private:
    [[noreturn, gnu::cold, gnu::noinline]] void refuse(std::size_t count) const {
        const std::string said =
            "the function returned " + std::to_string(count) + (count == 1 ? " objective" : " objectives");
        if (count > max_objectives) throw std::length_error{said + ", and a run takes at most 32"};
        throw std::length_error{said + ", not " + std::to_string(expected_) + why_};
    }

    std::size_t expected_ = 0;
    const char* why_ = " as before: the number of objectives must not change";
};

} // namespace cairn::detail
