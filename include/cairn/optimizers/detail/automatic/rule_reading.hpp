#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/optimizers/choice_rules.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

/// The names that rules may use for one portfolio.
struct portfolio_names {
    std::span<const std::string_view> members;
    std::span<const std::string_view> features;
};

[[gnu::cold]] inline std::size_t place_of(std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    std::string known;
    for (const std::string_view each : names) (known += known.empty() ? "" : ", ") += each;
    refuse_setting("rules name " + std::string{name} + ", which is not one of " + known);
}

[[gnu::cold]] inline void check_rules(const choice_rules& rules, const portfolio_names& names) {
    for (const choice_rule& rule : rules) {
        require(!rule.shares.empty(), "rules must each give a share to some member");
        for (const rule_condition& condition : rule.when) place_of(condition.feature, names.features);
        for (const auto& [member, share] : rule.shares) {
            place_of(member, names.members);
            require(share > 0 && std::isfinite(share), "rules must have shares above 0");
        }
    }
}

inline bool gives_share(const choice_rules& rules, std::string_view member) {
    return std::ranges::any_of(rules, [&](const choice_rule& rule) {
        return std::ranges::count(rule.shares, member, &member_share::member) > 0;
    });
}

inline std::string described(const rule_condition& condition, double value) {
    const auto text = [](double number) {
        std::array<char, 32> digits{};
        return std::string{digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                                        std::chars_format::general, 4)
                                              .ptr};
    };
    std::string words = condition.feature + " is " + text(value);
    if (std::isfinite(condition.above)) words += ", above " + text(condition.above);
    if (std::isfinite(condition.at_most)) words += ", at most " + text(condition.at_most);
    return words;
}

/// What rules say of one problem.
struct ruling {
    std::vector<double> shares; ///< by member
    std::string reason;
};

[[gnu::cold]] inline ruling read_rules(const choice_rules& rules, const portfolio_names& names,
                                       std::span<const double> values) {
    const auto value_for = [&](const rule_condition& condition) {
        return values[place_of(condition.feature, names.features)];
    };
    const auto holds = [&](const choice_rule& rule) {
        return std::ranges::all_of(rule.when,
                                   [&](const auto& part) { return part.holds_for(value_for(part)); });
    };
    const choice_rule& rule = *std::find_if(rules.begin(), rules.end() - 1, holds);
    ruling found{std::vector<double>(names.members.size()), {}};
    for (const auto& [member, share] : rule.shares) found.shares[place_of(member, names.members)] += share;
    if (rule.when.empty() || !holds(rule))
        found.reason = rules.size() == 1 ? "one rule covers all such problems" : "no other rule holds";
    else
        for (const rule_condition& condition : rule.when)
            found.reason += (found.reason.empty() ? "" : "; ") + described(condition, value_for(condition));
    return found;
}

} // namespace cairn::detail
