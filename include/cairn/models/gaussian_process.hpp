#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/models/surrogate.hpp>

#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {
namespace detail {

class posterior;
class kernel_learning;

} // namespace detail

/// A Gaussian process (Rasmussen and Williams, 2006) as a surrogate model. It learns how much each variable
/// matters, how smoothly the ordered ones act, and how much of a target is noise. Each fit goes on from where
/// the last one ended.
class gaussian_process {
public:
    struct fitted {
        std::shared_ptr<const detail::posterior> known;

        CAIRN_DECL std::vector<prediction> predict(const key_table& solutions) const;
    };

    CAIRN_DECL fitted fit(const key_table& solutions, std::span<const double> targets, random_engine& random);

    friend std::string stored_name(std::type_identity<gaussian_process> /*type*/) {
        return "gaussian_process";
    }

private:
    std::shared_ptr<const detail::kernel_learning> learned_;
};

} // namespace cairn

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/models/detail/gaussian_process/fitting.ipp>
#endif
