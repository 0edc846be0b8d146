#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/detail/decoding/shifter.hpp>
#include <cairn/scheduling/detail/exact/neighbourhood.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace cairn::scheduling::detail {

class formulation;

/// What is known of a project's best schedule.
struct exact_findings {
    std::optional<timing> best{};
    level_values values{};
    std::size_t proved = 0; ///< in how many levels, from the first, `best` is known to be the best
    bool infeasible = false;
    ticks least_makespan = 0;
    std::int64_t dead_ends = 0;
};

/// Finds a project's best schedule level by level, or proves that it has none. One search takes on the whole
/// project, and many short ones take on parts of the best schedule (large neighbourhood search; Shaw, 1998).
class exact_search {
public:
    CAIRN_DECL exact_search(const rule_model& model, ticks least_makespan, random_engine random,
                            stop_check stop);
    CAIRN_DECL ~exact_search();

    const exact_findings& found() const { return found_; }

    /// The steps taken so far, each a few nanoseconds long.
    std::int64_t effort() const { return effort_; }

    CAIRN_DECL bool finished() const;

    /// Tidies a valid schedule, and keeps it unless the best is better.
    CAIRN_DECL void offer(const timing& x);

    /// Until there is a schedule, the search starts from this one, which breaks some rule.
    void hint(timing x) { near_miss_ = std::move(x); }

    /// Works until the effort has reached `until`. Late in its `progress` it turns to breaking ties.
    CAIRN_DECL void work(std::int64_t until, double progress = 0);

    /// Starts the jobs of the best schedule as early as their turns allow, also those that can move only
    /// together.
    CAIRN_DECL void close_up();

private:
    CAIRN_DECL void search_whole(std::int64_t effort);
    CAIRN_DECL void search_part(std::size_t level);
    CAIRN_DECL void prove_level();

    const rule_model& model_;
    random_engine random_;
    stop_check stop_;
    exact_findings found_;
    std::optional<timing> near_miss_;
    timeline line_;
    shifter shifter_;
    std::unique_ptr<formulation> whole_; ///< for the first level that is not proved
    std::array<std::array<double, neighbourhood::shapes>, level_values{}.size()>
        sizes_{}; ///< of each level's parts
    std::int64_t effort_ = 0, effort_at_proof_ = 0;
    std::int64_t whole_effort_ = 0; ///< since the last proof
};

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/exact/exact_search.ipp>
#endif
