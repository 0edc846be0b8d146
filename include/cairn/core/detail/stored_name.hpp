#pragma once

#include <boost/core/demangle.hpp>

#include <string>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace cairn::detail {

/// A type gives the name that journals and saved recommenders know it by, and may then be renamed or moved,
/// with `friend std::string stored_name(std::type_identity<my_type>)`. Unlike a member, that is not
/// inherited.
template <class Part>
concept has_stored_name = requires { stored_name(std::type_identity<Part>{}); };

/// "a::b<c::d, e>" becomes "b<d,e>".
inline std::string without_namespaces(const std::string& type) {
    std::string name;
    for (const char letter : type) {
        if (letter == ':')
            name.erase(name.find_last_of("<,") + 1);
        else if (letter != ' ')
            name += letter;
    }
    return name;
}

/// A user's type that gives no name goes by its own, without namespaces.
template <class Part>
std::string stored_name_of() {
    if constexpr (has_stored_name<Part>)
        return stored_name(std::type_identity<Part>{});
    else
        return without_namespaces(boost::core::demangle(typeid(Part).name()));
}

/// The stored name, and the settings too of an optimizer whose journal must not be taken up with others.
template <class Part>
std::string journal_name_of([[maybe_unused]] const Part& method) {
    if constexpr (requires { stored_settings(method); })
        return stored_name_of<Part>() + stored_settings(method);
    else
        return stored_name_of<Part>();
}

/// The stored name of something that is made of `Parts`: "kind<first,second>".
template <class... Parts>
std::string composite_name(std::string kind) {
    char before = '<';
    ((kind += std::exchange(before, ',') + stored_name_of<Parts>()), ...);
    return kind + '>';
}

/// The stored name without its parts: "eda", whatever the model.
template <class Part>
std::string kind_of() {
    std::string name =
        has_stored_name<Part> ? stored_name_of<Part>() : boost::core::demangle(typeid(Part).name());
    name = name.substr(0, name.find('<'));
    return name.substr(name.rfind(':') + 1);
}

} // namespace cairn::detail
