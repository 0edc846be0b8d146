#pragma once

#include <cairn/encodings/detail/parameters/declaration_checks.hpp>
#include <cairn/io/text_reader.hpp>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

inline std::size_t line_of(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(mark.line, 0)) + 1;
}

[[noreturn]] inline void refuse_node(const YAML::Node& node, const std::string& cause) {
    throw declaration_error{line_of(node.Mark()), cause};
}

/// Whether Python takes a text for a number that is not read here: 1_000, 0x1F, the octal 017, .inf or .nan.
inline bool is_unusual_number(std::string text) {
    const bool grouped = text.find('_') != std::string::npos && !text.starts_with('_');
    text = lower_case(text.substr(text.find_first_of("+-") == 0 ? 1 : 0));
    if (grouped) std::erase(text, '_');
    const auto has = [&](std::string_view prefix, std::string_view digits) {
        return text.starts_with(prefix) && text.size() > prefix.size() &&
               text.find_first_not_of(digits, prefix.size()) == std::string::npos;
    };
    return text == ".inf" || text == ".nan" || has("0", "0123456789") || has("0x", "0123456789abcdef") ||
           (grouped && has("", "0123456789."));
}

/// The value of text without quotes. It follows Python's reader of YAML, which also takes `yes` and `off` for
/// booleans, but `1e-5` is a number, as in JSON.
inline parameter_value plain_value(const YAML::Node& node, const std::string& owner) {
    const std::string& text = node.Scalar();
    if (bool flag = false; text.size() > 1 && YAML::convert<bool>::decode(node, flag)) return flag;
    if (is_unusual_number(text))
        refuse_node(node, owner + " has " + text +
                              ": write it as a plain finite decimal, or in quotes if it is text");
    const auto number = parse_number<double>(text);
    if (!number) return text;
    if (text.find_first_of(".eE") != std::string::npos) return *number;
    if (std::abs(*number) >= 0x1p53)
        refuse_node(node, owner + " has the whole number " + text + ", beyond 2^53");
    return std::llround(*number);
}

/// A number, a boolean, text or null. `owner` names what has it, in a refusal.
inline parameter_value scalar_value(const YAML::Node& node, const std::string& owner) {
    constexpr std::string_view standard = "tag:yaml.org,2002:";
    if (node.IsNull()) return nullptr;
    std::string_view tag = node.Tag();
    if (tag.starts_with(standard)) tag.remove_prefix(standard.size());
    if (tag.find("numpy") != std::string_view::npos)
        refuse_node(node,
                    owner + " has a NumPy object: convert it with .item() before saving, or save as JSON");
    if (!node.IsScalar())
        refuse_node(node, owner + " has a list or a mapping in the place of a value, which is not supported");
    if (tag == "!" || tag == "str") return node.Scalar();
    if (tag != "?" && tag != "int" && tag != "float" && tag != "bool")
        refuse_node(node, owner + " has a value with the tag " + in_quotes(tag) + ", which is not supported");
    const parameter_value value = plain_value(node, owner);
    return tag == "float" && value.is_number() ? parameter_value{value.number()} : value;
}

/// Among other bare words, as in `[NO, CO]`, one that YAML takes for a boolean is most likely meant as text.
inline void refuse_doubtful_booleans(const std::vector<YAML::Node>& items, const std::string& owner) {
    const auto is_bare = [&](const YAML::Node& item, parameter_value::kind type) {
        return item.Tag() == "?" && scalar_value(item, owner).type() == type;
    };
    if (std::ranges::none_of(
            items, [&](const YAML::Node& item) { return is_bare(item, parameter_value::kind::text); }))
        return;
    for (const YAML::Node& item : items)
        if (is_bare(item, parameter_value::kind::boolean) && item.Scalar().size() < 4)
            refuse_node(item, owner + " has " + item.Scalar() +
                                  " among words: write true or false, or put it in quotes if it is text");
}

/// Numbers in quotes count, since Python writes `1e-05` in YAML with them if it has read that as text.
inline double number_value(const YAML::Node& node, const std::string& owner) {
    const parameter_value value = scalar_value(node, owner);
    const auto number = parse_number<double>(value.text());
    if (!number) refuse_node(node, owner + " has " + shown_value(value) + " in the place of a finite number");
    return *number;
}

} // namespace cairn::detail
