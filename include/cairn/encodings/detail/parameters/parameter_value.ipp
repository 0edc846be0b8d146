#pragma once

#include <cairn/encodings/parameter_value.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

namespace cairn {

CAIRN_DECL std::string parameter_value::text() const {
    if (type_ == kind::text) return text_;
    if (type_ == kind::null) return "null";
    if (type_ == kind::boolean) return number_ != 0 ? "true" : "false";
    if (std::abs(number_) < 0x1p53 && number_ == std::floor(number_))
        return std::to_string(static_cast<std::int64_t>(number_));
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number_).ptr};
}

} // namespace cairn
