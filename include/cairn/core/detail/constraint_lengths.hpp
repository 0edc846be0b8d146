#pragma once

#include <cairn/core/constraint_values.hpp>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace cairn::detail {

inline std::string text_of_lengths(std::size_t inequalities, std::size_t equalities) {
    return std::to_string(inequalities) + (inequalities == 1 ? " inequality and " : " inequalities and ") +
           std::to_string(equalities) + (equalities == 1 ? " equality" : " equalities");
}

/// Holds a function to the numbers of constraints that it listed first.
class constraint_lengths {
public:
    void check(const constraint_values& listed) {
        if (!first_) first_ = listed;
        if (!listed.has_lengths_of(*first_)) refuse(listed);
    }

private:
    static std::string text_of(const constraint_values& listed) {
        return text_of_lengths(listed.inequalities().size(), listed.equalities().size());
    }

    [[noreturn, gnu::cold, gnu::noinline]] void refuse(const constraint_values& listed) const {
        throw std::length_error{"the function returned " + text_of(listed) + ", but before that " +
                                text_of(*first_) + ": list every constraint in every call, met or not"};
    }

    std::optional<constraint_values> first_;
};

} // namespace cairn::detail
