#pragma once

#include <cairn/encodings/detail/parameters/moves.hpp>
#include <cairn/encodings/parameters.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

CAIRN_DECL double parameters::code_in(const configuration& x, std::size_t variable) const {
    if (x.legend_ == legend_ || !x.is_active(variable)) return x.codes_[variable];
    return space_->domains[variable].code_of(x.value(variable));
}

CAIRN_DECL detail::parameter_codes& parameters::own_codes(configuration& x) const {
    if (x.legend_ == legend_) return x.codes_;
    if (const std::string fault = fault_of(x); !fault.empty())
        detail::refuse_setting("the configuration is not of this space: " + fault);
    for (std::size_t variable = 0; variable < size(); ++variable) x.codes_[variable] = code_in(x, variable);
    x.legend_ = legend_;
    return x.codes_;
}

CAIRN_DECL configuration parameters::random(random_engine& random) const {
    return with_codes(space_->draw(random));
}

CAIRN_DECL double parameters::distance(const configuration& a, const configuration& b) const {
    double squares = 0;
    for (std::size_t variable = 0; variable < size(); ++variable) {
        const double one = code_in(a, variable), other = code_in(b, variable);
        if (one == other || (std::isnan(one) && std::isnan(other))) continue;
        const detail::parameter_domain& domain = space_->domains[variable];
        const bool measurable = domain.is_ordered() && !std::isnan(one) && !std::isnan(other);
        const double gap = measurable ? domain.key_of(one) - domain.key_of(other) : 1;
        squares += unfused(gap * gap);
    }
    return std::sqrt(squares);
}

CAIRN_DECL void parameters::perturb(configuration& x, std::size_t variable, random_engine& random) const {
    space_->perturb(own_codes(x), variable, random.chance(0.75), random);
}

CAIRN_DECL std::vector<move_kind> parameters::move_kinds() const {
    return detail::parameter_moves{*space_}.kinds();
}

CAIRN_DECL move_attribute parameters::move(std::size_t kind, configuration& x, const configuration& guide,
                                           random_engine& random) const {
    configuration adopted;
    const auto& followed = guide.legend_ == legend_ ? guide.codes_ : own_codes(adopted = guide);
    return detail::parameter_moves{*space_}.make(kind, own_codes(x), followed, random);
}

CAIRN_DECL void parameters::to_keys(const configuration& x, std::span<double> keys) const {
    for (std::size_t variable = 0; variable < size(); ++variable) {
        const double code = code_in(x, variable);
        keys[variable] = std::isnan(code) ? 0.5 : space_->domains[variable].key_of(code);
    }
}

CAIRN_DECL void parameters::from_keys(std::span<const double> keys, configuration& x) const {
    space_->from_keys(keys, own_codes(x));
}

CAIRN_DECL std::vector<key_scale> parameters::key_scales() const {
    std::vector<key_scale> scales;
    scales.reserve(size());
    for (const detail::parameter_domain& domain : space_->domains)
        scales.push_back({domain.is_even() ? domain.count() : 0, domain.is_ordered()});
    return scales;
}

CAIRN_DECL std::vector<coordinate_axis> parameters::axes() const {
    std::vector<coordinate_axis> all;
    for (std::size_t variable = 0; variable < size(); ++variable) {
        const detail::parameter_domain& domain = space_->domains[variable];
        if (domain.is_ordered() && domain.axis(variable).width() > 0) all.push_back(domain.axis(variable));
    }
    return all;
}

CAIRN_DECL double parameters::coordinate(const configuration& x, std::size_t variable) const {
    const detail::parameter_domain& domain = space_->domains[variable];
    const double code = code_in(x, variable);
    return domain.coordinate(std::isnan(code) ? domain.usual() : code);
}

CAIRN_DECL void parameters::set_coordinate(configuration& x, std::size_t variable, double value) const {
    space_->set_coordinate(own_codes(x), variable, value);
}

} // namespace cairn
