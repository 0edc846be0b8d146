#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/configuration.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/encodings/move_kind.hpp>
#include <cairn/encodings/parameter.hpp>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

namespace detail {
class parameter_space;
} // namespace detail

/// Named reals, integers, choices and levels, some of which may apply only under a condition. No member gives
/// a forbidden combination, so no optimizer evaluates one. It never changes, and is cheap to copy.
class parameters {
public:
    using solution = configuration;

    CAIRN_DECL explicit parameters(const std::vector<parameter>& each,
                                   const std::vector<condition>& forbidden = {});
    parameters(std::initializer_list<parameter> each) : parameters(std::vector<parameter>(each)) {}

    std::size_t size() const { return legend_->entries.size(); }
    const std::string& name(std::size_t variable) const { return legend_->entries[variable].name; }

    /// The configuration with these values, or a `setting_error` that names the parameter at fault. Values of
    /// inactive parameters are ignored, and a constant may be left out.
    CAIRN_DECL configuration
    configure(const std::vector<std::pair<std::string, parameter_value>>& values) const;
    /// The same from text, as a person or a spreadsheet writes it. Empty text gives no value.
    CAIRN_DECL configuration parse(const std::vector<std::pair<std::string, std::string>>& texts) const;
    /// Whether `parse` reads this text as a value of that parameter.
    CAIRN_DECL bool takes(std::size_t variable, const std::string& text) const;
    /// Each parameter at its default. One that has none takes the middle of its range or its first choice,
    /// unless that is forbidden.
    CAIRN_DECL configuration defaults() const;

    CAIRN_DECL configuration random(random_engine& random) const;
    /// Euclidean, over keys. Another choice is 1 away, and so is being active in only one of the two.
    CAIRN_DECL double distance(const configuration& a, const configuration& b) const;
    /// It may come from a journal or another space, if that has the same names in the same order.
    bool contains(const configuration& x) const { return fault_of(x).empty(); }
    CAIRN_DECL std::string fault_of(const configuration& x) const;
    static bool is_active(const configuration& x, std::size_t variable) { return x.is_active(variable); }

    /// Others change too where the new value would be forbidden. An inactive parameter stays so.
    CAIRN_DECL void perturb(configuration& x, std::size_t variable, random_engine& random) const;
    CAIRN_DECL std::vector<move_kind> move_kinds() const;
    CAIRN_DECL move_attribute move(std::size_t kind, configuration& x, const configuration& guide,
                                   random_engine& random) const;

    CAIRN_DECL void to_keys(const configuration& x, std::span<double> keys) const;
    /// Keys of a forbidden combination give an allowed one near it. If none is found, `x` takes as many of
    /// their values as it may.
    CAIRN_DECL void from_keys(std::span<const double> keys, configuration& x) const;
    CAIRN_DECL std::vector<key_scale> key_scales() const;

    /// All but choices have one. It is the logarithm on a logarithmic scale, and else counts any steps.
    CAIRN_DECL std::vector<coordinate_axis> axes() const;
    CAIRN_DECL double coordinate(const configuration& x, std::size_t variable) const;
    CAIRN_DECL void set_coordinate(configuration& x, std::size_t variable, double value) const;

    friend std::string stored_name(std::type_identity<parameters> /*type*/) { return "parameters"; }

private:
    CAIRN_DECL configuration with_codes(detail::parameter_codes codes) const;
    /// The code that this space has for a value of `x`, whatever its legend.
    CAIRN_DECL double code_in(const configuration& x, std::size_t variable) const;
    CAIRN_DECL detail::parameter_codes& own_codes(configuration& x) const;

    std::shared_ptr<const detail::parameter_space> space_;
    std::shared_ptr<const detail::legend> legend_;
};

} // namespace cairn

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/encodings/detail/parameters/configuring.ipp>
#include <cairn/encodings/detail/parameters/searching.ipp>
#endif
