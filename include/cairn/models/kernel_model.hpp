#pragma once

#include <cairn/encodings/box.hpp>
#include <cairn/models/model.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// For each variable, a normal kernel on each value that it had among the selected.
template <box_number Number>
class kernel_marginals {
public:
    using solution = std::vector<Number>;

    kernel_marginals(box<Number> space, std::span<const solution> selected, double bandwidth,
                     const stop_check& stop = {})
        : space_{std::move(space)}, values_(space_.size()), bandwidth_{bandwidth} {
        for (std::size_t variable = 0; variable < values_.size(); ++variable) {
            stop.poll(16 * selected.size());
            for (const solution& x : selected) values_[variable].push_back(x[variable]);
            std::sort(values_[variable].begin(), values_[variable].end());
        }
    }

    /// The centres of a variable's kernels, in rising order.
    const std::vector<double>& values(std::size_t variable) const { return values_[variable]; }

    std::vector<solution> sample(std::size_t count, random_engine& random,
                                 const stop_check& stop = {}) const {
        std::vector<solution> drawn(count);
        for (solution& x : drawn) {
            x.resize(space_.size());
            for (std::size_t variable = 0; variable < x.size(); ++variable) {
                stop.poll(16);
                space_.set_coordinate(x, variable, draw(values_[variable], random));
            }
            // A variable on which all agree would otherwise never move again.
            if (random.chance(0.25)) space_.perturb(x, random.below(x.size()), random);
        }
        return drawn;
    }

private:
    /// A kernel is as wide as the gap between its neighbours, and an outer one half as wide as all of them.
    double draw(const std::vector<double>& values, random_engine& random) const {
        const std::size_t at = random.below(values.size());
        const bool outer = at == 0 || at + 1 == values.size();
        const double width = outer ? values.back() - values.front() : values[at + 1] - values[at - 1];
        return values[at] + unfused(bandwidth_ * width * random.normal());
    }

    box<Number> space_;
    std::vector<std::vector<double>> values_;
    double bandwidth_;
};

/// Takes integers or reals to be independent, each with a density that may have many peaks: a Parzen estimate
/// whose widths follow the gaps between values, as in Bergstra et al., 2011.
struct kernel_model {
    double bandwidth = 0.5; ///< a kernel's standard deviation, as a share of the gap between its neighbours

    template <box_number Number>
    void check(const box<Number>& /*space*/) const {
        require(bandwidth > 0 && bandwidth <= 100, "bandwidth must be more than 0 and at most 100");
    }

    template <box_number Number>
    kernel_marginals<Number> learn(const box<Number>& space,
                                   std::span<const solution_of<box<Number>>> selected,
                                   random_engine& /*random*/, const stop_check& stop = {}) const {
        return {space, selected, bandwidth, stop};
    }

    friend std::string stored_name(std::type_identity<kernel_model> /*type*/) { return "kernel_model"; }
};

} // namespace cairn
