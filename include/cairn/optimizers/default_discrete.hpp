#pragma once

#include <cairn/optimizers/default_optimizer.hpp>
#include <cairn/optimizers/frugal.hpp>

namespace cairn {

template <discrete_encoding Space>
frugal default_optimizer(const Space& /*space*/) {
    return {};
}

} // namespace cairn
