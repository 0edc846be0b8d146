#pragma once

#include <cairn/optimizers/boa.hpp>
#include <cairn/optimizers/default_optimizer.hpp>

namespace cairn {

template <discrete_encoding Space>
mboa default_optimizer(const Space& /*space*/) {
    return {};
}

} // namespace cairn
