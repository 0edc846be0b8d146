#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/optimizers/detail/common/vector_arithmetic.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Asks that `level` + `slopes` · step be at most 0. The slopes begin at the axis `first`, and are 0
/// elsewhere.
struct linear_limit {
    std::vector<double> slopes;
    double level = 0;
    std::size_t first = 0;

    double times(std::span<const double> vector) const { return dot(slopes, vector.subspan(first)); }
    void add_to(std::span<double> sum, double factor) const {
        add_scaled(sum.subspan(first, slopes.size()), factor, slopes);
    }
};

/// Minimizes a convex quadratic under linear limits, by the dual method of Goldfarb and Idnani (1983): from
/// the free minimum it takes in the most broken limit, again and again, and lets go of those that no longer
/// push.
class quadratic_program {
public:
    using vector = std::vector<double>;
    using inverse_hessian = std::function<vector(const vector&)>;

    struct solution {
        vector step;
        vector multipliers; ///< of each limit
    };

    /// None if the limits contradict each other.
    CAIRN_DECL static std::optional<solution> solve(const vector& slopes, const inverse_hessian& times,
                                                    const std::vector<linear_limit>& limits,
                                                    const stop_check& stop);

private:
    struct active_limit {
        std::size_t number;
        vector response; ///< the inverse Hessian times its slopes
        vector factors;  ///< its row in the Cholesky factor of slopes · responses
    };

    quadratic_program(const std::vector<linear_limit>& limits, vector step)
        : limits_{limits}, found_{std::move(step), vector(limits.size())} {}

    CAIRN_DECL double excess(std::size_t number) const;
    CAIRN_DECL bool take_in(std::size_t number, const vector& response);
    CAIRN_DECL void let_go(std::size_t place);

    const std::vector<linear_limit>& limits_;
    solution found_;
    std::vector<active_limit> active_;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/optimizers/detail/hybrid_search/quadratic_program.ipp>
#endif
