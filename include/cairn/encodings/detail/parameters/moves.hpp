#pragma once

#include <cairn/encodings/detail/parameters/space.hpp>
#include <cairn/encodings/detail/plain_moves.hpp>

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The moves of a space: four on its discrete parameters and three on its reals, as far as it has either.
class parameter_moves {
public:
    explicit parameter_moves(const parameter_space& space) : space_{space} {}

    std::vector<move_kind> kinds() const {
        const auto size = static_cast<double>(space_.size());
        const double on_reals = unfused(size * real_share()), on_others = size - on_reals;
        std::vector<move_kind> all;
        if (has_discrete_moves())
            all = {
                {on_others * 0.55}, {on_others * 0.15}, {on_others * 0.15, true}, {on_others * 0.15, true}};
        if (!space_.continuous.empty())
            for (const bool guided : {false, false, true}) all.push_back({on_reals / 3, guided, true});
        return all;
    }

    move_attribute make(std::size_t kind, parameter_codes& x, const parameter_codes& guide,
                        random_engine& random) const {
        const step chosen{has_discrete_moves() ? kind : kind + static_cast<std::size_t>(step::long_step)};
        const std::vector<std::size_t>& pool = chosen < step::long_step ? space_.discrete : space_.continuous;
        if (pool.empty()) return 0;
        const bool guided =
            chosen == step::copy_one || chosen == step::copy_half || chosen == step::along_guide;
        const auto pick = [&] {
            return pool[index_where(pool.size(), random, [&](std::size_t index) {
                const double own = x[pool[index]], other = guide[pool[index]];
                return !std::isnan(own) && (!guided || (!std::isnan(other) && own != other));
            })];
        };
        const std::size_t first = pick();
        if (chosen == step::along_guide)
            follow(x, guide, first, random);
        else if (guided)
            copy(x, guide, first, chosen == step::copy_half, random);
        else
            space_.perturb(x, first, chosen != step::short_step, random);
        if (chosen != step::change_two) return first;
        const std::size_t second = pick();
        space_.perturb(x, second, true, random);
        return {first, second};
    }

private:
    enum class step : std::size_t {
        change_one,
        change_two,
        copy_one,
        copy_half,
        long_step,
        short_step,
        along_guide
    };

    /// A space of constants has them too, since every encoding needs some move.
    bool has_discrete_moves() const { return !space_.discrete.empty() || space_.continuous.empty(); }

    double real_share() const {
        const auto reals = static_cast<double>(space_.continuous.size());
        return reals == 0 ? 0 : reals / (reals + static_cast<double>(space_.discrete.size()));
    }

    /// A parameter that becomes active takes the guide's value too.
    void copy(parameter_codes& x, const parameter_codes& guide, std::size_t first, bool half,
              random_engine& random) const {
        parameter_codes next = x;
        for (std::size_t variable = 0; variable < x.size(); ++variable)
            if (!std::isnan(guide[variable]) &&
                (variable == first || std::isnan(x[variable]) || (half && random.chance(0.5))))
                next[variable] = guide[variable];
        space_.go_to(x, std::move(next), first, random);
    }

    /// A step of one real, or of all, toward the guide or away from it.
    void follow(parameter_codes& x, const parameter_codes& guide, std::size_t first,
                random_engine& random) const {
        const double factor = 2 * random.uniform() - 1;
        const bool all = random.chance(0.5);
        parameter_codes next = x;
        for (const std::size_t variable : space_.continuous) {
            if (std::isnan(x[variable]) || std::isnan(guide[variable]) || !(all || variable == first))
                continue;
            const parameter_domain& domain = space_.domains[variable];
            const double here = domain.coordinate(x[variable]);
            const double gap = here - domain.coordinate(guide[variable]);
            if (gap != 0) next[variable] = domain.at_coordinate(here + unfused(factor * gap));
        }
        space_.go_to(x, std::move(next), first, random);
    }

    const parameter_space& space_;
};

} // namespace cairn::detail
