#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace cairn::scheduling::detail {

struct digest {
    std::uint64_t value = 0;

    void add(const auto&... numbers) { (take(numbers), ...); }

private:
    void take(auto number) { value = scramble(value + static_cast<std::uint64_t>(number) + 1); }
    void take(double number) { take(std::bit_cast<std::uint64_t>(number)); }

    template <class Number>
    void take(const std::optional<Number>& number) {
        add(number.has_value(), number.value_or(0));
    }
};

/// Tells projects apart. Stored journals hold it, so a project without further rules must keep the one it
/// has.
inline digest fingerprint(const project& source) {
    digest sum;
    for (const resource& each : source.resources) sum.add(each.kind, each.capacity);
    for (const job& each : source.jobs) {
        sum.add(each.modes.size());
        for (const mode& option : each.modes) {
            sum.add(option.duration);
            for (const amount demand : option.demands) sum.add(demand);
        }
        for (const std::size_t later : each.successors) sum.add(later);
        if (each.fixed_mode) sum.add(each.fixed_mode);
    }
    if (!has_further_rules(source)) return sum;
    sum.add(source.goal, source.deadline);
    for (const dependency& link : source.links)
        sum.add(link.from, link.to, link.kind, link.lag, link.max_lag);
    for (const resource& each : source.resources) {
        sum.add(each.changes.size());
        for (const capacity_change& change : each.changes)
            sum.add(change.from, change.until, change.capacity);
    }
    for (const job& each : source.jobs) {
        sum.add(each.release, each.deadline, each.due, each.weight, each.fixed_start);
        if (each.planned) sum.add(each.planned->mode, each.planned->start);
        for (const mode& option : each.modes) sum.add(option.cost);
    }
    return sum;
}

/// What `answer::check` holds. It begins with the version of the written schedule's format.
inline std::string check_of(const project& source, const schedule& timed) {
    digest sum = fingerprint(source);
    for (const auto& [mode, start] : timed.jobs) sum.add(mode, start);
    return "v1_" + std::to_string(sum.value);
}

} // namespace cairn::scheduling::detail
