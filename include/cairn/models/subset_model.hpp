#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/encodings/subset.hpp>
#include <cairn/models/model.hpp>
#include <cairn/models/univariate.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// Draws bit strings, and mends their count: an item that was seldom chosen is the likeliest to go, and one
/// that was often chosen the likeliest to come.
template <distribution<bit_string> Strings>
struct subset_distribution {
    Strings strings;
    std::vector<double> shares; ///< of the selected solutions that have each item, never quite 0 or 1
    std::size_t least = 0;
    std::size_t most = 0;

    std::vector<bit_string> sample(std::size_t count, random_engine& random,
                                   const stop_check& stop = {}) const {
        std::vector<bit_string> drawn = detail::sample_from(strings, count, random, stop);
        for (bit_string& x : drawn) {
            stop.poll(16 * x.size());
            if (x.count() > most) flip_some(x, true, x.count() - most, random);
            if (x.count() < least) flip_some(x, false, least - x.count(), random);
        }
        return drawn;
    }

private:
    /// Pareto sampling (Rosén, 1997), which keeps the shares nearly as they are.
    void flip_some(bit_string& x, bool value, std::size_t count, random_engine& random) const {
        std::vector<std::pair<double, std::size_t>> order;
        for (std::size_t item = 0; item < x.size(); ++item) {
            if (x[item] != value) continue;
            const double stays = value ? shares[item] : 1 - shares[item], draw = random.uniform();
            order.emplace_back(draw / (1 - draw) * stays / (1 - stays), item);
        }
        std::sort(order.begin(), order.end());
        for (std::size_t place = 0; place < count; ++place) x.flip(order[place].second);
    }
};

/// A model for `subset`, made of any model for `bits`.
template <model<bits> Model = univariate>
struct subset_model {
    Model strings{};

    void check(const subset& space) const { check_settings(strings, bits{space.size()}); }

    subset_distribution<distribution_of<Model, bits>> learn(const subset& space,
                                                            std::span<const bit_string> selected,
                                                            random_engine& random,
                                                            const stop_check& stop = {}) {
        constexpr double pseudo_count = 0.1;
        std::vector<double> shares(space.size(), pseudo_count);
        for (const bit_string& x : selected) {
            stop.poll(x.size());
            for (std::size_t item = 0; item < x.size(); ++item) shares[item] += x[item] ? 1 : 0;
        }
        for (double& share : shares) share /= static_cast<double>(selected.size()) + 2 * pseudo_count;
        return {detail::learn_from(strings, bits{space.size()}, selected, random, stop), std::move(shares),
                space.least(), space.most()};
    }

    friend std::string stored_name(std::type_identity<subset_model> /*type*/) {
        return detail::composite_name<Model>("subset_model");
    }
};

} // namespace cairn
