#pragma once

#include <cairn/core/random.hpp>
#include <cairn/encodings/detail/parameters/declaration_checks.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cairn::detail {

/// The codes that one parameter takes.
class parameter_domain : public number_scale {
public:
    [[gnu::cold]] parameter_domain(const parameter& declared, const legend::entry& meaning)
        : number_scale{has_labels(declared) ? checked_labels(declared) : checked_numbers(declared)},
          meaning_{&meaning}, ordered_{declared.kind != parameter::form::choice}, weights_{declared.weights} {
        for (const parameter_value& label : declared.labels)
            if (!labels_.emplace(label.text(), labels_.size()).second)
                refuse_parameter(declared, "has two labels that are written " + in_quotes(label.text()));
    }

    static bool has_labels(const parameter& declared) {
        return declared.kind == parameter::form::choice || declared.kind == parameter::form::levels;
    }

    const legend::entry& meaning() const { return *meaning_; }
    bool has_labels() const { return !labels_.empty(); }
    bool is_ordered() const { return ordered_; }
    /// The middle of its range, or the first label of a choice.
    double usual() const { return ordered_ ? at_key(0.5) : 0; }

    double draw(random_engine& random) const {
        return weights_.empty() ? at_key(random.uniform()) : static_cast<double>(random.weighted(weights_));
    }

    /// Another code, if there is one: any label of a choice, and else a step of any scale away. A short step
    /// is below 1/32 of a continuum.
    double neighbour(double code, bool is_long, random_engine& random) const {
        if (count() == 1) return code;
        if (!ordered_) {
            const auto other = static_cast<double>(random.below(static_cast<std::size_t>(count() - 1)));
            return other < code ? other : other + 1;
        }
        const bool up = code == low() || (code != high() && random.chance(0.5));
        const int finest = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count())));
        const int halvings = is_grid() ? random.between(1, finest + 1)
                             : is_long ? random.between(1, 6)
                                       : random.between(7, 20);
        const double length = std::ldexp(1 + random.uniform(), -halvings);
        const double reached = at_key(key_of(code) + (up ? length : -length));
        return reached == code && is_grid() ? at_index(index_of(code) + (up ? 1 : -1)) : reached;
    }

    /// `inactive_code` for a value that it does not take. A number may be off by what a spreadsheet's 15
    /// digits or a sum of steps explain.
    double code_of(const parameter_value& value) const {
        if (has_labels()) {
            const double code = code_of_label(value.text());
            return !std::isnan(code) && meaning_->value(code) == value ? code : inactive_code;
        }
        if (!value.is_number() || !std::isfinite(value.number())) return inactive_code;
        const double code = nearest(value.number());
        const double slack =
            meaning_->whole ? 0 : std::max(1e-14 * std::abs(code), count() > 1 ? 1e-9 * step() : 0);
        return std::abs(code - value.number()) <= slack ? code : inactive_code;
    }

    double code_of_label(const std::string& text) const {
        const auto found = labels_.find(text);
        return found == labels_.end() ? inactive_code : static_cast<double>(found->second);
    }

    /// Says what it takes in the place of what is `shown`.
    [[gnu::cold]] std::string objection(const std::string& shown) const {
        constexpr std::size_t most_listed = 12;
        std::string text = in_quotes(meaning_->name) + " cannot be " + shown + ": it takes ";
        if (!has_labels()) {
            text += (meaning_->whole ? "whole numbers " : "numbers ") + range_text(low(), high());
            const bool plain = count() <= 1 || (meaning_->whole && step() == 1);
            return plain ? text : text + " in steps of " + meaning_->value(step()).text();
        }
        for (std::size_t index = 0; index < std::min(labels_.size(), most_listed); ++index)
            text += (index == 0 ? "" : ", ") + shown_value(meaning_->labels[index]);
        return labels_.size() > most_listed ? text + " and others" : text;
    }

private:
    const legend::entry* meaning_;
    bool ordered_;
    std::vector<double> weights_;
    text_index labels_;
};

} // namespace cairn::detail
