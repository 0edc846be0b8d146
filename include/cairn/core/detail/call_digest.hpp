#pragma once

#include <cairn/core/detail/draws.hpp>

#include <cmath>
#include <cstdint>
#include <string_view>

namespace cairn::detail {

/// A call with its solutions reduced to hashes, so that one code for resuming serves every encoding.
struct call_digest {
    std::uint64_t asked = 0;
    std::uint64_t answer = 0; ///< the solution that the value is for
    double value = NAN;
    double violation = 0;
    score quality{};
    bool exact = false;
    bool first_format = false;
    double seconds = 0;
    std::string_view bytes{}; ///< of its record

    bool failed() const { return quality.failed(); }
    bool differs_from(const call_digest& other) const {
        return differ(value, other.value) || differ(violation, other.violation) ||
               lists_differ(quality, other.quality);
    }
};

} // namespace cairn::detail
