#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <cmath>
#include <compare>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn {

/// Anything that gives a whole number for each variable, as the solutions of `bits` and `categories` do.
template <class Values>
concept discrete_values = requires(const Values& values, std::size_t variable) {
    { values.size() } -> std::convertible_to<std::size_t>;
    { values[variable] } -> std::convertible_to<int>;
};

/// A value for each variable.
using assignment = std::vector<int>;

assignment assignment_of(const discrete_values auto& solution) {
    assignment values(solution.size());
    for (std::size_t variable = 0; variable < values.size(); ++variable)
        values[variable] = solution[variable];
    return values;
}

/// A factor that is 1 when `variable` has `value`, and otherwise 0. For a bit x, `{i, 1}` is x and `{i, 0}`
/// is 1 - x.
struct literal {
    std::size_t variable = 0;
    int value = 1;

    friend auto operator<=>(const literal&, const literal&) = default;
};

/// A coefficient times a product of literals, which are sorted and name each variable once.
struct term {
    double coefficient = 0;
    std::vector<literal> literals{};

    bool holds(const discrete_values auto& values) const {
        for (const auto& [variable, value] : literals)
            if (static_cast<int>(values[variable]) != value) return false;
        return true;
    }
};

/// An edge of the interaction graph: `first` < `second` share terms, whose magnitudes sum to `strength`.
struct interaction {
    std::size_t first = 0;
    std::size_t second = 0;
    double strength = 0;
};

/// A constant plus a sum of terms, over bits or categories. Since a literal may ask for any value, a clause
/// of k variables is one term, where plain monomials would need up to 2^k.
class polynomial {
public:
    polynomial() = default;

    /// Zero, over `bit_count` bits.
    explicit polynomial(std::size_t bit_count) : sizes_(bit_count, 2) {}

    /// Zero, over variables that take `sizes[i]` values each.
    explicit polynomial(std::vector<int> sizes) : sizes_{std::move(sizes)} {
        require(std::ranges::all_of(sizes_, [](int size) { return size > 0; }),
                "every variable of a polynomial must have at least one value");
    }

    /// Adds `coefficient` times the product of `literals`; with none, a constant.
    polynomial& add(double coefficient, std::vector<literal> literals = {}) {
        require(std::isfinite(coefficient), "a coefficient must be finite");
        for (const auto& [variable, value] : literals)
            require(variable < size() && value >= 0 && value < sizes_[variable],
                    "a literal must name a variable of the polynomial and one of its values");
        std::sort(literals.begin(), literals.end());
        literals.erase(std::unique(literals.begin(), literals.end()), literals.end());
        const bool possible = std::ranges::adjacent_find(literals, {}, &literal::variable) == literals.end();
        if (literals.empty())
            constant_ += coefficient;
        else if (possible && coefficient != 0)
            terms_.push_back({coefficient, std::move(literals)});
        return *this;
    }

    double operator()(const discrete_values auto& values) const {
        double sum = constant_;
        for (const term& each : terms_)
            if (each.holds(values)) sum += each.coefficient;
        return sum;
    }

    polynomial operator-() const { return negated(); }

    /// The same, which can be stopped: with millions of terms it takes seconds.
    polynomial negated(const stop_check& stop = {}) const {
        polynomial made;
        made.sizes_ = sizes_;
        made.constant_ = -constant_;
        made.terms_.reserve(terms_.size());
        for (const term& each : terms_) {
            stop.poll(32);
            made.terms_.push_back({-each.coefficient, each.literals});
        }
        return made;
    }

    /// The number of variables.
    std::size_t size() const { return sizes_.size(); }
    const std::vector<int>& sizes() const { return sizes_; }
    double constant() const { return constant_; }
    const std::vector<term>& terms() const { return terms_; }

    /// Whether `values` gives each variable one of its values.
    bool admits(const assignment& values) const {
        return std::ranges::equal(values, sizes_,
                                  [](int value, int size) { return value >= 0 && value < size; });
    }

    /// The most variables in one term.
    std::size_t degree() const {
        std::size_t most = 0;
        for (const term& each : terms_) most = std::max(most, each.literals.size());
        return most;
    }

    /// For each variable, the terms that it is in.
    std::vector<std::vector<const term*>> terms_by_variable(const stop_check& stop = {}) const {
        std::vector<std::vector<const term*>> terms_of(size());
        for (const term& each : terms_)
            for (const literal& factor : each.literals) {
                stop.poll(32);
                terms_of[factor.variable].push_back(&each);
            }
        return terms_of;
    }

    /// The interaction graph, as its edges in order.
    std::vector<interaction> interactions() const {
        const auto terms_of = terms_by_variable();
        std::vector<interaction> edges;
        std::vector<double> strengths(size());
        for (std::size_t first = 0; first < size(); ++first) {
            std::vector<std::size_t> seconds;
            for (const term* each : terms_of[first])
                for (const literal& other : each->literals) {
                    if (other.variable <= first) continue;
                    if (strengths[other.variable] == 0) seconds.push_back(other.variable);
                    strengths[other.variable] += std::abs(each->coefficient);
                }
            std::sort(seconds.begin(), seconds.end());
            for (const std::size_t second : seconds)
                edges.push_back({first, second, std::exchange(strengths[second], 0)});
        }
        return edges;
    }

    /// The same without strengths, for `to_graph`, `draw_graph` and `to_dot`.
    std::vector<std::pair<std::size_t, std::size_t>> edges() const {
        std::vector<std::pair<std::size_t, std::size_t>> ends;
        for (const interaction& each : interactions()) ends.emplace_back(each.first, each.second);
        return ends;
    }

private:
    std::vector<int> sizes_;
    double constant_ = 0;
    std::vector<term> terms_;
};

} // namespace cairn
