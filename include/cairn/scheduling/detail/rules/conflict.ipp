#pragma once

#include <cairn/scheduling/detail/rules/blocks.hpp>
#include <cairn/scheduling/detail/rules/conflict.hpp>
#include <cairn/scheduling/detail/rules/rule_list.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/instance.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Leaves out ever smaller runs of rules, as long as the rest is still proved infeasible (a deletion filter;
/// Chinneck and Dravnieks, 1991). Cheap proofs get their turn before dear ones.
class conflict_finder {
public:
    conflict_finder(const project& source, const stop_check& stop)
        : list_{source}, items_{list_.all()}, stop_{stop}, plain_{!has_further_rules(source)} {}

    std::vector<broken_rule> run() && {
        // Without further rules only resources and modes can be to blame, and which jobs is of no help.
        if (plain_) std::erase_if(items_, [](const item& each) { return each.which == rule::lag; });
        const auto first =
            static_cast<std::size_t>(plain_ ? std::ranges::count(items_, rule::every_job, &item::which) : 0);
        for (effort_ = 0; effort_ < rule_tuning::effort_on_conflict / 4; effort_ = 8 * effort_ + 200'000) {
            if (!refuted(items_)) continue;
            undecided_ = false;
            for (std::size_t run = items_.size(); run > 1;) shrink(first, run = (run + 1) / 2);
            if (!undecided_) break;
        }
        items_.erase(items_.begin(), items_.begin() + static_cast<std::ptrdiff_t>(first));
        return list_.describe(items_);
    }

private:
    using item = rule_list::item;

    bool exhausted() const { return spent_ > rule_tuning::effort_on_conflict || stop_.raised(); }

    void shrink(std::size_t first, std::size_t run) {
        while (first < items_.size() && !exhausted()) {
            std::vector<item> rest = items_;
            const auto from = rest.begin() + static_cast<std::ptrdiff_t>(first);
            rest.erase(from, from + static_cast<std::ptrdiff_t>(std::min(run, rest.size() - first)));
            if (refuted(rest))
                items_ = std::move(rest);
            else
                first += run;
        }
    }

    bool refuted(const std::vector<item>& items) {
        const project part = list_.with_only(items);
        if (part.jobs.empty() || exhausted()) return false;
        spent_ += rule_tuning::effort_of_copying * static_cast<std::int64_t>(items.size());
        if (plain_) return instance{part, 1'000'000, stop_}.infeasible();
        const rule_model model{part};
        if (!model.impossible.empty()) return true;
        if (effort_ > 0) {
            if (find_affordable_modes(model.modes, effort_ / 16, stop_).verdict == affordability::impossible)
                return true;
            // Each structure by itself, where the search need not try every time for it.
            for (const std::vector<ordinal>& jobs : model.structures)
                if (jobs.size() > 1 && looks_infeasible(structure_alone(part, model, jobs, true)))
                    return true;
            return looks_infeasible(part);
        }
        undecided_ = true;
        return false;
    }

    bool looks_infeasible(const project& part) {
        const quick_look look{part, 0, effort_, stop_};
        spent_ += look.spent;
        undecided_ = undecided_ || (!look.infeasible && !look.found);
        return look.infeasible;
    }

    rule_list list_;
    std::vector<item> items_;
    const stop_check& stop_;
    bool plain_;
    bool undecided_ = false;
    std::int64_t effort_ = 0; ///< on each proof
    std::int64_t spent_ = 0;
};

CAIRN_DECL std::vector<broken_rule> find_conflict(const project& source, const stop_check& stop) {
    return conflict_finder{source, stop}.run();
}

} // namespace cairn::scheduling::detail
