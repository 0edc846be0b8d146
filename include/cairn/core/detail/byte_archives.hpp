#pragma once

#include <cairn/core/storable.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

namespace cairn::detail {

class byte_writer {
public:
    template <storable... Values>
    void operator()(const Values&... values) {
        (write(values), ...);
    }
    static bool at_end() { return false; }
    std::string bytes;

private:
    [[gnu::noinline]] void put(const void* source, std::size_t size) {
        bytes.append(static_cast<const char*>(source), size);
    }

    template <class Value>
    void write(const Value& value) {
        if constexpr (number<Value>) {
            put(&value, sizeof value);
        } else if constexpr (self_describing<Value>) {
            const_cast<Value&>(value).serialize(*this); // one member lists the fields for both directions
        } else if constexpr (optional_value<Value>) {
            write(value.has_value());
            if (value) write(*value);
        } else if constexpr (sequence<Value>) {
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

    bool at_end() const { return rest_.empty(); }

    [[gnu::noinline]] void expect(bool sound) const {
        if (!sound) throw std::out_of_range{"the stored bytes are damaged"};
    }

private:
    [[gnu::noinline]] void take(void* target, std::size_t size) {
        expect(rest_.size() >= size);
        rest_.remove_prefix(rest_.copy(static_cast<char*>(target), size));
    }

    template <class Value>
    void read(Value& value) {
        if constexpr (std::same_as<Value, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (number<Value>) {
            take(&value, sizeof value);
        } else if constexpr (self_describing<Value>) {
            value.serialize(*this);
        } else if constexpr (optional_value<Value>) {
            value.reset();
            if (next<bool>()) value = next<typename Value::value_type>();
        } else if constexpr (sequence<Value>) {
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

} // namespace cairn::detail
