#pragma once

#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/detail/decoding/shifter.hpp>
#include <cairn/scheduling/detail/decoding/structure_order.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace cairn::scheduling::detail {

/// The serial schedule generation scheme under all rules. Where a job comes too late for a maximum lag, the
/// job at the lag's other end is released later, and placing goes on from there (unscheduling; Franck,
/// Neumann and Schwindt, 2001). A cycle structure that does not settle so is placed as a rigid block.
class rule_pass {
public:
    std::size_t tried = 0; ///< start times assigned or tried

    /// `blocks` has a valid schedule of each cycle structure by itself, or starts of `never` where none is
    /// known.
    rule_pass(const rule_model& model, const timing& blocks)
        : model_{&model}, blocks_{&blocks}, line_{model}, order_{model}, shifter_{model},
          releases_(model.jobs.size()), places_(model.jobs.size()) {}

    const timing& result() const { return line_.now(); }

    /// Places all jobs, none before its entry in `releases` if that has any. Returns the time by which lags,
    /// deadlines and fixed starts are missed in all.
    CAIRN_DECL double run(const std::vector<int>& priorities, std::span<const ordinal> modes,
                          std::span<const ticks> releases, const stop_check& stop);

    /// Shifts the jobs of a valid result to its end and back. If cost is the goal, they may take cheaper
    /// modes.
    CAIRN_DECL void justify(const stop_check& stop);

private:
    CAIRN_DECL void place(ordinal job, ordinal mode, ticks release);
    CAIRN_DECL bool settle(std::span<const ordinal> jobs, std::span<const ordinal> modes, std::size_t tries);
    CAIRN_DECL bool place_block(std::span<const ordinal> jobs);
    CAIRN_DECL void lift(std::span<const ordinal> jobs);

    const rule_model* model_;
    const timing* blocks_;
    timeline line_;
    structure_order order_;
    shifter shifter_;
    std::vector<ticks> releases_;
    std::vector<std::size_t> places_; ///< of each job within its structure
    ticks overloaded_ = 0;            ///< the time of the jobs for which a resource never again had room
    ticks floor_ = 0;                 ///< once time is up, no gaps are looked for before this
};

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/decoding/rule_pass.ipp>
#endif
