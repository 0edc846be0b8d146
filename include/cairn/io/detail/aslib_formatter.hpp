#pragma once

#include <cairn/io/text_reader.hpp>
#include <cairn/recommend/scenario.hpp>

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

inline std::string arff_name(const std::string& name) {
    const auto plain = [](unsigned char letter) {
        return letter > ' ' &&
               std::string_view{",'\"\\%{}?"}.find(static_cast<char>(letter)) == std::string_view::npos;
    };
    if (!name.empty() && std::ranges::all_of(name, plain)) return name;
    std::string quoted = "'";
    for (const char letter : name) {
        if (std::string_view{"'\\\n\r"}.find(letter) != std::string_view::npos) quoted += '\\';
        quoted += letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
    }
    return quoted + '\'';
}

/// The shortest text that reads back as the same number.
inline std::string arff_number(double value) {
    std::array<char, 32> text{};
    return is_missing(value)
               ? "?"
               : std::string{text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

/// To YAML 1.1, 1e+05 is text, and 1.0e+05 a number.
inline std::string yaml_number(double value) {
    std::string text = arff_number(value);
    if (const std::size_t mark = text.find_first_of(".e"); mark != std::string::npos && text[mark] == 'e')
        text.insert(mark, ".0");
    return text;
}

class aslib_writer {
public:
    explicit aslib_writer(const scenario& table) : table_{table} {
        std::vector<std::string> columns{"instance_id", "repetition"};
        columns.insert(columns.end(), table.feature_names.begin(), table.feature_names.end());
        require(std::set(columns.begin(), columns.end()).size() == columns.size(),
                "feature names must differ");
        std::set<std::string> names;
        for (const auto& instance : table.instances)
            require(names.insert(instance.name).second,
                    "instance names must differ, but two are " + excerpt(instance.name));
        for (const feature_step& step : table.steps) step_names_.push_back(step.name);
    }

    std::string description() const {
        YAML::Emitter out;
        // Unquoted, names such as 10, on and no are numbers and booleans to other readers.
        const auto name = [&](const std::string& text) -> YAML::Emitter& {
            return out << YAML::DoubleQuoted << text;
        };
        const auto names = [&](const char* list, const std::vector<std::string>& texts) {
            out << list << YAML::BeginSeq;
            for (const std::string& text : texts) name(text);
            out << YAML::EndSeq;
        };
        out << YAML::BeginMap;
        out << "scenario_id" << YAML::DoubleQuoted << table_.name;
        names("performance_measures", {table_.measure});
        out << "maximize" << YAML::BeginSeq << table_.maximize << YAML::EndSeq;
        names("performance_type", {table_.runtime ? "runtime" : "solution_quality"});
        out << "algorithm_cutoff_time" << yaml_number(table_.cutoff);
        for (const char* unknown :
             {"algorithm_cutoff_memory", "features_cutoff_time", "features_cutoff_memory"})
            out << unknown << "?";
        out << "number_of_feature_steps" << table_.steps.size();
        out << "feature_steps" << YAML::BeginMap;
        for (const feature_step& step : table_.steps) {
            name(step.name) << YAML::BeginMap;
            names("provides", pick_rows(table_.feature_names, step.provides));
            if (!step.needs.empty()) names("requires", pick_rows(step_names_, step.needs));
            out << YAML::EndMap;
        }
        out << YAML::EndMap;
        names("default_steps", pick_rows(step_names_, table_.default_steps));
        names("features_deterministic", {});
        names("features_stochastic", table_.feature_names);
        out << "metainfo_algorithms" << YAML::BeginMap;
        for (const std::string& algorithm : table_.algorithms)
            name(algorithm) << YAML::BeginMap << "configuration" << "" << "deterministic" << false
                            << YAML::EndMap;
        out << YAML::EndMap << YAML::EndMap;
        return std::string{out.c_str()} + '\n';
    }

    std::string feature_values() const {
        return numbers("FEATURE_VALUES", table_.feature_names, &scenario_instance::features);
    }
    std::string feature_costs() const {
        return numbers("FEATURE_COSTS", step_names_, &scenario_instance::step_costs);
    }

    std::string feature_statuses() const {
        std::string text =
            head("FEATURE_RUNSTATUS") +
            attributes(step_names_, "{ok, timeout, memout, presolved, crash, other, unknown}") + data;
        for (const auto& instance : table_.instances) {
            text += arff_name(instance.name) + ",1";
            for (const bool presolved : instance.presolved_by) text += presolved ? ",presolved" : ",ok";
            text += '\n';
        }
        return text;
    }

    std::string runs() const {
        std::string text = head("ALGORITHM_RUNS") + attributes({"algorithm"}, "STRING") +
                           attributes({table_.measure}, "NUMERIC") +
                           attributes({"runstatus"}, "{ok, timeout, memout, not_applicable, crash, other}") +
                           data;
        for (const auto& instance : table_.instances)
            for (std::size_t algorithm = 0; algorithm < table_.algorithms.size(); ++algorithm)
                for (std::size_t repeat = 0; const double run : instance.runs.at(algorithm))
                    text += arff_name(instance.name) + ',' + std::to_string(++repeat) + ',' +
                            arff_name(table_.algorithms[algorithm]) + ',' +
                            (std::isinf(run) ? arff_number(table_.cutoff) + ",timeout\n"
                                             : arff_number(run) + ",ok\n");
        return text;
    }

    std::string folds() const {
        std::string text = head("CV") + attributes({"fold"}, "NUMERIC") + data;
        std::map<std::size_t, std::size_t> folds_by_repeat;
        for (const fold& division : table_.folds) {
            const std::string place = ',' + std::to_string(division.repeat + 1) + ',' +
                                      std::to_string(++folds_by_repeat[division.repeat]) + '\n';
            for (const std::size_t row : division.test)
                text += arff_name(table_.instances.at(row).name) + place;
        }
        return text;
    }

private:
    static constexpr const char* data = "\n@DATA\n";

    static std::string attributes(const std::vector<std::string>& names, const char* type) {
        std::string text;
        for (const std::string& name : names) text += "@ATTRIBUTE " + arff_name(name) + ' ' + type + '\n';
        return text;
    }

    std::string head(const std::string& relation) const {
        return "@RELATION " + arff_name(relation + '_' + table_.name) + "\n\n" +
               attributes({"instance_id"}, "STRING") + attributes({"repetition"}, "NUMERIC");
    }

    std::string numbers(const std::string& relation, const std::vector<std::string>& names,
                        std::vector<double> scenario_instance::* values) const {
        std::string text = head(relation) + attributes(names, "NUMERIC") + data;
        for (const auto& instance : table_.instances) {
            text += arff_name(instance.name) + ",1";
            for (const double value : instance.*values) text += ',' + arff_number(value);
            text += '\n';
        }
        return text;
    }

    const scenario& table_;
    std::vector<std::string> step_names_;
};

} // namespace cairn::detail
