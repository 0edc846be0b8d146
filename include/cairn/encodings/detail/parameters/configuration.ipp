#pragma once

#include <cairn/core/detail/hash.hpp>
#include <cairn/encodings/configuration.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace cairn {

CAIRN_DECL std::size_t configuration::variable_of(std::string_view name) const {
    if (legend_)
        if (const auto found = legend_->variables.find(name); found != legend_->variables.end())
            return found->second;
    detail::refuse_setting("there is no parameter " + detail::in_quotes(name));
}

CAIRN_DECL parameter_value configuration::value(std::size_t variable) const {
    if (!is_active(variable))
        detail::refuse_setting(detail::in_quotes(name(variable)) + " is inactive in " + listed() +
                               ": ask is_active first");
    return legend_->entries[variable].value(codes_[variable]);
}

CAIRN_DECL parameter_value configuration::typed(std::string_view name, parameter_value::kind type) const {
    using kind = parameter_value::kind;
    parameter_value found = value(name);
    if (found.type() == type || (type == kind::real && found.is_number())) return found;
    const auto reader = [](kind of) {
        constexpr std::array names{"value()", "boolean()", "integer()", "real()", "label()"};
        return names[static_cast<std::size_t>(of)];
    };
    detail::refuse_setting(detail::in_quotes(name) + " is " + detail::shown_value(found) + ": read it with " +
                           reader(found.type()) + ", not " + reader(type));
}

CAIRN_DECL double configuration::real(std::string_view name) const {
    return typed(name, parameter_value::kind::real).number();
}

CAIRN_DECL std::int64_t configuration::integer(std::string_view name) const {
    return static_cast<std::int64_t>(typed(name, parameter_value::kind::integer).number());
}

CAIRN_DECL bool configuration::boolean(std::string_view name) const {
    return typed(name, parameter_value::kind::boolean).number() != 0;
}

CAIRN_DECL std::string configuration::label(std::string_view name) const {
    return typed(name, parameter_value::kind::text).text();
}

CAIRN_DECL bool configuration::operator==(const configuration& other) const {
    if (size() != other.size()) return false;
    const bool shared = legend_ == other.legend_;
    for (std::size_t variable = 0; variable < size(); ++variable) {
        if (is_active(variable) != other.is_active(variable)) return false;
        if (!shared && name(variable) != other.name(variable)) return false;
        if (!is_active(variable)) continue;
        if (shared ? codes_[variable] != other.codes_[variable] : value(variable) != other.value(variable))
            return false;
    }
    return true;
}

[[gnu::cold]] CAIRN_DECL std::string configuration::listed() const {
    std::string all;
    for (std::size_t variable = 0; variable < size(); ++variable) {
        if (!is_active(variable)) continue;
        if (!all.empty()) all += ' ';
        all += name(variable) + '=' + legend_->entries[variable].value(codes_[variable]).text();
    }
    return all;
}

// Values are hashed, and not their codes, since equal configurations may have different legends.
CAIRN_DECL void configuration::add_to(detail::hasher& hash) const {
    for (std::size_t variable = 0; variable < size(); ++variable) {
        hash(is_active(variable));
        if (!is_active(variable)) continue;
        const parameter_value held = value(variable);
        hash(held.is_number() ? parameter_value{held.number()} : held);
    }
}

} // namespace cairn
