#pragma once

#include <cairn/encodings/detail/parameters/space.hpp>
#include <cairn/encodings/detail/parameters/spelling.hpp>
#include <cairn/encodings/parameters.hpp>

#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

namespace detail {

/// The allowed codes for pairs of a name and something that `read` turns into a code, or refuses.
[[gnu::cold]] parameter_codes codes_from(const parameter_space& space, const auto& pairs, const auto& read) {
    std::vector<std::size_t> given(space.size(), pairs.size());
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const std::string& name = pairs[index].first;
        const auto found = space.names->variables.find(name);
        if (found == space.names->variables.end()) refuse_setting("there is no parameter " + in_quotes(name));
        if (std::exchange(given[found->second], index) != pairs.size())
            refuse_setting(in_quotes(name) + " is given twice");
    }
    parameter_codes x(space.size(), inactive_code);
    space.settle(x, [&](std::size_t variable) {
        const parameter_domain& domain = space.domains[variable];
        const double code =
            given[variable] < pairs.size() ? read(domain, pairs[given[variable]].second) : inactive_code;
        if (std::isnan(code) && domain.count() != 1)
            refuse_setting(in_quotes(domain.meaning().name) + " needs a value");
        return std::isnan(code) ? domain.low() : code;
    });
    if (const parameter_rule* broken = space.broken_rule(x))
        refuse_setting(space.combination(*broken, x) + " is forbidden");
    return x;
}

} // namespace detail

[[gnu::cold]] CAIRN_DECL parameters::parameters(const std::vector<parameter>& each,
                                                const std::vector<condition>& forbidden)
    : space_{std::make_shared<detail::parameter_space>(each, forbidden)}, legend_{space_->names} {}

CAIRN_DECL configuration parameters::with_codes(detail::parameter_codes codes) const {
    configuration x;
    x.legend_ = legend_;
    x.codes_ = std::move(codes);
    return x;
}

CAIRN_DECL configuration parameters::defaults() const { return with_codes(space_->defaults); }

[[gnu::cold]] CAIRN_DECL configuration
parameters::configure(const std::vector<std::pair<std::string, parameter_value>>& values) const {
    const auto read = [](const detail::parameter_domain& domain, const parameter_value& value) {
        const double code = domain.code_of(value);
        if (std::isnan(code)) detail::refuse_setting(domain.objection(detail::shown_value(value)));
        return code;
    };
    return with_codes(detail::codes_from(*space_, values, read));
}

[[gnu::cold]] CAIRN_DECL configuration
parameters::parse(const std::vector<std::pair<std::string, std::string>>& texts) const {
    const auto read = [](const detail::parameter_domain& domain, const std::string& text) {
        const double code = detail::code_of_text(domain, text);
        if (std::isnan(code) && !detail::without_blanks_around(text).empty())
            detail::refuse_setting(domain.objection(detail::in_quotes(text)));
        return code;
    };
    return with_codes(detail::codes_from(*space_, texts, read));
}

CAIRN_DECL bool parameters::takes(std::size_t variable, const std::string& text) const {
    return !std::isnan(detail::code_of_text(space_->domains[variable], text));
}

CAIRN_DECL std::string parameters::fault_of(const configuration& x) const {
    // A legend is shared only with configurations that this space has made.
    if (x.legend_ == legend_ && x.size() == size()) return {};
    if (x.size() != size())
        return "it has " + std::to_string(x.size()) + " parameters, not " + std::to_string(size());
    for (std::size_t variable = 0; variable < size(); ++variable)
        if (x.name(variable) != name(variable))
            return "it has " + detail::in_quotes(x.name(variable)) + " in the place of " +
                   detail::in_quotes(name(variable));
    detail::parameter_codes codes(size(), detail::inactive_code);
    for (const std::size_t variable : space_->order) {
        if (x.is_active(variable) != space_->applies(variable, codes))
            return detail::in_quotes(name(variable)) +
                   (x.is_active(variable) ? " has a value, but is inactive" : " needs a value");
        if (!x.is_active(variable)) continue;
        const detail::parameter_domain& domain = space_->domains[variable];
        const parameter_value held = x.value(variable);
        codes[variable] = domain.code_of(held);
        if (std::isnan(codes[variable]) || domain.meaning().value(codes[variable]) != held)
            return domain.objection(detail::shown_value(held));
        if (domain.meaning().value(codes[variable]).type() != held.type())
            return detail::in_quotes(name(variable)) + " has a number of another type";
    }
    const detail::parameter_rule* broken = space_->broken_rule(codes);
    return broken == nullptr ? "" : space_->combination(*broken, codes) + " is forbidden";
}

} // namespace cairn
