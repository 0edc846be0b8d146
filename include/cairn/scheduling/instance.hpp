#pragma once

#include <cairn/scheduling/affordable.hpp>
#include <cairn/scheduling/check.hpp>
#include <cairn/scheduling/detail/preprocessing/precedence_network.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace cairn::scheduling {

/// A project made ready for search: checked, reduced, laid out flat, and with time and each resource in
/// the largest unit that divides all its values. Jobs keep their indices.
class instance {
public:
    CAIRN_DECL explicit instance(const project& source, std::size_t effort = detail::default_mode_effort,
                                 const stop_check& stop = {});

    /// Whether it is proved that no schedule exists. Then only `why_infeasible` may be asked.
    bool infeasible() const { return !impossible_.empty(); }
    const std::string& why_infeasible() const { return impossible_; }

    detail::ordinal jobs() const { return modes_.jobs(); }
    const detail::mode_table& modes() const { return modes_; }
    const detail::precedence_network& precedences(heading facing) const {
        return networks_[static_cast<std::size_t>(facing)];
    }
    const affordable_modes& affordable() const { return affordable_; }

    /// The least time that must pass after each job, seen in one direction.
    const std::vector<ticks>& tails(heading facing) const { return tails_[static_cast<std::size_t>(facing)]; }

    /// How many of the project's units of time make one of this instance.
    ticks time_unit() const { return modes_.time_unit; }

    /// The longest chain of jobs in their shortest modes, in this instance's unit.
    ticks critical_path() const {
        if (rules_) return rules_->critical_path;
        std::vector<ticks> ends;
        return precedences(heading::forward).earliest_ends(modes_, modes_.shortest(), ends);
    }

    /// The index that the project gives to a mode.
    std::size_t original_mode(detail::ordinal mode) const { return modes_.originals[mode]; }

    /// All that the project asks, if that is more than precedences, constant capacities and the least
    /// makespan. The members above then describe a relaxation of it.
    const detail::rule_model* rules() const { return rules_.get(); }
    const detail::timing& blocks() const { return blocks_; }

private:
    CAIRN_DECL void link(const project& source);

    CAIRN_DECL void find_tails(heading facing);

    std::string impossible_;
    detail::mode_table modes_;

    std::array<detail::precedence_network, 2> networks_;
    std::array<std::vector<ticks>, 2> tails_;
    affordable_modes affordable_;
    std::shared_ptr<const detail::rule_model> rules_;
    detail::timing blocks_;
};

} // namespace cairn::scheduling

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/preprocessing/instance.ipp>
#endif
