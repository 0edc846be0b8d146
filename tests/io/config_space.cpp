#include "support/catch.hpp"

#include <cairn/io/configuration_json.hpp>
#include <cairn/io/read_config_space.hpp>

#include <set>
#include <string>
#include <vector>

namespace config_space {

cairn::parameters space_of(const std::string& text) { return cairn::read_config_space({text, "f"}); }

std::string json_of(const cairn::configuration& x) { return nlohmann::ordered_json(x).dump(); }

std::set<std::string> drawn_from(const std::string& text) {
    const cairn::parameters space = space_of(text);
    cairn::random_engine random;
    std::set<std::string> all;
    for (int draw = 0; draw < 200; ++draw) all.insert(json_of(space.random(random)));
    return all;
}

TEST_CASE("ConfigSpace's old JSON, its new JSON and its YAML give one space") {
    const std::string old_json = R"({"hyperparameters": [
        {"name": "k", "type": "categorical", "choices": ["5", null, true], "default": null, "probabilities": null},
        {"name": "r", "type": "uniform_float", "log": false, "lower": 0.7, "upper": 1.0, "default": 1.0, "q": 0.3},
        {"name": "c", "type": "unparametrized", "value": "\ud83d\ude00"}],
      "conditions": [{"child": "r", "parent": "k", "type": "IN", "values": ["5", null]}],
      "forbiddens": [{"name": "k", "type": "AND", "clauses": [
        {"name": "k", "type": "EQUALS", "value": "5"}, {"name": "r", "type": "IN", "values": [0.7]}]}],
      "python_module_version": "0.4.19", "json_format_version": 0.2})";
    const std::string new_json = "\xEF\xBB\xBF{\r\n\t"
                                 R"("name":null,"hyperparameters":[
        {"type":"categorical","name":"k","choices":["5",null,true],"weights":[1,2,1],"default_value":null,"meta":{"a":[1]}},
        {"type":"ordinal","name":"r","sequence":[7e-1,1.0],"default_value":1.0,"meta":null},
        {"type":"constant","name":"c","value":"\ud83d\ude00","meta":null}],
      "conditions":[{"type":"NEQ","child":"r","parent":"k","value":true}],
      "forbiddens":[{"type":"AND","clauses":[
        {"type":"EQUALS","name":"k","value":"5"},{"type":"CLAUSE_LT","name":"r","value":1.0}]}],
      "format_version":0.4})";
    const std::string yaml = R"(conditions:
- {child: r, parent: k, type: IN, values: !!python/tuple ['5', null]}
forbiddens:
- type: AND
  clauses: [{name: k, type: EQUALS, value: '5'}, {name: r, type: CLAUSE_LE, value: &id001 0.7}]
hyperparameters:
- choices:
  - '5'
  - null
  - yes
  default_value: null
  name: k
  type: categorical
- {name: r, type: ordinal, sequence: [*id001, 1.0], default_value: 1}
- {name: c, type: constant, value: "\U0001F600"}
)";
    const std::string end = "\"c\":\"\xF0\x9F\x98\x80\"}";
    for (const std::string& text : {old_json, new_json, yaml}) {
        CHECK(drawn_from(text) == std::set{R"({"k":"5","r":1.0,)" + end, R"({"k":null,"r":0.7,)" + end,
                                           R"({"k":null,"r":1.0,)" + end, R"({"k":true,)" + end});
        CHECK(json_of(space_of(text).defaults()) == R"({"k":null,"r":1.0,)" + end);
    }
}

const std::string two = "hyperparameters:\n- {name: a, type: uniform_int, lower: 1, upper: 3}\n"
                        "- {name: b, type: ordinal, sequence: [2, 1]}\n";

