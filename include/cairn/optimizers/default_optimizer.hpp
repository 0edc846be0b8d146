#pragma once

#include <cairn/core/optimizer.hpp>

namespace cairn {

/// An encoding for which a function `default_optimizer(space)` stands in its own namespace or in cairn's.
template <class Space>
concept has_default_optimizer = encoding<Space> && requires(const Space& space) {
    { default_optimizer(space) } -> optimizer<Space>;
};

} // namespace cairn
