#pragma once

#include <cairn/core/text.hpp>
#include <cairn/scheduling/calendar.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::scheduling::detail {

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

/// The place of the name that begins with `word`, which has at least three letters, in lower case.
template <std::size_t Count>
std::optional<unsigned> place_of_name(const std::array<std::string_view, Count>& names,
                                      std::string_view word) {
    for (unsigned place = 0; place < Count && word.size() >= 3; ++place)
        if (names[place].starts_with(word)) return place;
    return std::nullopt;
}

inline std::optional<std::chrono::weekday> weekday_named(std::string_view word) {
    const auto place = place_of_name<7>(
        {"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}, word);
    return place ? std::optional{std::chrono::weekday{*place}} : std::nullopt;
}

/// The numbers and names in a date, such as 2027-03-01, Mon 3/1/27, 1.3.2027 or March 1, 2027 8:00 AM.
class date_parts {
public:
    explicit date_parts(std::string_view given) {
        std::string text = lower_case(given);
        if (const std::size_t colon = text.find(':'); colon != std::string::npos) {
            const std::size_t before_hour = text.find_last_of(" t", colon);
            text.resize(before_hour == std::string::npos ? 0 : before_hour);
        }
        for (std::size_t at = 0, end = 0; at < text.size() && known_; at = end) {
            const auto in_word = is_digit(text[at]) ? is_digit : is_letter;
            for (end = at; end < text.size() && in_word(text[end]);) ++end;
            if (end > at)
                take(text.substr(at, end - at));
            else
                take_mark(text[end++]);
        }
    }

    /// The dates that it may be. With points between its numbers, the day comes first.
    std::vector<date> readings(bool day_first, bool month_first) const {
        std::vector<date> found;
        const auto read = [&](const std::string& year, const std::string& month, const std::string& day) {
            if ((year.size() != 2 && year.size() != 4) || month.size() > 2 || day.size() > 2) return;
            const int number = std::stoi(year) + (year.size() == 2 ? 2000 : 0);
            const auto full = std::chrono::year{number} / std::stoi(month) / std::stoi(day);
            if (!full.ok() || number < 1900 || (weekday_ && std::chrono::weekday{date{full}} != weekday_))
                return;
            if (std::ranges::count(found, date{full}) == 0) found.emplace_back(full);
        };
        if (!known_ || numbers_.size() != (month_ ? 2 : 3)) return found;
        const bool year_first = numbers_[0].size() == 4;
        if (month_) {
            read(numbers_[year_first ? 0 : 1], std::to_string(*month_ + 1), numbers_[year_first ? 1 : 0]);
            return found;
        }
        if (day_first) read(numbers_[2], numbers_[1], numbers_[0]);
        if (month_first && !(day_first && mark_ == '.')) read(numbers_[2], numbers_[0], numbers_[1]);
        if (year_first || (day_first && month_first && mark_ == '-'))
            read(numbers_[0], numbers_[1], numbers_[2]);
        return found;
    }

private:
    void take(const std::string& word) {
        const auto month = place_of_name<12>({"january", "february", "march", "april", "may", "june", "july",
                                              "august", "september", "october", "november", "december"},
                                             word);
        if (is_digit(word[0]))
            numbers_.push_back(word);
        else if (month && !month_)
            month_ = month;
        else if (weekday_named(word))
            weekday_ = weekday_named(word);
        else
            known_ = word == "st" || word == "nd" || word == "rd" || word == "th";
    }

    void take_mark(char mark) {
        known_ = std::string_view{" ,./-'"}.find(mark) != std::string_view::npos;
        if (numbers_.size() == 1 && mark != ' ') mark_ = mark;
    }

    std::vector<std::string> numbers_;
    std::optional<unsigned> month_;
    std::optional<std::chrono::weekday> weekday_;
    char mark_ = ' ';
    bool known_ = true;
};

} // namespace cairn::scheduling::detail
