#pragma once

#include <cairn/core/errors.hpp>

#include <cstdint>

namespace cairn::scheduling {

/// The parts of the `scheduler`. The defaults are meant for every project; each can be turned off to see
/// what it adds.
struct ingredients {
    bool anneal = true;          ///< seeds modes by annealing an estimate of the makespan, not at random
    bool recombine = true;       ///< takes a window of time from a second parent
    bool screen = true;          ///< decodes only offspring whose modes could beat the best makespan
    bool break_ties = true;      ///< ranks equal makespans by how late their work lies
    double radius = 0.7;         ///< of a niche at the start, as a share of the first diversity
    double retries = 0.2;        ///< the share of offspring in which delayed jobs try other modes
    double order_mutation = 0.4; ///< the share of offspring in which a job is moved
    double from_model = 0.5; ///< given a model, the share of the rest that take a few modes from its samples
    double mode_mutation = 0.5; ///< the share in which a random job gets another mode
    bool exact = true; ///< on a project with further rules, an exact search takes turns with the generations

    void check() const {
        const auto is_share = [](double setting) { return setting >= 0 && setting <= 1; };
        require(radius >= 0 && radius <= 10, "radius must be from 0 to 10");
        require(is_share(retries), "retries must be from 0 to 1");
        require(is_share(order_mutation), "order_mutation must be from 0 to 1");
        require(is_share(mode_mutation), "mode_mutation must be from 0 to 1");
        require(is_share(from_model), "from_model must be from 0 to 1");
    }
};

/// The work that the scheduler does besides schedules, which a count of schedules leaves out.
struct estimate_counts {
    std::int64_t annealing_moves = 0; ///< changes of one mode whose effect on the estimate was worked out
    std::int64_t estimates = 0;       ///< offspring whose modes were bounded as a whole
};

} // namespace cairn::scheduling
