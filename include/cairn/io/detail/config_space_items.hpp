#pragma once

#include <cairn/encodings/parameter.hpp>
#include <cairn/io/detail/yaml_fields.hpp>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// The three kinds of item in a file of ConfigSpace: hyperparameters, conditions and forbidden clauses.
namespace cairn::detail::config_space {

inline void read_range(const yaml_fields& fields, parameter& made) {
    made.low = fields.number("lower");
    made.high = fields.number("upper");
    if (fields.has("q")) made.step = fields.number("q");
    if (!fields.has("log")) return;
    if (fields.value("log").type() != parameter_value::kind::boolean)
        fields.refuse("needs true or false for \"log\"");
    made.log = fields.value("log") == true;
}

inline parameter read_parameter(const YAML::Node& node) {
    yaml_fields fields{node, "a hyperparameter"};
    parameter made{.name = fields.text("name"), .line = line_of(node.Mark())};
    fields.owner = in_quotes(made.name);
    const std::string type = fields.text("type");
    const std::initializer_list<std::string_view> common{"name", "type", "default", "default_value", "meta"};
    if (type == "uniform_float" || type == "uniform_int") {
        fields.allow_only(common, {"lower", "upper", "log", "q"});
        made.kind = type == "uniform_int" ? parameter::form::integer : parameter::form::real;
        read_range(fields, made);
    } else if (type == "categorical") {
        fields.allow_only(common, {"choices", "weights", "probabilities"});
        made.kind = parameter::form::choice;
        made.labels = fields.values("choices");
        for (const YAML::Node& weight : fields.list(fields.has("weights") ? "weights" : "probabilities"))
            made.weights.push_back(number_value(weight, fields.owner));
    } else if (type == "ordinal") {
        fields.allow_only(common, {"sequence"});
        made.kind = parameter::form::levels;
        made.labels = fields.values("sequence");
    } else if (type == "constant" || type == "unparametrized") {
        fields.allow_only(common, {"value"});
        made.kind = parameter::form::choice;
        made.labels = {fields.value("value")};
    } else {
        fields.refuse(
            "has the type " + in_quotes(type) +
            ", which is not supported: use uniform_float, uniform_int, categorical, ordinal or constant");
    }
    // Null says that there is no default, unless it is one of the labels.
    const bool takes_null = std::ranges::count(made.labels, parameter_value{}) > 0;
    for (const char* key : {"default", "default_value"})
        if (fields.has(key) || (takes_null && node[key].IsDefined())) made.default_value = fields.value(key);
    return made;
}

inline condition::test test_named(const std::string& word, const yaml_fields& fields) {
    using enum condition::test;
    static const std::map<std::string, condition::test> tests{
        {"EQ", equal},        {"EQUALS", equal},     {"IN", equal},      {"NEQ", not_equal},
        {"LT", less},         {"LESS", less},        {"LE", less_equal}, {"GT", greater},
        {"GREATER", greater}, {"GE", greater_equal}, {"AND", all_of},    {"OR", any_of}};
    const auto found = tests.find(word);
    if (found == tests.end())
        fields.refuse("has the type " + in_quotes(fields.text("type")) +
                      ", which is not supported: it is none of ConfigSpace's, such as IN, AND and OR");
    return found->second;
}

inline void read_comparison(const yaml_fields& fields, const char* subject,
                            std::initializer_list<std::string_view> further_keys, condition& made) {
    const bool several = fields.text("type") == "IN";
    fields.allow_only({"type", subject, several ? "values" : "value"}, further_keys);
    made.name = fields.text(subject);
    made.values = several ? fields.values("values") : std::vector{fields.value("value")};
}

/// All of its parts must be about one `child`, which is empty until the first has named it.
inline condition read_condition(const YAML::Node& node, std::string& child) {
    yaml_fields fields{node, "a condition"};
    if (fields.has("child") && child.empty()) child = fields.text("child");
    if (!child.empty()) fields.owner = "the condition of " + in_quotes(child);
    if (fields.has("child") && fields.text("child") != child)
        fields.refuse("has a part with another child, " + in_quotes(fields.text("child")));
    condition made{.kind = test_named(fields.text("type"), fields), .line = line_of(node.Mark())};
    if (made.kind == condition::test::all_of || made.kind == condition::test::any_of) {
        fields.allow_only({"type", "child", "conditions"});
        for (const YAML::Node& part : fields.list("conditions"))
            made.parts.push_back(read_condition(part, child));
        if (made.parts.empty()) fields.refuse("needs at least one part in \"conditions\"");
    } else {
        read_comparison(fields, "parent", {"child"}, made);
    }
    if (child.empty()) fields.refuse("needs \"child\"");
    return made;
}

inline condition read_forbidden(const YAML::Node& node) {
    const yaml_fields fields{node, "a forbidden clause"};
    const std::string type = fields.text("type");
    const bool relation = type == "RELATION" || type.starts_with("RELATION_");
    const std::string word = type == "RELATION"                        ? fields.text("lambda")
                             : relation || type.starts_with("CLAUSE_") ? type.substr(type.find('_') + 1)
                                                                       : type;
    condition made{.kind = test_named(word, fields), .line = line_of(node.Mark())};
    if (made.kind == condition::test::all_of || made.kind == condition::test::any_of) {
        fields.allow_only({"type", "name", "clauses"});
        for (const YAML::Node& part : fields.list("clauses")) made.parts.push_back(read_forbidden(part));
        if (made.parts.empty()) fields.refuse("needs at least one part in \"clauses\"");
    } else if (relation) {
        fields.allow_only({"type", "left", "right", "lambda"});
        made.name = fields.text("left");
        made.other = fields.text("right");
    } else {
        read_comparison(fields, "name", {}, made);
    }
    return made;
}

} // namespace cairn::detail::config_space
