#pragma once

#include <cairn/core/detail/hash.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/recommend/detail/aggregates.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Adds a word for each setting in `part`, and in its own parts. Code cannot be seen, only whether it is
/// there.
template <class Part>
void list_settings(const Part& part, std::vector<std::string>& words) {
    if constexpr (std::is_enum_v<Part>) {
        words.push_back(solution_text(static_cast<std::underlying_type_t<Part>>(part)));
    } else if constexpr (std::is_arithmetic_v<Part>) {
        words.push_back(solution_text(part));
    } else if constexpr (requires {
                             { part.settings() } -> std::copy_constructible;
                         }) {
        list_settings(part.settings(), words);
    } else if constexpr (storable<Part> && !optional_value<Part>) {
        hasher digest;
        digest(part);
        words.push_back('#' + std::to_string(digest.hash()));
    } else if constexpr (optional_value<Part> || sequence<Part>) {
        std::vector<std::string> inner;
        if constexpr (sequence<Part>)
            for (const auto& item : part) list_settings(item, inner);
        else if (part)
            list_settings(*part, inner);
        words.push_back(inner.empty() ? "none" : solution_text(inner));
    } else if constexpr (requires {
                             typename tuple_of<Part>;
                             std::tuple_size<Part>::value;
                         }) {
        std::apply([&](const auto&... members) { (list_settings(members, words), ...); }, part);
    } else if constexpr (plain_aggregate<Part>) {
        visit_members(part, [&](const auto&... members) { (list_settings(members, words), ...); });
    } else if constexpr (std::is_class_v<Part> && requires { part == nullptr; }) {
        words.emplace_back(part == nullptr ? "none" : "given");
    }
}

/// What an optimizer's settings are, and what they would be if left out.
struct part_settings {
    std::vector<std::string> given{};
    std::vector<std::string> defaults{};

    template <class Part>
    static part_settings of(const Part& part) {
        part_settings listed;
        list_settings(part, listed.given);
        if constexpr (std::default_initializable<Part>) list_settings(Part{}, listed.defaults);
        return listed;
    }

    /// Those that are not left at their default. Another release may have other defaults, and more settings.
    std::vector<std::string> chosen() const {
        std::vector<std::string> words;
        for (std::size_t place = 0; place < given.size(); ++place)
            if (place >= defaults.size() || given[place] != defaults[place]) words.push_back(given[place]);
        return words;
    }

    void fields(auto& archive) {
        archive("given", given);
        archive("defaults", defaults);
    }
};

/// By member, or none for a portfolio that does not tell.
template <class Portfolio>
std::vector<part_settings> settings_of([[maybe_unused]] const Portfolio& members) {
    if constexpr (requires { member_settings(members); })
        return member_settings(members);
    else
        return {};
}

} // namespace cairn::detail
