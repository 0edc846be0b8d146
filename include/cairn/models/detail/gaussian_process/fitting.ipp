#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/models/detail/gaussian_process/kernel_learning.hpp>
#include <cairn/models/gaussian_process.hpp>

#include <memory>
#include <span>
#include <vector>

namespace cairn {

CAIRN_DECL std::vector<prediction> gaussian_process::fitted::predict(const key_table& solutions) const {
    return known->predict(solutions);
}

CAIRN_DECL auto gaussian_process::fit(const key_table& solutions, std::span<const double> targets,
                                      random_engine& /*random*/) -> fitted {
    require(!targets.empty() && solutions.keys.size() == targets.size() * solutions.columns(),
            "a Gaussian process needs at least one solution, and a target for each");
    auto* learning = new detail::kernel_learning{learned_ ? *learned_ : detail::kernel_learning{}};
    learned_.reset(learning);
    return {
        std::shared_ptr<const detail::posterior>{new detail::posterior{learning->fit(solutions, targets)}}};
}

} // namespace cairn
