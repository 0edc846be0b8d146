#pragma once

#include <cairn/io/text_reader.hpp>
#include <cairn/recommend/detail/cost_matrix.hpp>
#include <cairn/recommend/scenario.hpp>

#include <yaml-cpp/yaml.h>

namespace cairn::detail {

/// Numbers names in the order of their first use.
class name_index {
public:
    std::size_t add(const std::string& name) { return numbers_.emplace(name, numbers_.size()).first->second; }
    std::size_t size() const { return numbers_.size(); }

    std::optional<std::size_t> find(const std::string& name) const {
        const auto found = numbers_.find(name);
        return found == numbers_.end() ? std::nullopt : std::optional{found->second};
    }

    std::vector<std::string> names() const {
        std::vector<std::string> listed(size());
        for (const auto& [name, number] : numbers_) listed[number] = name;
        return listed;
    }

private:
    std::map<std::string, std::size_t> numbers_;
};

/// An ASlib description.txt: YAML in which a list may be a scalar, and a number a string.
class aslib_description {
public:
    static constexpr std::size_t max_bytes = std::size_t{16} << 20U;
    static constexpr std::size_t max_listed_names = 1'000'000;

    /// The scenario without its algorithms and instances. Its features are those that its steps provide.
    static scenario read(const text_reader& source) {
        if (source.text().size() > max_bytes)
            throw input_error{source.name(), "larger than the limit of 16 MiB"};
        try {
            return aslib_description{source}.describe();
        } catch (const YAML::Exception& error) {
            throw input_error{source.name(), static_cast<std::size_t>(std::max(error.mark.line, 0)) + 1,
                              error.msg};
        }
    }

private:
    explicit aslib_description(const text_reader& source) : file_{source.name()} {
        // yaml-cpp does not take a lone carriage return for the end of a line.
        std::string text = source.text();
        for (std::size_t place = 0; place < text.size(); ++place)
            if (text[place] == '\r' && text[place + 1] != '\n') text[place] = '\n';
        root_ = YAML::Load(text);
        if (!root_.IsMap()) refuse("expected lines of the form \"key: value\"");
    }

    [[noreturn]] void refuse(const std::string& cause) const { throw input_error{file_, cause}; }

    static YAML::Node entry(const YAML::Node& map, const std::string& key) {
        if (map.IsMap())
            for (const auto& pair : map)
                if (lower_case(pair.first.Scalar()) == key) return pair.second;
        return {};
    }

    // Aliases can repeat a long list many times in a short file, so the names are counted.
    std::vector<std::string> list(const YAML::Node& map, const std::string& key) {
        const YAML::Node node = entry(map, key);
        if (node.IsNull() || (node.IsScalar() && node.Scalar().empty())) return {};
        listed_ += node.size();
        if (listed_ > max_listed_names) refuse("more than the limit of 1000000 listed names");
        return node.IsScalar() ? std::vector{node.Scalar()} : node.as<std::vector<std::string>>();
    }

    std::string first(const std::string& key) {
        const auto values = list(root_, key);
        if (values.empty()) refuse(key + " is missing");
        return values.front();
    }

    scenario describe() {
        scenario table{.name = entry(root_, "scenario_id").Scalar(),
                       .measure = first("performance_measures")};
        const std::string type = lower_case(first("performance_type"));
        if (type != "runtime" && type != "solution_quality")
            refuse("performance_type must be runtime or solution_quality, not " + excerpt(type));
        table.runtime = type == "runtime";
        if (!YAML::convert<bool>::decode(YAML::Node{first("maximize")}, table.maximize))
            refuse("maximize must be true or false");
        if (table.runtime) {
            table.cutoff = parse_number<double>(first("algorithm_cutoff_time")).value_or(0);
            if (table.cutoff <= 0)
                refuse("algorithm_cutoff_time must be a number above 0 where runtimes are measured");
            if (table.maximize) refuse("maximize must be false for a runtime");
        }
        read_steps(table);
        return table;
    }

    void read_steps(scenario& table) {
        const YAML::Node listed = entry(root_, "feature_steps");
        if (!listed.IsMap()) refuse("feature_steps is missing");
        name_index steps, features;
        for (const auto& pair : listed)
            if (steps.find(pair.first.Scalar()))
                refuse("the feature step " + excerpt(pair.first.Scalar()) + " is listed twice");
            else
                steps.add(pair.first.Scalar());
        // Steps that describe the algorithms may be named among the others. Their features are not used.
        name_index algorithm_steps;
        if (const YAML::Node others = entry(root_, "algorithm_feature_steps"); others.IsMap())
            for (const auto& pair : others) algorithm_steps.add(pair.first.Scalar());
        const auto steps_under = [&](const YAML::Node& map, const std::string& key) {
            std::vector<std::size_t> numbers;
            for (const std::string& name : list(map, key)) {
                if (const auto number = steps.find(name))
                    numbers.push_back(*number);
                else if (!algorithm_steps.find(name))
                    refuse(key + " names " + excerpt(name) + ", which is no feature step");
            }
            return numbers;
        };
        for (const auto& pair : listed) {
            feature_step step{.name = pair.first.Scalar(), .needs = steps_under(pair.second, "requires")};
            for (const std::string& name : list(pair.second, "provides"))
                step.provides.push_back(features.add(name));
            table.steps.push_back(std::move(step));
        }
        table.feature_names = features.names();
        table.default_steps = steps_under(root_, "default_steps");
        if (table.default_steps.empty()) table.default_steps = first_indices(steps.size());
    }

    std::string file_;
    YAML::Node root_;
    std::size_t listed_ = 0;
};

} // namespace cairn::detail
