#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/errors.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

namespace cairn {

/// A number or a label, with the type that it has in JSON.
class parameter_value {
public:
    /// Journals store these numbers.
    enum class kind : std::uint8_t { null = 0, boolean = 1, integer = 2, real = 3, text = 4 };

    parameter_value(std::nullptr_t /*null*/ = nullptr) {}
    parameter_value(double number) : type_{kind::real}, number_{number + 0.0} {} // -0 becomes 0
    template <std::integral Whole>
    parameter_value(Whole number)
        : type_{std::same_as<Whole, bool> ? kind::boolean : kind::integer},
          number_{static_cast<double>(number)} {
        require(number_ > -0x1p53 && number_ < 0x1p53,
                "a parameter's whole numbers must lie within 2^53 of 0");
    }
    parameter_value(const char* text) : type_{kind::text}, text_{text} {}
    parameter_value(std::string_view text) : type_{kind::text}, text_{text} {}
    parameter_value(std::string text) : type_{kind::text}, text_{std::move(text)} {}

    kind type() const { return type_; }
    bool is_number() const { return type_ == kind::integer || type_ == kind::real; }
    /// 1 or 0 for a boolean, and 0 for text.
    double number() const { return number_; }
    /// A number has all the digits that it takes to read it back, and equal numbers have one text.
    CAIRN_DECL std::string text() const;

    /// 1 equals 1.0, but neither `true` nor "1".
    friend bool operator==(const parameter_value& a, const parameter_value& b) {
        return (a.type_ == b.type_ || (a.is_number() && b.is_number())) && a.number_ == b.number_ &&
               a.text_ == b.text_;
    }

    friend std::ostream& operator<<(std::ostream& out, const parameter_value& value) {
        return out << value.text();
    }

    void serialize(auto& archive) {
        archive(type_);
        if (type_ == kind::text)
            archive(text_);
        else if (type_ != kind::null)
            archive(number_);
        if constexpr (requires { archive.expect(true); })
            archive.expect(type_ <= kind::text &&
                           (type_ != kind::integer || (number_ > -0x1p53 && number_ < 0x1p53)));
    }

private:
    kind type_ = kind::null;
    double number_ = 0;
    std::string text_;
};

} // namespace cairn

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/encodings/detail/parameters/parameter_value.ipp>
#endif
