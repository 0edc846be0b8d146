#pragma once

#include <cairn/scheduling/check.hpp>
#include <cairn/scheduling/detail/validation.hpp>

#include <cstddef>
#include <optional>

// The validator works on the project as the user gave it, and shares nothing with the decoder.
namespace cairn::scheduling {

/// The first rule that a schedule breaks, or nothing if it is valid.
inline std::optional<broken_rule> validate(const project& source, const schedule& timed) {
    check(source);
    if (auto broken = detail::validate_assignments(source, timed)) return broken;
    if (auto broken = detail::validate_times(source, timed)) return broken;
    if (auto broken = detail::validate_links(source, timed)) return broken;
    for (std::size_t index = 0; index < source.jobs.size(); ++index)
        if (auto broken = detail::validate_dates(source, timed, index)) return broken;
    for (std::size_t index = 0; index < source.resources.size(); ++index)
        if (auto broken = detail::validate_resource(source, timed, index)) return broken;
    return std::nullopt;
}

} // namespace cairn::scheduling
