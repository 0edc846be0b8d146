#pragma once

#include <cairn/encodings/detail/parameters/rule.hpp>

#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace cairn::detail {

/// The checked parameters of a space: which of them are active together, and what is forbidden.
class parameter_structure {
public:
    static constexpr std::size_t most_parameters = 10'000;

    [[gnu::cold]] parameter_structure(const std::vector<parameter>& declared,
                                      const std::vector<condition>& excluded)
        : names{legend_of(declared)} {
        for (const parameter& each : declared) domains.emplace_back(each, names->entries[domains.size()]);
        for (const parameter& each : declared) conditions.emplace_back(each.active, *names, domains);
        for (const condition& each : excluded) forbid(each);
        put_parents_first(declared);
        std::vector<std::size_t> read;
        for (const parameter_rule& rule : conditions) rule.list_variables(read);
        for (const parameter_rule& rule : forbidden) rule.list_variables(read);
        comparisons = size() + read.size();
        is_read.resize(size());
        for (const std::size_t variable : read) is_read[variable] = true;
    }

    std::size_t size() const { return domains.size(); }
    bool applies(std::size_t variable, const parameter_codes& x) const {
        return conditions[variable].holds(x, *names);
    }

    /// Drops the codes of inactive parameters, and asks `fill` for each active one that has none.
    void settle(parameter_codes& x, const auto& fill) const {
        for (const std::size_t variable : order)
            if (!applies(variable, x))
                x[variable] = inactive_code;
            else if (std::isnan(x[variable]))
                x[variable] = fill(variable);
    }
    void settle_at_random(parameter_codes& x, random_engine& random) const {
        settle(x, [&](std::size_t variable) { return domains[variable].draw(random); });
    }
    void settle_as_usual(parameter_codes& x) const {
        settle(x, [&](std::size_t variable) { return domains[variable].usual(); });
    }

    /// The first rule that forbids `x`, if any does.
    const parameter_rule* broken_rule(const parameter_codes& x) const {
        for (const parameter_rule& rule : forbidden)
            if (rule.holds(x, *names)) return &rule;
        return nullptr;
    }
    bool allows(const parameter_codes& x) const { return broken_rule(x) == nullptr; }

    /// The values in `x` that a rule reads, as in `"a" = 1 with "b" = 2`.
    [[gnu::cold]] std::string combination(const parameter_rule& rule, const parameter_codes& x) const {
        std::vector<std::size_t> read;
        rule.list_variables(read);
        parameter_codes left = x;
        std::string text;
        for (const std::size_t variable : read) {
            if (std::isnan(left[variable])) continue;
            const legend::entry& entry = names->entries[variable];
            text += (text.empty() ? "" : " with ") + in_quotes(entry.name) + " = " +
                    shown_value(entry.value(x[variable]));
            left[variable] = inactive_code;
        }
        return text.empty() ? "everything" : text;
    }

    std::shared_ptr<const legend> names;
    std::vector<parameter_domain> domains;
    std::vector<parameter_rule> conditions;
    std::vector<parameter_rule> forbidden;
    std::vector<std::size_t> order; ///< each variable after those that its condition reads
    std::vector<bool> is_read;      ///< by any condition or rule
    std::size_t comparisons = 0;    ///< the most that it takes to settle and check a configuration

private:
    [[gnu::cold]] static std::shared_ptr<legend> legend_of(const std::vector<parameter>& declared) {
        if (declared.empty() || declared.size() > most_parameters)
            throw declaration_error{0, "a space needs from 1 to 10000 parameters"};
        auto made = std::make_shared<legend>();
        for (const parameter& each : declared) {
            if (each.name.empty()) throw declaration_error{each.line, "a parameter needs a name"};
            if (!made->variables.emplace(each.name, made->entries.size()).second)
                refuse_parameter(each, "is the name of two parameters");
            made->entries.push_back({each.name, each.kind == parameter::form::integer, each.labels});
        }
        return made;
    }

    /// Alternatives become rules of their own, so that a repair sees its progress in how many are broken.
    [[gnu::cold]] void forbid(const condition& stated) {
        if (stated.kind != condition::test::any_of)
            forbidden.emplace_back(stated, *names, domains);
        else
            for (const condition& part : stated.parts) forbid(part);
    }

    /// A depth-first search, whose path is the cycle if there is one.
    [[gnu::cold]] void put_parents_first(const std::vector<parameter>& declared) {
        std::vector<std::vector<std::size_t>> parents(size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            conditions[variable].list_variables(parents[variable]);
        std::vector<bool> entered(size()), placed(size());
        std::vector<std::size_t> path;
        for (std::size_t root = 0; root < size(); ++root)
            for (path.assign(placed[root] ? 0 : 1, root); !path.empty();) {
                const std::size_t here = path.back();
                entered[here] = true;
                if (parents[here].empty()) {
                    placed[here] = true;
                    order.push_back(here);
                    path.pop_back();
                    continue;
                }
                const std::size_t parent = parents[here].back();
                parents[here].pop_back();
                if (placed[parent]) continue;
                if (entered[parent]) refuse_cycle(declared, path, parent);
                path.push_back(parent);
            }
    }

    [[noreturn, gnu::cold]] static void refuse_cycle(const std::vector<parameter>& declared,
                                                     const std::vector<std::size_t>& path,
                                                     std::size_t again) {
        constexpr std::size_t longest = 300;
        std::string text;
        for (const std::size_t variable : path)
            if ((variable == again || !text.empty()) && text.size() < longest)
                text += in_quotes(declared[variable].name) +
                        (text.empty() ? " depends on " : ", which depends on ");
        if (text.size() >= longest) text += "... ";
        throw declaration_error{declared[path.back()].active.line,
                                "the conditions form a cycle: " + text + in_quotes(declared[again].name)};
    }
};

} // namespace cairn::detail
