#pragma once

#include <cmath>
#include <string>
#include <vector>

namespace cairn {

/// It holds if the feature of that name lies in this range.
struct rule_condition {
    std::string feature{};
    double above = -HUGE_VAL;
    double at_most = HUGE_VAL;

    bool holds_for(double value) const { return !(value <= above || value > at_most); }
};

struct member_share {
    std::string member{};
    double share = 1;
};

/// Where all its conditions hold, the members of a portfolio get these shares of the budget.
struct choice_rule {
    std::vector<rule_condition> when{};
    std::vector<member_share> shares{};
};

/// The first rule that holds applies, and otherwise the last.
using choice_rules = std::vector<choice_rule>;

} // namespace cairn
