#pragma once

#include <cairn/problems/detail/weight_reduction.hpp>
#include <cairn/problems/max_sat.hpp>
#include <cairn/problems/polynomials.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cairn {

/// A formula whose weights sum to more than a double can count. Its value is minus the weight of the clauses
/// that are left false, under smaller weights that rank the solutions as the true ones do.
class exact_max_sat {
public:
    using whole = detail::whole_weight;

    /// Whether the formula's own value would be rounded by 1 or more.
    static bool needed_for(const max_sat& formula) {
        double total = 0;
        for (const clause& each : formula.clauses) total += each.hard ? 0 : std::abs(each.weight);
        return total >= 0x1p53;
    }

    explicit exact_max_sat(max_sat formula) : reduced_{std::move(formula)} {
        for (const clause& each : reduced_.clauses) {
            require(each.hard ||
                        (each.weight >= 0 && each.weight <= 1e30 && each.weight == std::floor(each.weight)),
                    "weights that sum to 2^53 or more must be whole numbers from 0 to 1e30: scale them");
            weights_.push_back(each.hard ? 0 : whole{each.weight} + whole{each.weight_remainder});
        }
        auto smaller = detail::reduced_weights(weights_);
        keeps_order_ = detail::total_of(smaller) <= detail::roomy_total;
        if (!keeps_order_) smaller = detail::coarsened_weights(std::move(smaller));
        for (std::size_t index = 0; index < smaller.size(); ++index)
            reduced_.clauses[index].weight = static_cast<double>(smaller[index]);
    }

    bits space() const { return reduced_.space(); }

    constrained operator()(const bit_string& x) const {
        constrained total;
        for (const clause& each : reduced_.clauses) {
            const auto fails = static_cast<double>(!each.holds(x));
            total.value -= fails * each.weight;
            total.violation += each.hard ? fails : 0;
        }
        return total;
    }

    /// If not, no such weights were found, and solutions whose heavy clauses weigh almost the same may swap
    /// places.
    bool keeps_order() const { return keeps_order_; }

    /// The true weight of the soft clauses that hold.
    whole weight(const bit_string& x) const {
        whole sum = 0;
        for (std::size_t index = 0; index < weights_.size(); ++index)
            if (reduced_.clauses[index].holds(x)) sum += weights_[index];
        return sum;
    }

    /// Flips one bit at a time, for as long as that adds true weight and leaves as many hard clauses broken.
    bit_string polished(bit_string x) const {
        std::vector<std::vector<std::size_t>> clauses_of(x.size());
        for (std::size_t index = 0; index < weights_.size(); ++index)
            for (const int signed_variable : reduced_.clauses[index].literals)
                if (auto& listed = clauses_of[std::abs(signed_variable) - 1];
                    listed.empty() || listed.back() != index)
                    listed.push_back(index);
        for (bool improved = true; std::exchange(improved, false);)
            for (std::size_t variable = 0; variable < x.size(); ++variable) {
                const auto before = standing(x, clauses_of[variable]);
                x.flip(variable);
                const auto after = standing(x, clauses_of[variable]);
                if (after.first == before.first && after.second > before.second)
                    improved = true;
                else
                    x.flip(variable);
            }
        return x;
    }

    friend polynomial to_polynomial(const exact_max_sat& formula, const stop_check& stop = {}) {
        return detail::loss_polynomial(formula.reduced_, stop);
    }

private:
    /// Of these clauses, how many hard ones hold, and the true weight of the soft ones that do.
    std::pair<std::size_t, whole> standing(const bit_string& x,
                                           const std::vector<std::size_t>& indices) const {
        std::pair<std::size_t, whole> held;
        for (const std::size_t index : indices) {
            if (!reduced_.clauses[index].holds(x)) continue;
            held.first += reduced_.clauses[index].hard ? 1 : 0;
            held.second += weights_[index];
        }
        return held;
    }

    max_sat reduced_;
    std::vector<whole> weights_;
    bool keeps_order_ = true;
};

} // namespace cairn
