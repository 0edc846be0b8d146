#pragma once

#include <cairn/core/bytes.hpp>
#include <cairn/core/encoding.hpp>

#include <cstdint>
#include <cstring>
#include <tuple>

namespace cairn::detail {

/// Takes in the members of a storable value as an archive does, and keeps only a hash of them.
class hashing_archive {
public:
    template <storable... Values>
    void operator()(const Values&... values) {
        (absorb(values), ...);
    }
    std::uint64_t key() const { return scramble(state_) | 1U; }

private:
    template <class Value>
    void absorb(const Value& value) {
        if constexpr (std::same_as<Value, long double>) {
            absorb(static_cast<double>(value));
        } else if constexpr (number<Value>) {
            std::uint64_t word = 0;
            std::memcpy(&word, &value, sizeof value);
            state_ = (state_ + word) * 0x9e3779b97f4a7c15U;
            state_ ^= state_ >> 32U;
        } else if constexpr (self_describing<Value>) {
            const_cast<Value&>(value).serialize(*this);
        } else if constexpr (optional_value<Value>) {
            absorb(value.has_value());
            if (value) absorb(*value);
        } else if constexpr (sequence<Value>) {
            absorb(value.size());
            for (const auto& item : value) absorb<typename Value::value_type>(item);
        } else {
            std::apply([this](const auto&... items) { (*this)(items...); }, value);
        }
    }

    std::uint64_t state_ = 1;
};

/// A key to remember a solution by, or 0 if it is not storable.
template <solution Solution>
std::uint64_t key_of([[maybe_unused]] const Solution& x) {
    if constexpr (storable<Solution>) {
        hashing_archive hash;
        hash(x);
        return hash.key();
    } else {
        return 0;
    }
}

} // namespace cairn::detail
