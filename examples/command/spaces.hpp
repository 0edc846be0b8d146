#pragma once

#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/text_reader.hpp>

#include <CLI/CLI.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace example {

/// The variables that the command line asks for.
struct variables {
    std::size_t bits = 0;
    std::size_t permutation = 0;
    std::vector<int> categories;
    std::vector<std::string> integers;
    std::vector<std::string> reals;

    void add_options(CLI::App& app) {
        const CLI::Range count{std::size_t{1}, cairn::max_variables, ""};
        auto* group =
            app.add_option_group("Variables", "Each kind is one line of the program's input, in this order");
        group->add_option("--bits", bits, "This many bits")->check(count);
        group
            ->add_option("--permutation", permutation, "An order of the numbers from 0 to one less than this")
            ->check(count);
        group->add_option("--categories", categories, "How many values each choice has, as in 3,3,5")
            ->check(CLI::Range{1, std::numeric_limits<int>::max(), ""})
            ->delimiter(',')
            ->allow_extra_args(false);
        group->add_option("--integers", integers, "Ranges such as 1:64,4x0:9, which is five variables")
            ->type_name("RANGES")
            ->delimiter(',')
            ->allow_extra_args(false);
        group->add_option("--reals", reals, "Ranges such as 10x-5:5")
            ->type_name("RANGES")
            ->delimiter(',')
            ->allow_extra_args(false);
        group->require_option(1, 0);
    }

    int kinds() const {
        return int{bits > 0} + int{permutation > 0} + int{!categories.empty()} + int{!integers.empty()} +
               int{!reals.empty()};
    }
};

/// One end of a range, if `text` is a number of the right kind. One that is too large is refused with the
/// limit.
template <cairn::box_number Number>
std::optional<Number> bound_in(const std::string& text) {
    using limits = std::numeric_limits<Number>;
    const std::string_view digits = std::string_view{text}.substr(text.starts_with('+') ? 1 : 0);
    Number ignored{};
    cairn::require(std::from_chars(digits.data(), digits.data() + digits.size(), ignored).ec !=
                       std::errc::result_out_of_range,
                   text +
                       (std::integral<Number> ? " is beyond the limit of integers"
                                              : " is beyond the size or precision of reals") +
                       ", which run from " + cairn::solution_text(limits::lowest()) + " to " +
                       cairn::solution_text(limits::max()));
    return cairn::parse_number<Number>(text);
}

/// Reads ranges of the form LOW:HIGH or COUNTxLOW:HIGH. With none, there is one variable that is always 0.
template <cairn::box_number Number>
cairn::box<Number> box_of(const std::vector<std::string>& ranges) {
    std::vector<cairn::bounds<Number>> each(ranges.empty() ? 1 : 0);
    for (const std::string& range : ranges) {
        const std::size_t start = range.find('x') + 1;
        const std::size_t colon = range.find(':', start);
        const auto count =
            start == 0 ? 1 : cairn::parse_number<std::int64_t>(range.substr(0, start - 1)).value_or(0);
        const auto low = bound_in<Number>(range.substr(start, colon - start));
        const auto high = bound_in<Number>(range.substr(colon + 1));
        cairn::require(colon != std::string::npos && count > 0 && low && high,
                       range + " is no range of " + (std::integral<Number> ? "integers" : "reals") +
                           ": write LOW:HIGH or COUNTxLOW:HIGH");
        cairn::require(each.size() + count <= cairn::max_variables,
                       "a space needs from 1 to 10000000 variables");
        each.insert(each.end(), count, {*low, *high});
    }
    return cairn::box<Number>{each};
}

/// Any mixture, as one type. A kind that is not asked for has one variable with one value.
using mixture =
    cairn::product<cairn::categories, cairn::permutation, cairn::categories, cairn::integers, cairn::reals>;

inline mixture mixture_of(const variables& asked) {
    return mixture{cairn::categories{asked.bits > 0 ? std::vector(asked.bits, 2) : std::vector{1}},
                   cairn::permutation{std::max<std::size_t>(asked.permutation, 1)},
                   cairn::categories{asked.categories.empty() ? std::vector{1} : asked.categories},
                   box_of<int>(asked.integers), box_of<double>(asked.reals)};
}

/// The program's input, without the last line's end.
template <cairn::printable Solution>
std::string input_for(const Solution& x, [[maybe_unused]] const variables& asked,
                      [[maybe_unused]] const char* between_kinds = "\n") {
    if constexpr (std::same_as<Solution, mixture::solution>) {
        std::string text;
        const auto add = [&](bool wanted, const auto& part) {
            if (wanted) text += (text.empty() ? "" : between_kinds) + cairn::solution_text(part);
        };
        add(asked.bits > 0, std::get<0>(x));
        add(asked.permutation > 0, std::get<1>(x));
        add(!asked.categories.empty(), std::get<2>(x));
        add(!asked.integers.empty(), std::get<3>(x));
        add(!asked.reals.empty(), std::get<4>(x));
        return text;
    } else {
        return cairn::solution_text(x);
    }
}

} // namespace example