TEST_CASE("forbidden clauses compare levels by their order, and relations by their values") {
    const std::vector<std::pair<std::string, std::string>> left_by{
        {"type: RELATION_LT, left: a, right: b", "11 21 22 31 32"},
        {"type: RELATION_LE, left: a, right: b", "21 31 32"},
        {"type: RELATION_EQ, left: a, right: b", "12 21 31 32"},
        {"type: RELATION_GE, left: a, right: b", "12"},
        {"type: RELATION, lambda: GREATER, left: a, right: b", "11 12 22"},
        {"type: CLAUSE_GT, name: b, value: 2", "12 22 32"},
        {"type: OR, clauses: [{type: CLAUSE_GE, name: a, value: 2}, {type: EQUALS, name: b, value: 2}]",
         "11"}};
    for (const auto& [clause, expected] : left_by) {
        std::string left;
        for (const std::string& json :
             drawn_from(std::string{two}.append("forbiddens: [{").append(clause).append("}]")))
            left += {' ', json[5], json[11]};
        CHECK(left.substr(1) == expected);
    }
}

TEST_CASE("a fault in a space is refused with its name and its line") {
    const std::string c = two + "- {name: c, type: ", conditions = two + "conditions:\n- {";
    const std::string a_on_b = conditions + "child: a, parent: b, type: EQ, value: 1}\n- {";
    const std::vector<std::pair<std::string, std::string>> faults{
        {c + "normal_float, mu: 0, sigma: 1}",
         R"(f:4: "c" has the type "normal_float", which is not supported)"},
        {c + "uniform_float, lower: 0, upper: 1, log: true}",
         R"(f:4: "c" ranges from 0 to 1, but a logarithmic)"},
        {c + "uniform_float, lower: 1, upper: 2, logg: true}", R"(f:4: "c" has the unknown key "logg")"},
        {c + "uniform_float, lower: 1, lower: 2}", R"(f:4: "c" has "lower" twice)"},
        {c + "uniform_float, lower: 1}", R"(f:4: "c" needs "upper")"},
        {c + "uniform_float, lower: one}", R"(f:4: "c" has "one" in the place of a finite number)"},
        {c + "uniform_int, lower: 1, upper: 2, default: 3}", R"(f:4: the default of "c" cannot be 3)"},
        {c + "categorical, choices: [[1, 2]]}", R"(f:4: "c" has a list or a mapping)"},
        {c + "categorical, choices: [010]}", R"(f:4: "c" has 010: write it as a plain)"},
        {c + "categorical, choices: [CO, NO]}", R"(f:4: "c" has NO among words)"},
        {c + "constant, value: caf\xE9}", "f:4: not valid UTF-8"},
        {two + "- {name: a, type: constant, value: 1}", R"(f:4: "a" is the name of two parameters)"},
        {conditions + "child: z, parent: b, type: EQ, value: 1}", R"(f:5: there is no parameter "z")"},
        {conditions + "child: a, parent: z, type: EQ, value: 1}", R"(f:5: there is no parameter "z")"},
        {conditions + "child: a, parent: b, type: EQ, value: x}", R"(f:5: "b" cannot be "x": it takes 2, 1)"},
        {conditions + "child: b, parent: a, type: GT, value: 7}", R"(f:5: "a" cannot be 7: it takes whole)"},
        {conditions + "child: b, type: XOR}", R"(f:5: the condition of "b" has the type "XOR")"},
        {a_on_b + "child: a, parent: b, type: EQ, value: 2}", R"(f:6: "a" has a second condition)"},
        {a_on_b + "child: b, parent: a, type: LT, value: 2}",
         R"(f:6: the conditions form a cycle: "a" depends on "b", which depends on "a")"},
        {two + "forbidden: []", R"(f:4: the file has the unknown key "forbidden")"},
        {two + "---\nconditions: []", "f:4: a second document"},
        {"{\"hyperparameters\": []}\n, \"conditions\": []}", "f:2: not valid JSON"},
        {"", "f:1: the file must be a mapping"},
        {std::string(100, '[') + std::string(100, ']'), "nested deeper than the limit of 64"},
        {"meta: &a [*a]", "nested deeper than the limit of 64"},
        {"a: &a " + std::string(1000, 'x') +
             "\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b,*b,*b,*b]\n"
             "d: &d [*c,*c,*c,*c,*c,*c,*c,*c,*c]\ne: [*d,*d,*d,*d,*d,*d,*d,*d,*d]",
         "with aliases written out"}};
    for (const auto& [text, message] : faults) CHECK_THROWS_WITH(space_of(text), mentions(message));
}

} // namespace config_space
