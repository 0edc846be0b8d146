#pragma once

#include <cairn/encodings/detail/parameters/repair.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The allowed codes of a space. Whatever changes an allowed `x` leaves it allowed.
class parameter_space : public parameter_structure {
public:
    [[gnu::cold]] parameter_space(const std::vector<parameter>& declared,
                                  const std::vector<condition>& excluded)
        : parameter_structure{declared, excluded} {
        for (std::size_t variable = 0; variable < size(); ++variable) {
            const parameter_domain& domain = domains[variable];
            if (domain.count() != 1) (domain.is_grid() ? discrete : continuous).push_back(variable);
            const auto& stated = declared[variable].default_value;
            defaults.push_back(stated ? domain.code_of(*stated) : domain.usual());
            if (std::isnan(defaults.back()))
                throw declaration_error{declared[variable].line,
                                        "the default of " + domain.objection(shown_value(*stated))};
        }
        settle_as_usual(defaults);
        if (!allows(defaults)) mend_defaults(declared);
    }

    parameter_codes draw(random_engine& random) const {
        parameter_codes x;
        for (int tries = 0; tries < repair_tuning::plain_draws; ++tries) {
            x.assign(size(), inactive_code);
            settle_at_random(x, random);
            if (allows(x)) return x;
        }
        if (parameter_repair{*this, random}.mend(x)) return x;
        x = defaults;
        for (std::size_t left = size(); left > 0; --left) perturb(x, random.below(size()), true, random);
        return x;
    }

    void perturb(parameter_codes& x, std::size_t variable, bool is_long, random_engine& random) const {
        if (std::isnan(x[variable])) return;
        parameter_codes next = x;
        next[variable] = domains[variable].neighbour(x[variable], is_long, random);
        go_to(x, std::move(next), variable, random);
    }

    /// Replaces `x` by `next`, in which others give way to the variable `kept` if the combination is
    /// forbidden. Where that is not enough, it gives way too.
    void go_to(parameter_codes& x, parameter_codes next, std::size_t kept, random_engine& random) const {
        settle_at_random(next, random);
        if (std::isnan(next[kept])) kept = parameter_repair::none;
        parameter_repair repair{*this, random};
        if (allows(next) || repair.mend(next, kept) || repair.mend(next)) x = std::move(next);
    }

    void from_keys(std::span<const double> keys, parameter_codes& x) const {
        const auto wanted = [&](std::size_t variable) {
            const parameter_domain& domain = domains[variable];
            const bool unchanged =
                !domain.is_grid() && !std::isnan(x[variable]) && domain.key_of(x[variable]) == keys[variable];
            return unchanged ? x[variable] : domain.at_key(keys[variable]);
        };
        parameter_codes next(size(), inactive_code);
        settle(next, wanted);
        if (allows(next) || mend_repeatably(next)) return x.swap(next);
        for (const std::size_t variable : order) {
            next = x;
            next[variable] = inactive_code;
            settle(next, wanted);
            if (allows(next)) x.swap(next);
        }
    }

    /// A forbidden value gives way to an allowed one at the edge of what is forbidden, found by bisection.
    void set_coordinate(parameter_codes& x, std::size_t variable, double wanted) const {
        constexpr int halvings = 40;
        const parameter_domain& domain = domains[variable];
        if (std::isnan(x[variable]) || std::isnan(wanted) || wanted == domain.coordinate(x[variable])) return;
        if (!is_read[variable]) {
            x[variable] = domain.at_coordinate(wanted);
            return;
        }
        const parameter_codes start = x;
        const double finest = domain.is_even() ? 0.5 : 0;
        double reached = domain.coordinate(x[variable]);
        double barred = domain.coordinate(domain.at_coordinate(wanted));
        parameter_codes tried;
        for (int halving = 0; halving < halvings && std::abs(barred - reached) > finest; ++halving) {
            const double place = halving == 0 ? barred : reached + unfused((barred - reached) / 2);
            tried = start;
            tried[variable] = domain.at_coordinate(halving == 0 ? wanted : place);
            settle_as_usual(tried);
            const bool allowed = allows(tried);
            (allowed ? reached : barred) = place;
            if (allowed) x.swap(tried);
        }
    }

    parameter_codes defaults; ///< which are allowed, and so show that something is
    std::vector<std::size_t> discrete;
    std::vector<std::size_t> continuous;

private:
    /// The same forbidden configuration always becomes the same allowed one.
    bool mend_repeatably(parameter_codes& x) const {
        std::uint64_t seed = 0;
        for (const double code : x)
            seed = scramble(seed + (std::isnan(code) ? 1 : std::bit_cast<std::uint64_t>(code)));
        random_engine random{seed};
        return parameter_repair{*this, random}.mend(x);
    }

    [[gnu::cold]] void mend_defaults(const std::vector<parameter>& declared) {
        std::vector<std::size_t> read;
        for (const parameter_rule& rule : forbidden) {
            std::size_t next = read.size();
            rule.list_variables(read);
            while (next < read.size() && declared[read[next]].default_value) ++next;
            if (next == read.size() && rule.holds(defaults, *names))
                throw declaration_error{rule.line,
                                        "the defaults are forbidden: " + combination(rule, defaults)};
        }
        random_engine random;
        if (parameter_repair{*this, random}.mend(defaults, parameter_repair::none,
                                                 repair_tuning::first_steps))
            return;
        const parameter_rule& rule = *broken_rule(defaults);
        throw declaration_error{rule.line, "every configuration that was tried is forbidden, such as " +
                                               combination(rule, defaults) +
                                               ". If one is allowed, give it as the defaults"};
    }
};

} // namespace cairn::detail
