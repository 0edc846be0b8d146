#pragma once

// Link with yaml-cpp.

#include <cairn/encodings/parameters.hpp>
#include <cairn/io/detail/config_space_items.hpp>
#include <cairn/io/detail/yaml_document.hpp>
#include <cairn/io/text_reader.hpp>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

namespace detail::config_space {

inline parameters read_space(const YAML::Node& root) {
    const yaml_fields file{root, "the file"};
    if (!file.has("hyperparameters"))
        file.refuse("needs a list of \"hyperparameters\", as ConfigSpace writes it");
    file.allow_only({"hyperparameters", "conditions", "forbiddens", "name", "meta", "python_module_version",
                     "format_version", "json_format_version"});
    std::vector<parameter> declared;
    text_index variables;
    for (const YAML::Node& item : file.list("hyperparameters")) {
        declared.push_back(read_parameter(item));
        variables.emplace(declared.back().name, declared.size() - 1);
    }
    for (const YAML::Node& item : file.list("conditions")) {
        std::string name;
        condition stated = read_condition(item, name);
        const auto child = variables.find(name);
        if (child == variables.end()) refuse_node(item, "there is no parameter " + in_quotes(name));
        condition& active = declared[child->second].active;
        if (active.line != 0)
            refuse_node(item, in_quotes(name) + " has a second condition: join the two with AND or OR");
        active = std::move(stated);
    }
    std::vector<condition> forbidden;
    for (const YAML::Node& item : file.list("forbiddens")) forbidden.push_back(read_forbidden(item));
    return parameters(declared, forbidden);
}

} // namespace detail::config_space

/// A space in the JSON or YAML of ConfigSpace (Lindauer et al., 2019). What is wrong or not supported is an
/// `input_error` with its name and line.
inline parameters read_config_space(const text_reader& source) {
    try {
        return detail::config_space::read_space(detail::yaml_document{source.text()}.root);
    } catch (const YAML::Exception& error) {
        throw input_error{source.name(), detail::line_of(error.mark), error.msg};
    } catch (const detail::declaration_error& error) {
        if (error.line == 0) throw input_error{source.name(), error.what()};
        throw input_error{source.name(), error.line, error.what()};
    }
}

inline parameters read_config_space(const std::filesystem::path& file) {
    return read_config_space(text_reader::open(file));
}

} // namespace cairn
