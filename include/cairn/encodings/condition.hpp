#pragma once

#include <cairn/encodings/parameter_value.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// A statement about named parameters, made with `value_of`, `&&` and `||`. A comparison in which an inactive
/// parameter takes part is false, even one with `!=`.
struct condition {
    enum class test { equal, not_equal, less, less_equal, greater, greater_equal, all_of, any_of };

    test kind = test::all_of;
    std::string name{};
    std::vector<parameter_value> values{}; ///< `equal` takes several, and holds for each
    std::string other{};                   ///< a second parameter, in the place of values
    std::vector<condition> parts{};        ///< of `all_of` and `any_of`
    std::size_t line = 0;                  ///< where a file has it

    friend condition operator&&(condition a, condition b) {
        return joined(test::all_of, std::move(a), std::move(b));
    }
    friend condition operator||(condition a, condition b) {
        return joined(test::any_of, std::move(a), std::move(b));
    }

private:
    /// A chain stays flat, however long.
    [[gnu::cold]] static condition joined(test how, condition a, condition b) {
        if (a.kind != how) return {.kind = how, .parts = {std::move(a), std::move(b)}};
        a.parts.push_back(std::move(b));
        return a;
    }
};

class value_of;

/// What a parameter is compared with: a value, or another parameter.
template <class Value>
concept comparand = std::same_as<Value, value_of> || std::convertible_to<const Value&, parameter_value>;

/// A parameter in a condition: `value_of("kernel") == "poly"`, or `value_of("low") > value_of("high")`.
class value_of {
public:
    explicit value_of(std::string name) : name_{std::move(name)} {}

    condition operator==(const comparand auto& other) const { return compared(test::equal, other); }
    condition operator!=(const comparand auto& other) const { return compared(test::not_equal, other); }
    condition operator<(const comparand auto& other) const { return compared(test::less, other); }
    condition operator<=(const comparand auto& other) const { return compared(test::less_equal, other); }
    condition operator>(const comparand auto& other) const { return compared(test::greater, other); }
    condition operator>=(const comparand auto& other) const { return compared(test::greater_equal, other); }
    condition in(std::vector<parameter_value> values) const {
        return {test::equal, name_, std::move(values)};
    }

private:
    using test = condition::test;

    [[gnu::cold]] condition compared(test kind, const parameter_value& value) const {
        return {kind, name_, {value}};
    }
    [[gnu::cold]] condition compared(test kind, const value_of& other) const {
        return {kind, name_, {}, other.name_};
    }

    std::string name_;
};

} // namespace cairn
