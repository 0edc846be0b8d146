#pragma once

#include <cairn/encodings/condition.hpp>
#include <cairn/encodings/detail/parameters/domain.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

namespace cairn::detail {

/// A condition whose names and values have been checked, and turned into variables and codes.
struct parameter_rule {
    using test = condition::test;

    [[gnu::cold]] parameter_rule(const condition& stated, const legend& names,
                                 const std::vector<parameter_domain>& domains)
        : kind{stated.kind}, line{stated.line} {
        if (is_compound()) {
            for (const condition& part : stated.parts) parts.emplace_back(part, names, domains);
            return;
        }
        variable = other = find(stated.name, names);
        if (stated.other.empty()) {
            compare_with_values(stated, domains[variable]);
        } else {
            other = find(stated.other, names);
            check_relation(names.entries[variable], names.entries[other]);
        }
    }

    bool is_compound() const { return kind == test::all_of || kind == test::any_of; }
    bool is_relation() const { return variable != other; }

    bool holds(const parameter_codes& x, const legend& names) const {
        if (is_compound()) {
            for (const parameter_rule& part : parts)
                if (part.holds(x, names) == (kind == test::any_of)) return kind == test::any_of;
            return kind == test::all_of;
        }
        if (std::isnan(x[variable]) || std::isnan(x[other])) return false;
        if (is_relation()) {
            const legend::entry &left = names.entries[variable], &right = names.entries[other];
            if (orders()) return compares(left.number(x[variable]), right.number(x[other]));
            return (left.value(x[variable]) == right.value(x[other])) == (kind == test::equal);
        }
        for (const double code : codes)
            if (compares(x[variable], code)) return true;
        return false;
    }

    /// Adds the variables that it reads, some perhaps more than once.
    void list_variables(std::vector<std::size_t>& all) const {
        for (const parameter_rule& part : parts) part.list_variables(all);
        if (!is_compound()) all.push_back(variable);
        if (is_relation()) all.push_back(other);
    }

    test kind;
    std::size_t line;
    std::size_t variable = 0;
    std::size_t other = 0; ///< the same variable, unless two are compared
    std::vector<double> codes;
    std::vector<parameter_rule> parts;

private:
    bool orders() const { return kind != test::equal && kind != test::not_equal; }

    bool compares(double a, double b) const {
        switch (kind) {
        case test::equal: return a == b;
        case test::less: return a < b;
        case test::less_equal: return a <= b;
        case test::greater: return a > b;
        case test::greater_equal: return a >= b;
        default: return a != b;
        }
    }

    [[noreturn, gnu::cold]] void refuse(const std::string& cause) const {
        throw declaration_error{line, cause};
    }

    [[gnu::cold]] std::size_t find(const std::string& name, const legend& names) const {
        const auto found = names.variables.find(name);
        if (found == names.variables.end()) refuse("there is no parameter " + in_quotes(name));
        return found->second;
    }

    [[gnu::cold]] void compare_with_values(const condition& stated, const parameter_domain& domain) {
        if (stated.values.empty() || (stated.values.size() > 1 && kind != test::equal))
            refuse(in_quotes(stated.name) + " is compared with " + std::to_string(stated.values.size()) +
                   " values");
        if (orders() && !domain.is_ordered())
            refuse(in_quotes(stated.name) + " is a choice, whose labels are neither less nor greater");
        for (const parameter_value& value : stated.values) {
            double code = domain.code_of(value);
            const bool between_steps = std::isnan(code) && !domain.has_labels() && value.is_number() &&
                                       value.number() > domain.low() &&
                                       value.number() < domain.high() + domain.step();
            if (orders() && between_steps) code = value.number();
            if (std::isnan(code)) refuse(domain.objection(shown_value(value)));
            codes.push_back(code);
        }
    }

    [[gnu::cold]] void check_relation(const legend::entry& left, const legend::entry& right) const {
        if (!is_relation()) refuse(in_quotes(left.name) + " is compared with itself");
        if (!orders()) return;
        for (const legend::entry* side : {&left, &right})
            for (const parameter_value& label : side->labels)
                if (!label.is_number())
                    refuse(in_quotes(left.name) + " can be less or greater than " + in_quotes(right.name) +
                           " only if both are numbers, unlike " + shown_value(label));
    }
};

} // namespace cairn::detail
