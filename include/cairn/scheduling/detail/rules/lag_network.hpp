#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_table.hpp>

#include <cstddef>
#include <vector>

namespace cairn::scheduling::detail {

/// Later than any schedule ends, and far from overflow.
inline constexpr ticks never = ticks{1} << 60U;

/// The start or end of job `to` is at least `lag` after that of job `from`. A maximum lag is an arc back.
struct lag_arc {
    ordinal from = 0;
    ordinal to = 0;
    bool from_end = true;
    bool to_end = false;
    ticks lag = 0;
    bool upper = false; ///< it stands for a maximum lag
    bool loose = false; ///< it ties no jobs into a cycle structure

    /// The least time from the one job's start to the other's.
    ticks between_starts(ticks from_duration, ticks to_duration) const {
        return lag + (from_end ? from_duration : 0) - (to_end ? to_duration : 0);
    }

    dependency as_link() const {
        constexpr link_kind kinds[2][2] = {{link_kind::start_to_start, link_kind::start_to_finish},
                                           {link_kind::finish_to_start, link_kind::finish_to_finish}};
        if (upper) return {to, from, kinds[to_end][from_end], -largest::duration, -lag};
        return {from, to, kinds[from_end][to_end], lag};
    }
};

/// What the longest paths through a `lag_network` come to.
struct longest_paths {
    std::vector<ticks> times{};   ///< of each job's start, and then of its end
    std::vector<lag_arc> cycle{}; ///< arcs that contradict each other, if any do; `times` then mean nothing
};

/// All precedences and links of a project, as arcs.
class lag_network {
public:
    std::vector<lag_arc> arcs;
    std::vector<std::vector<ordinal>> into, out_of; ///< each job's arcs

    lag_network() = default;
    CAIRN_DECL explicit lag_network(const project& source, ticks unit = 1);

    /// The strong components, which the field calls cycle structures: jobs that hold each other in place.
    /// Each comes after those that it waits for. Jobs that are `apart` are in none but their own.
    CAIRN_DECL std::vector<std::vector<ordinal>> structures(const std::vector<char>& apart) const;

    /// Raises `times` until all arcs hold, with each job taking from `shortest` to `longest`.
    CAIRN_DECL longest_paths close(std::vector<ticks> times, const std::vector<ticks>& shortest,
                                   const std::vector<ticks>& longest) const;

    /// With time running backward, so that each job's start and end change places.
    CAIRN_DECL lag_network mirrored() const;

private:
    CAIRN_DECL void add(const lag_arc& arc);
};

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/rules/lag_network.ipp>
#endif
