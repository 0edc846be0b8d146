#pragma once

#include <cairn/learners/data_matrix.hpp>

#include <nlohmann/json.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn::detail {

template <class Value>
inline constexpr bool is_optional = false;
template <class Value>
inline constexpr bool is_optional<std::optional<Value>> = true;
template <class Value>
inline constexpr bool is_vector = false;
template <class Value>
inline constexpr bool is_vector<std::vector<Value>> = true;

struct json_writer {
    nlohmann::json object = nlohmann::json::object();

    template <class Value>
    void operator()(const char* name, const Value& value) {
        object[name] = write(value);
    }

    /// A number that is not finite becomes null, and reads back as missing.
    template <class Value>
    static nlohmann::json write(const Value& value) {
        if constexpr (requires(Value& parts, json_writer& archive) { parts.fields(archive); }) {
            json_writer parts;
            const_cast<Value&>(value).fields(parts); // one member lists the fields for both directions
            return std::move(parts.object);
        } else if constexpr (std::same_as<Value, data_matrix>) {
            std::vector<std::vector<double>> rows(value.rows());
            for (std::size_t row = 0; row < rows.size(); ++row)
                rows[row].assign(row_of(value, row).begin(), row_of(value, row).end());
            return write(rows);
        } else if constexpr (is_vector<Value>) {
            auto items = nlohmann::json::array();
            for (const auto& item : value) items.push_back(write(item));
            return items;
        } else if constexpr (is_optional<Value>) {
            return value ? write(*value) : nlohmann::json{};
        } else {
            return value;
        }
    }
};

struct json_reader {
    const nlohmann::json* object;

    template <class Value>
    void operator()(const char* name, Value& value) const {
        read(object->at(name), value);
    }

    template <class Value>
    static void read(const nlohmann::json& stored, Value& value) {
        if constexpr (requires(json_reader& archive) { value.fields(archive); }) {
            json_reader parts{&stored};
            value.fields(parts);
            if constexpr (requires { value.sound(); })
                if (!value.sound()) throw std::out_of_range{"its parts do not fit together"};
        } else if constexpr (std::same_as<Value, data_matrix>) {
            std::vector<std::vector<double>> rows;
            read(stored, rows);
            value = matrix_of(rows);
        } else if constexpr (is_vector<Value>) {
            value.clear();
            for (const auto& item : stored.get_ref<const nlohmann::json::array_t&>())
                read(item, value.emplace_back());
        } else if constexpr (is_optional<Value>) {
            value.reset();
            if (!stored.is_null()) read(stored, value.emplace());
        } else if constexpr (std::floating_point<Value>) {
            value = stored.is_null() ? missing : stored.get<Value>();
        } else if constexpr (std::integral<Value> || std::is_enum_v<Value>) {
            // The conversion would cut 1.5 and 2^32 down in silence, and is undefined for 1e300.
            if (!stored.is_number_float()) stored.get_to(value);
            if (stored.is_number_float() || json_writer::write(value) != stored)
                throw std::out_of_range{"a whole number is out of range"};
        } else {
            stored.get_to(value);
        }
    }
};

} // namespace cairn::detail
