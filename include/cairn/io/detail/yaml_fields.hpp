#pragma once

#include <cairn/io/detail/yaml_values.hpp>

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A mapping in a document, which refuses what is missing or misspelt in the name of its `owner`.
class yaml_fields {
public:
    yaml_fields(const YAML::Node& mapping, std::string what) : node{mapping}, owner{std::move(what)} {
        if (!node.IsMap()) refuse("must be a mapping of keys to values");
    }

    [[noreturn]] void refuse(const std::string& cause) const { refuse_node(node, owner + ' ' + cause); }

    void allow_only(std::initializer_list<std::string_view> keys,
                    std::initializer_list<std::string_view> further = {}) const {
        std::set<std::string> seen;
        for (const auto& item : node) {
            const std::string key = item.first.Scalar();
            if (std::ranges::count(keys, key) + std::ranges::count(further, key) == 0)
                refuse_node(item.first, owner + " has the unknown key " + in_quotes(key));
            if (!seen.insert(key).second)
                refuse_node(item.first, owner + " has " + in_quotes(key) + " twice");
        }
    }

    /// Whether the key is there, with something other than null.
    bool has(const char* key) const { return node[key].IsDefined() && !node[key].IsNull(); }

    YAML::Node at(const char* key) const {
        if (!node[key].IsDefined()) refuse("needs " + in_quotes(key));
        return node[key];
    }

    parameter_value value(const char* key) const { return scalar_value(at(key), owner); }
    double number(const char* key) const { return number_value(at(key), owner); }

    std::string text(const char* key) const {
        if (!at(key).IsScalar()) refuse("needs text for " + in_quotes(key));
        return at(key).Scalar();
    }

    /// It is empty if the key is not there.
    std::vector<YAML::Node> list(const char* key) const {
        if (!has(key)) return {};
        if (!at(key).IsSequence()) refuse_node(at(key), owner + " needs a list for " + in_quotes(key));
        std::vector<YAML::Node> items;
        for (const YAML::Node& item : at(key)) items.push_back(item);
        return items;
    }

    std::vector<parameter_value> values(const char* key) const {
        std::vector<parameter_value> all;
        for (const YAML::Node& item : list(key)) all.push_back(scalar_value(item, owner));
        if (all.empty()) refuse("needs at least one value in " + in_quotes(key));
        refuse_doubtful_booleans(list(key), owner);
        return all;
    }

    const YAML::Node node;
    std::string owner;
};

} // namespace cairn::detail
