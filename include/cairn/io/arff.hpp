#pragma once

#include <cairn/io/text_reader.hpp>

#include <istream>
#include <limits>
#include <map>
#include <vector>

namespace cairn {

struct arff_attribute {
    std::string name{};
    bool numeric = false;
    std::map<std::string, std::size_t> choices{}; ///< of a nominal attribute, each with its place
};

/// Reads Weka's attribute-relation file format: the header at once, and then a row at a time. It takes dense
/// rows only. Its memory is that of the text, which `text_reader` limits to 1 GiB.
class arff_reader {
public:
    static constexpr std::size_t max_attributes = 100'000;
    static constexpr std::size_t max_choices = 100'000;

    explicit arff_reader(text_reader source) : text_{std::move(source)} { read_header(); }
    arff_reader(std::string text, std::string name)
        : arff_reader{text_reader{std::move(text), std::move(name)}} {}
    arff_reader(std::istream& stream, const std::string& name)
        : arff_reader{detail::read_text(stream, name), name} {}

    const std::string& name() const { return text_.name(); }
    const std::vector<arff_attribute>& attributes() const { return attributes_; }

    /// The column with this name, in any letter case if none matches exactly.
    std::size_t column(const std::string& wanted) const {
        if (const auto exact = columns_.find(wanted); exact != columns_.end()) return exact->second;
        if (const auto near = lower_case_columns_.find(lower_case(wanted)); near != lower_case_columns_.end())
            return near->second;
        throw input_error{name(), "there is no attribute " + excerpt(wanted)};
    }

    /// Moves to the next row, and says whether there was one.
    bool next_row() {
        while (next_statement()) {
            if (rest_.starts_with('{')) refuse("sparse rows are not supported");
            if (rest_.find_first_not_of(", \t") == std::string_view::npos) continue;
            cells_.clear();
            do {
                if (cells_.size() == attributes_.size()) refuse_width("more");
                cells_.push_back(take_value(",%"));
            } while (take(','));
            if (!rest_.empty() && rest_.front() != '%') refuse("expected a comma, found " + excerpt(rest_));
            if (cells_.size() < attributes_.size()) refuse_width(std::to_string(cells_.size()));
            return true;
        }
        return false;
    }

    const std::string& text(std::size_t index) const { return cells_.at(index); }

    /// NaN for `?`, `NaN` and infinities. A nominal value gives its place among the choices.
    double number(std::size_t index) const {
        const std::string& cell = text(index);
        const auto& choices = attributes_[index].choices;
        if (const auto found = choices.find(cell); found != choices.end())
            return static_cast<double>(found->second);
        if (const auto value = parse_number<double>(cell); value && choices.empty()) return *value;
        const std::string word =
            lower_case(cell.starts_with('-') || cell.starts_with('+') ? cell.substr(1) : cell);
        if (cell == "?" || word == "nan" || word == "na" || word == "inf" || word == "infinity")
            return std::numeric_limits<double>::quiet_NaN();
        refuse(std::string{choices.empty() ? "expected a number" : "expected one of the choices"} +
               " or ? for " + excerpt(attributes_[index].name) + ", found " + excerpt(cell));
    }

    [[noreturn]] void refuse(const std::string& cause) const { text_.refuse(cause); }

private:
    [[noreturn]] void refuse_width(const std::string& found) const {
        refuse("expected " + std::to_string(attributes_.size()) + " values parted by commas, found " + found);
    }

    bool next_statement() {
        while (text_.next_line())
            if (rest_ = text_.rest_of_line(); !rest_.starts_with('%')) return true;
        return false;
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    bool take(char mark) {
        skip_blanks();
        if (!rest_.starts_with(mark)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    /// A quoted value, or the text up to one of `ends` without the blanks around it.
    std::string take_value(std::string_view ends) {
        if (take('\'')) return take_quoted('\'');
        if (take('"')) return take_quoted('"');
        const std::string_view value = rest_.substr(0, rest_.find_first_of(ends));
        rest_.remove_prefix(value.size());
        return std::string{value.substr(0, value.find_last_not_of(" \t") + 1)};
    }

    std::string take_quoted(char quote) {
        std::string value;
        for (std::size_t place = 0; place < rest_.size(); ++place) {
            char letter = rest_[place];
            if (letter == quote) {
                rest_.remove_prefix(place + 1);
                return value;
            }
            if (letter == '\\' && place + 1 < rest_.size()) {
                letter = rest_[++place];
                letter = letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter;
            }
            value += letter;
        }
        refuse("a quote is not closed");
    }

    /// Lines before the first keyword are a title.
    void read_header() {
        for (bool begun = false; next_statement();) {
            if (!begun && !rest_.starts_with('@')) continue;
            begun = true;
            const std::string keyword = lower_case(take_value(" \t%,"));
            if (keyword == "@data" && attributes_.empty()) refuse("@DATA comes before any @ATTRIBUTE");
            if (keyword == "@data") return;
            if (keyword == "@relation") continue;
            if (keyword != "@attribute") refuse("expected @ATTRIBUTE or @DATA, found " + excerpt(keyword));
            if (attributes_.size() == max_attributes) refuse("more than the limit of 100000 attributes");
            attributes_.push_back(read_attribute());
            lower_case_columns_.emplace(lower_case(attributes_.back().name), columns_.size());
            if (!columns_.emplace(attributes_.back().name, columns_.size()).second)
                refuse("the attribute " + excerpt(attributes_.back().name) + " is declared twice");
        }
        refuse("the file ends before @DATA");
    }

    arff_attribute read_attribute() {
        arff_attribute attribute{take_value(" \t{")};
        if (take('{')) {
            do {
                if (attribute.choices.size() == max_choices) refuse("more than the limit of 100000 choices");
                attribute.choices.emplace(take_value(",}"), attribute.choices.size());
            } while (take(','));
            if (!take('}')) refuse("the choices of " + excerpt(attribute.name) + " do not end in }");
            return attribute;
        }
        const std::string type = lower_case(take_value(" \t%,"));
        attribute.numeric = type == "numeric" || type == "real" || type == "integer";
        if (!attribute.numeric && type != "string" && type != "date")
            refuse("expected the type of " + excerpt(attribute.name) + ", found " + excerpt(type));
        return attribute;
    }

    text_reader text_;
    std::string_view rest_; // of the line at hand; never read across a move
    std::vector<arff_attribute> attributes_;
    std::map<std::string, std::size_t> columns_;
    std::map<std::string, std::size_t> lower_case_columns_;
    std::vector<std::string> cells_;
};

} // namespace cairn
