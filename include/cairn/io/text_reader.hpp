#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/text.hpp>
#include <cairn/io/detail/cell_separators.hpp>
#include <cairn/io/detail/read_text.hpp>
#include <cairn/io/detail/shown_text.hpp>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cairn {

namespace detail {

/// Whether a word is meant as a number, though it may be quoted or hold a comma.
inline bool starts_number(std::string_view word) {
    if (word.starts_with('"')) word.remove_prefix(1);
    return parse_number<double>(word.substr(0, word.find_first_of(",\""))).has_value();
}

} // namespace detail

/// Text from a file, fit to show in a message: quoted, short, and free of control characters.
inline std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    return '"' + detail::shown_text(text.substr(0, longest)) + (text.size() > longest ? "...\"" : "\"");
}

/// Text taken line by line or word by word. It knows where it is, so that every refusal names a line.
/// Lines end in LF, CRLF or CR; blank ones are skipped; words are parted by white space.
class text_reader {
public:
    text_reader(std::string text, std::string name) : text_{std::move(text)}, name_{std::move(name)} {
        detail::refuse_unless_text(text_, name_);
        if (text_.starts_with("\xEF\xBB\xBF")) next_line_ = 3;
    }

    /// Reads a file or a pipe to its end.
    static text_reader open(const std::filesystem::path& file) {
        if (std::error_code absent; std::filesystem::is_directory(file, absent))
            throw input_error{file.string(), "is a folder, not a file"};
        std::ifstream stream{file, std::ios::binary};
        if (!stream) throw input_error{file.string(), std::generic_category().message(errno)};
        return {detail::read_text(stream, file.string()), file.string()};
    }

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }
    std::size_t line_number() const { return line_number_; }
    /// The bytes not yet taken, which bounds any count that the rest of the file could honour.
    std::size_t bytes_left() const { return text_.size() - position_; }

    /// Makes these characters count as white space, for formats that pass through spreadsheets.
    void also_part_words_at(std::string_view separators) {
        std::replace_if(
            text_.begin(), text_.end(),
            [&](char letter) { return separators.find(letter) != std::string_view::npos; }, ' ');
    }

    /// Lets commas and semicolons part words, except for a comma within a number. That is a decimal point in
    /// a line parted by semicolons or tabs, and is refused where it could mean something else.
    void part_cells() { detail::part_cells(text_); }

    /// Moves to the next line that is not blank, and says whether there was one.
    bool next_line() {
        for (std::size_t number = line_number_ + 1; next_line_ < text_.size(); ++number) {
            position_ = next_line_;
            line_end_ = std::min(text_.find_first_of("\r\n", position_), text_.size());
            next_line_ = line_end_ + (text_.compare(line_end_, 2, "\r\n") == 0 ? 2 : 1);
            if (rest_of_line().empty()) continue;
            line_number_ = number;
            return true;
        }
        position_ = line_end_;
        return false;
    }

    /// What has not been taken of this line, without the white space around it.
    std::string_view rest_of_line() const {
        std::size_t first = position_;
        std::size_t last = line_end_;
        while (first < last && is_blank(text_[first])) ++first;
        while (first < last && is_blank(text_[last - 1])) --last;
        return std::string_view{text_}.substr(first, last - first);
    }
    void skip_line() { position_ = line_end_; }

    /// Takes the next word of this line, which is empty at its end.
    std::string_view word_in_line() {
        while (position_ < line_end_ && is_blank(text_[position_])) ++position_;
        const std::size_t first = position_;
        while (position_ < line_end_ && !is_blank(text_[position_])) ++position_;
        return std::string_view{text_}.substr(first, position_ - first);
    }

    /// The next word of this line, or the one `later` words after it, left in place.
    std::string_view peek_word(int later = 0) {
        const std::size_t before = position_;
        std::string_view found = word_in_line();
        for (; later > 0; --later) found = word_in_line();
        position_ = before;
        return found;
    }

    /// Whether the line goes on with numbers. A title may begin with one, but hardly with two.
    bool at_numbers() {
        return detail::starts_number(peek_word()) &&
               peek_word(1).find_first_not_of("0123456789+-.,\"eE") == std::string_view::npos;
    }

    /// Takes the next word of any line, which is empty at the end of the text.
    std::string_view word() {
        const std::string_view found = word_in_line();
        return found.empty() && next_line() ? word_in_line() : found;
    }

    /// Takes a number from any line. `what` names it in a refusal, as in "the number of edges".
    template <readable_number Number>
    Number number(std::string_view what) {
        const std::string_view found = word();
        if (found.empty()) refuse("the file ends before " + std::string{what});
        return as<Number>(found, what);
    }

    /// Takes a whole number from `low` to `high`.
    std::int64_t number_in(std::string_view what, std::int64_t low, std::int64_t high) {
        const auto value = number<std::int64_t>(what);
        if (value < low || value > high)
            refuse(std::string{what} + " is " + std::to_string(value) + ", but must be from " +
                   std::to_string(low) + " to " + std::to_string(high));
        return value;
    }

    template <readable_number Number>
    Number as(std::string_view found, std::string_view what) const {
        const std::optional<Number> value = parse_number<Number>(found);
        if (!value)
            refuse("expected " + std::string{what} + ", found " +
                   (found.empty() ? "nothing" : excerpt(found)) +
                   (detail::starts_number(found) && found.find(',') != std::string_view::npos
                        ? ": write decimals with a point, and no thousands separator"
                        : ""));
        return *value;
    }

    [[noreturn]] void refuse(const std::string& cause) const {
        throw input_error{name_, std::max<std::size_t>(line_number_, 1), cause};
    }

private:
    static bool is_blank(char letter) {
        return letter == ' ' || letter == '\t' || letter == '\f' || letter == '\v';
    }

    std::string text_;
    std::string name_;
    std::size_t position_ = 0;
    std::size_t line_end_ = 0;
    std::size_t next_line_ = 0;
    std::size_t line_number_ = 0;
};

} // namespace cairn
