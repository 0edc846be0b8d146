#pragma once

#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

#include <cstdint>
#include <functional>

namespace toy {

using bit_function = std::function<cairn::outcome<cairn::bit_string>(const cairn::bit_string&)>;

/// The number of ones, plus noise of deviation 1.
inline bit_function blurred_ones(std::uint64_t seed) {
    return [noise = cairn::random_engine{seed + 1000}](const cairn::bit_string& x) mutable {
        return cairn::outcome<cairn::bit_string>{ones(x) + noise.normal()};
    };
}

} // namespace toy
