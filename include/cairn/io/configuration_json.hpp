#pragma once

#include <cairn/encodings/configuration.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>

namespace cairn {

/// `nlohmann::json` or `nlohmann::ordered_json`.
template <class Json>
concept json_value = requires { typename Json::object_t; };

template <json_value Json>
void to_json(Json& json, const parameter_value& value) {
    switch (value.type()) {
    case parameter_value::kind::null: json = nullptr; break;
    case parameter_value::kind::boolean: json = value.number() != 0; break;
    case parameter_value::kind::integer: json = static_cast<std::int64_t>(value.number()); break;
    case parameter_value::kind::real: json = value.number(); break;
    case parameter_value::kind::text: json = value.text(); break;
    }
}

/// One object, without the inactive parameters. `nlohmann::ordered_json` keeps them in the space's order.
template <json_value Json>
void to_json(Json& json, const configuration& x) {
    json = Json::object();
    for (std::size_t variable = 0; variable < x.size(); ++variable)
        if (x.is_active(variable)) to_json(json[x.name(variable)], x.value(variable));
}

} // namespace cairn
