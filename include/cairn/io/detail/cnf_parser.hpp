#pragma once

#include <cairn/io/text_reader.hpp>
#include <cairn/problems/max_sat.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

namespace cairn::detail {

/// Whether the line is a header or a hard clause, which no other format has.
inline bool at_dimacs(text_reader& text) {
    const std::string first = lower_case(text.peek_word());
    const std::string second = lower_case(text.peek_word(1));
    return first == "p" ? second == "cnf" || second == "wcnf" : first == "h" && starts_number(second);
}

class cnf_parser {
public:
    cnf_parser(text_reader text, bool known_weighted)
        : text_{std::move(text)},
          known_weighted_{known_weighted || lower_case(text_.name()).ends_with(".wcnf")} {
        text_.part_cells();
    }

    max_sat parse() && {
        while (text_.next_line() && !at_dimacs(text_) && !text_.at_numbers()) text_.skip_line();
        std::string word = next_word();
        if (word == "p") {
            read_header();
            word = next_word();
        }
        // SATLIB ends its files with a line "%" and a stray "0".
        for (; !word.empty() && word != "%"; word = next_word()) read_clause(word);
        check_totals();
        return std::move(formula_);
    }

private:
    using weight = std::pair<double, double>; // the nearest double, and the remainder

    static constexpr auto most = static_cast<std::int64_t>(max_variables);

    std::string next_word() {
        for (;;) {
            std::string word = lower_case(text_.word());
            if (!word.starts_with('c') && !word.starts_with('#')) return word;
            text_.skip_line();
        }
    }

    void read_header() {
        weighted_ = lower_case(text_.word_in_line()) == "wcnf";
        formula_.size = text_.number_in("the number of variables", 1, most);
        announced_ = text_.number_in("the number of clauses", 0, INT32_MAX);
        if (weighted_ && !text_.rest_of_line().empty()) top_ = weight_in(text_.word_in_line());
        if (!weighted_) text_.also_part_words_at(","); // only whole numbers follow
    }

    weight weight_in(std::string_view word) const {
        const auto nearest = text_.as<double>(word, "a weight");
        if (nearest < 0 || nearest > 1e30)
            text_.refuse(announced_
                             ? "a weight must be from 0 to 1e30"
                             : "found " + excerpt(word) + " for a weight: is the line \"p cnf\" missing?");
        if (word.starts_with('+')) word.remove_prefix(1);
        if (word.find_first_not_of("0123456789") != std::string_view::npos) return {nearest, 0};
        // The remainder is small, so the lowest 64 bits of the two numbers tell it.
        std::uint64_t lowest = 0;
        for (const char digit : word) lowest = 10 * lowest + (digit - '0');
        lowest -= static_cast<std::uint64_t>(std::fmod(nearest, 0x1p64));
        return {nearest, static_cast<double>(static_cast<std::int64_t>(lowest))};
    }

    void read_clause(std::string word) {
        if (announced_ && std::ssize(formula_.clauses) == *announced_)
            text_.refuse("more clauses than the " + std::to_string(*announced_) +
                         " that the header announces");
        clause next;
        if (weighted_) {
            const weight given = word == "h" ? top_ : weight_in(word);
            next.hard = given >= top_;
            if (!next.hard) std::tie(next.weight, next.weight_remainder) = given;
            word = next_word();
        }
        for (;; word = next_word()) {
            if (word.empty()) text_.refuse("the file ends inside a clause, before its closing 0");
            const auto literal = text_.as<std::int64_t>(word, "a literal");
            if (literal == 0) break;
            const std::int64_t limit = announced_ ? static_cast<std::int64_t>(formula_.size) : most;
            if (literal < -limit || literal > limit)
                text_.refuse("the literal " + word + " is beyond the last variable, " +
                             std::to_string(limit));
            formula_.size = std::max<std::size_t>(formula_.size, std::abs(literal));
            next.literals.push_back(static_cast<int>(literal));
        }
        formula_.clauses.push_back(std::move(next));
    }

    void check_totals() const {
        if (announced_ && std::ssize(formula_.clauses) < *announced_)
            text_.refuse("the file ends after " + std::to_string(formula_.clauses.size()) + " of " +
                         std::to_string(*announced_) + " clauses");
        if (formula_.size == 0) text_.refuse("no clauses were found");
        // Without a header the first number of each clause is its weight, which a plain CNF would not mean.
        if (!announced_ && !known_weighted_ && std::ranges::none_of(formula_.clauses, &clause::hard))
            throw input_error{text_.name(), 1,
                              "no line \"p cnf\": add it, or if the file is weighted, name it .wcnf or give "
                              "the format wcnf"};
    }

    text_reader text_;
    bool known_weighted_;
    max_sat formula_;
    std::optional<std::int64_t> announced_;
    bool weighted_ = true;
    weight top_{HUGE_VAL, 0};
};

} // namespace cairn::detail
