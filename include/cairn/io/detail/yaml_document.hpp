#pragma once

#include <cairn/io/detail/yaml_values.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A file of YAML or JSON as one tree, whose nodes know their lines.
class yaml_document {
public:
    static constexpr std::size_t max_bytes = std::size_t{16} << 20U;
    static constexpr std::size_t max_nodes = 1'000'000;
    static constexpr std::size_t max_depth = 64;

    explicit yaml_document(std::string text) {
        if (text.size() > max_bytes) throw declaration_error{0, "larger than the limit of 16 MiB"};
        // yaml-cpp does not take a lone carriage return for the end of a line.
        for (std::size_t place = 0; place < text.size(); ++place)
            if (text[place] == '\r' && text[place + 1] != '\n') text[place] = '\n';
        root = YAML::Load(nlohmann::json::accept(text) ? json_as_yaml(text) : text);
        measure(root, 0);
    }

    YAML::Node root;

private:
    /// JSON is YAML, but for the pairs of escapes that Python writes for a character beyond U+FFFF.
    static std::string json_as_yaml(const std::string& json) {
        std::string yaml;
        for (std::size_t next = 0; next < json.size();) {
            const std::size_t first = std::min(json.find('"', next), json.size());
            yaml.append(json, next, first - next);
            if (first == json.size()) break;
            for (next = first + 1; json[next] != '"';) next += json[next] == '\\' ? 2 : 1;
            yaml += nlohmann::json::parse(json.substr(first, ++next - first)).dump();
        }
        return yaml;
    }

    /// Aliases can make a short file stand for a vast tree, or an endless one.
    void measure(const YAML::Node& node, std::size_t depth) {
        if (depth > max_depth) refuse_node(node, "nested deeper than the limit of 64");
        if (node.IsScalar()) bytes_ += node.Scalar().size();
        if (++nodes_ > max_nodes || bytes_ > max_bytes)
            refuse_node(node, "more than the limit of 1000000 values or 16 MiB, with aliases written out");
        for (const auto& item : node)
            if (node.IsMap()) {
                measure(item.first, depth + 1);
                measure(item.second, depth + 1);
            } else {
                measure(item, depth + 1);
            }
    }

    std::size_t nodes_ = 0;
    std::size_t bytes_ = 0;
};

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
        return all;
    }

    const YAML::Node node;
    std::string owner;
};

} // namespace cairn::detail
