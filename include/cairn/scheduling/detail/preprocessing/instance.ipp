#pragma once

#include <cairn/scheduling/detail/preprocessing/layout.hpp>
#include <cairn/scheduling/detail/preprocessing/topological_order.hpp>
#include <cairn/scheduling/detail/rules/blocks.hpp>
#include <cairn/scheduling/instance.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace cairn::scheduling {
namespace detail {

/// The project with its links from finish to start as precedences, if those form no cycle. Any schedule keeps
/// them.
inline project with_plain_links(project source) {
    project linked = source;
    for (const dependency& link : source.links)
        if (link.kind == link_kind::finish_to_start && link.lag >= 0)
            linked.add_precedence(link.from, link.to);
    return walk_precedences(linked).cycle.empty() ? linked : source;
}

} // namespace detail

CAIRN_DECL instance::instance(const project& source, std::size_t effort, const stop_check& stop) {
    check(source);
    if (detail::has_further_rules(source)) {
        rules_ = std::make_shared<const detail::rule_model>(source);
        impossible_ = rules_->impossible;
        if (infeasible()) return;
        modes_ = rules_->modes;
        link(detail::with_plain_links(source));
    } else {
        const detail::reduction kept = detail::reduce(source);
        impossible_ = kept.impossible;
        if (infeasible()) return;
        modes_ = detail::lay_out(source, kept);
        link(source);
    }
    for (const heading facing : {heading::forward, heading::backward}) find_tails(facing);
    affordable_ = find_affordable_modes(modes_, effort, stop);
    if (affordable_.verdict == affordability::impossible)
        impossible_ = "no choice of modes stays within all nonrenewable resources at once";
    if (!rules_ || infeasible()) return;
    if (auto blocks = detail::find_blocks(source, *rules_, 20 * static_cast<std::int64_t>(effort), stop))
        blocks_ = std::move(*blocks);
    else
        impossible_ = "jobs that maximum lags hold together need more of the resources than there is";
}

CAIRN_DECL void instance::link(const project& source) {
    std::vector<std::vector<detail::ordinal>> earlier(jobs());
    std::vector<std::vector<detail::ordinal>> later(jobs());
    for (detail::ordinal job = 0; job < jobs(); ++job)
        for (const std::size_t next : source.jobs[job].successors) {
            if (!earlier[next].empty() && earlier[next].back() == job) continue;
            earlier[next].push_back(job);
            later[job].push_back(static_cast<detail::ordinal>(next));
        }
    const auto order = detail::walk_precedences(source).order;
    networks_ = {detail::precedence_network{earlier, {order.begin(), order.end()}},
                 detail::precedence_network{later, {order.rbegin(), order.rend()}}};
}

CAIRN_DECL void instance::find_tails(heading facing) {
    std::vector<ticks>& tails = tails_[static_cast<std::size_t>(facing)];
    precedences(detail::opposite(facing)).earliest_ends(modes_, modes_.shortest(), tails);
    for (detail::ordinal job = 0; job < jobs(); ++job) tails[job] -= modes_.durations[modes_.first[job]];
}

} // namespace cairn::scheduling
