#pragma once

#include <cairn/io/detail/yaml_values.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>

namespace cairn::detail {

/// A file of YAML or JSON as one tree, whose nodes know their lines.
class yaml_document {
public:
    static constexpr std::size_t max_bytes = std::size_t{4} << 20U;
    static constexpr std::size_t max_nodes = 1'000'000;
    static constexpr std::size_t max_depth = 64;

    explicit yaml_document(std::string text) {
        if (text.size() > max_bytes) throw declaration_error{0, "larger than the limit of 4 MiB"};
        // yaml-cpp does not take a lone carriage return for the end of a line.
        for (std::size_t place = 0; place < text.size(); ++place)
            if (text[place] == '\r' && text[place + 1] != '\n') text[place] = '\n';
        const bool json = begins_as_json(text);
        root = load(json ? json_as_yaml(text) : text);
        if (const std::size_t next = text.find("\n---", std::max(root.Mark().pos, 0));
            next != std::string::npos)
            throw declaration_error{line_at(text, next + 1),
                                    "a second document begins here, where one is expected"};
        measure(root, 0);
    }

    YAML::Node root;

private:
    static constexpr const char* too_deep = "nested deeper than the limit of 64";

    static std::size_t line_at(std::string_view text, std::size_t place) {
        return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, place), '\n'));
    }

    static YAML::Node load(const std::string& text) {
        try {
            return YAML::Load(text);
        } catch (const YAML::Exception& error) {
            // yaml-cpp has a limit on depth too, which it reports as a bad file.
            throw declaration_error{line_of(error.mark), error.msg == YAML::ErrorMsg::BAD_FILE
                                                             ? too_deep
                                                             : "not valid YAML: " + error.msg};
        }
    }

    static bool begins_as_json(std::string_view text) {
        const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");
        const std::size_t second = text.find_first_not_of(" \t\r\n", first + 1);
        return first < second && second < text.size() && text[first] == '{' && text[second] == '"';
    }

    /// As YAML, broken JSON may still mean something, such as all that comes before a stray brace.
    static void check_json(const std::string& text) {
        try {
            std::ignore = nlohmann::json::parse(text);
        } catch (const nlohmann::json::parse_error& error) {
            const std::string_view message = error.what();
            const std::string_view cause = message.substr(message.find(": ") + 2);
            throw declaration_error{line_at(text, error.byte - 1),
                                    "not valid JSON: " +
                                        std::string{cause.substr(0, cause.find("; last read"))}};
        } catch (const nlohmann::json::out_of_range&) {
            throw declaration_error{0, "not valid JSON: a number is too large"};
        }
    }

    /// JSON is YAML, but for tabs and the pairs of escapes that Python writes for a character beyond U+FFFF.
    static std::string json_as_yaml(const std::string& json) {
        check_json(json);
        std::string yaml;
        for (std::size_t next = 0; next < json.size();) {
            const std::size_t first = std::min(json.find('"', next), json.size());
            yaml.append(json, next, first - next);
            if (first == json.size()) break;
            for (next = first + 1; json[next] != '"';) next += json[next] == '\\' ? 2 : 1;
            yaml += nlohmann::json::parse(json.substr(first, ++next - first)).dump();
        }
        std::ranges::replace(yaml, '\t', ' ');
        return yaml;
    }

    /// Aliases can make a short file stand for a vast tree, or an endless one.
    void measure(const YAML::Node& node, std::size_t depth) {
        if (depth > max_depth) refuse_node(node, too_deep);
        if (node.IsScalar()) {
            bytes_ += node.Scalar().size();
            try {
                std::ignore = nlohmann::json(node.Scalar()).dump();
            } catch (const nlohmann::json::type_error&) {
                refuse_node(node, "not valid UTF-8: save the file in that encoding");
            }
        }
        if (++nodes_ > max_nodes || bytes_ > max_bytes)
            refuse_node(node, "more than the limit of 1000000 values or 4 MiB, with aliases written out");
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

} // namespace cairn::detail
