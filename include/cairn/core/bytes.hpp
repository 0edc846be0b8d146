#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace cairn {

class byte_reader;

namespace detail {

template <class Value>
concept number = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;
template <class Value>
concept self_describing = requires(Value& value, byte_reader& archive) { value.serialize(archive); };
template <class Value>
concept optional_value = std::same_as<Value, std::optional<typename Value::value_type>>;
template <class Value>
concept sequence = requires(Value& items, typename Value::value_type item) {
    items.push_back(item);
    items.clear();
    items.size();
};
template <class Value>
concept tuple_like = requires { std::tuple_size<Value>::value; };

template <class Value>
consteval bool is_storable() {
    if constexpr (number<Value> || self_describing<Value>)
        return true;
    else if constexpr (optional_value<Value> || sequence<Value>)
        return is_storable<typename Value::value_type>();
    else if constexpr (tuple_like<Value>)
        return []<std::size_t... Index>(std::index_sequence<Index...>) {
            return (is_storable<std::tuple_element_t<Index, Value>>() && ...);
        }(std::make_index_sequence<std::tuple_size_v<Value>>{});
    else
        return false;
}

} // namespace detail

/// What can go into a journal or to another process: numbers; optionals, vectors, strings, arrays and
/// tuples of such; and a class with `void serialize(auto& archive) { archive(member, ...); }`.
template <class Value>
concept storable = detail::is_storable<Value>();

class byte_writer {
public:
    template <storable... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }
    std::string bytes;

private:
    template <class Value>
    void write(const Value& value) {
        if constexpr (detail::number<Value>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (detail::self_describing<Value>) {
            const_cast<Value&>(value).serialize(*this); // one member lists the fields for both directions
        } else if constexpr (detail::optional_value<Value>) {
            write(value.has_value());
            if (value) write(*value);
        } else if constexpr (detail::sequence<Value>) {
            write(std::uint64_t{value.size()});
            for (const auto& item : value) write<typename Value::value_type>(item);
        } else {
            std::apply([this](auto&... items) { (*this)(items...); }, value);
        }
    }
};

/// Reads what a `byte_writer` wrote, and throws `std::out_of_range` where the bytes cannot be that.
class byte_reader {
public:
    explicit byte_reader(std::string_view bytes) : rest_{bytes} {}

    template <storable... Values>
    void operator()(Values&... values) {
        (read(values), ...);
    }

    template <storable Value>
    Value next() {
        Value value{};
        read(value);
        return value;
    }

    void expect(bool sound) const {
        if (!sound) throw std::out_of_range{"the stored bytes are damaged"};
    }

private:
    template <class Value>
    void read(Value& value) {
        if constexpr (std::same_as<Value, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (detail::number<Value>) {
            expect(rest_.size() >= sizeof value);
            rest_.copy(reinterpret_cast<char*>(&value), sizeof value);
            rest_.remove_prefix(sizeof value);
        } else if constexpr (detail::self_describing<Value>) {
            value.serialize(*this);
        } else if constexpr (detail::optional_value<Value>) {
            value.reset();
            if (next<bool>()) value = next<typename Value::value_type>();
        } else if constexpr (detail::sequence<Value>) {
            const auto count = next<std::uint64_t>();
            expect(count <= rest_.size());
            value.clear();
            for (std::uint64_t item = 0; item < count; ++item)
                value.push_back(next<typename Value::value_type>());
        } else {
            std::apply([this](auto&... items) { (*this)(items...); }, value);
        }
    }

    std::string_view rest_;
};

template <storable... Values>
std::string to_bytes(const Values&... values) {
    byte_writer writer;
    writer(values...);
    return std::move(writer.bytes);
}

template <storable Value>
Value from_bytes(std::string_view bytes) {
    return byte_reader{bytes}.next<Value>();
}

} // namespace cairn
