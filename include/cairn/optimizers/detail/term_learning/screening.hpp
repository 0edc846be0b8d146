#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/term_learning/expansion.hpp>
#include <cairn/optimizers/detail/term_learning/tuning.hpp>
#include <cairn/optimizers/detail/term_learning/value_transform.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>

namespace cairn::detail {

/// The form in which a function looks like a sum of short terms.
struct sum_form {
    value_transform transform;
    /// Most pairs of variables interact, though few triples do.
    bool dense = false;
    /// Below this, an error may be the function's own rounding.
    double tiny = 0;
};

/// Tells from a few pairs and triples of flips whether a function is a sum, a product or neither, and how it
/// rounds. For flips that share no term, the alternating sum of the values over their subsets is zero.
template <class Space>
class screening {
public:
    using solution = solution_of<Space>;

    screening(oracle<Space>& cache, const expansion<solution>& around, value_transform plain)
        : cache_{&cache}, around_{&around}, plain_{scaled(plain)},
          logarithmic_{scaled({.log_sign = around.base.score.value < 0 ? -1 : 1})} {
        // A flip with no effect of its own seems not to interact, under any transform.
        for (flip each = 0; each < around.flips.size(); ++each)
            if (around.flipped[each] != around.base.score ||
                lists_differ(around.flipped[each], around.base.score))
                effective_.push_back(each);
    }

    /// Two or three evaluations settle it for most sums.
    task<std::optional<sum_form>> run() {
        constexpr std::size_t most_pairs = term_tuning::most_pairs;
        constexpr std::size_t first_pairs = term_tuning::first_pairs;
        tally pairs;
        while (pairs.drawn < most_pairs && !pairs.clearly_a_sum())
            co_await sample(2, pairs.drawn < first_pairs ? 2 : most_pairs - first_pairs, pairs);
        if (auto sparse = verdict(pairs, 3)) co_return sum_form{*sparse, false, tiny_under(*sparse)};
        tally third_order;
        co_await sample(3, term_tuning::triples, third_order);
        if (auto quadratic = verdict(third_order, 2))
            co_return sum_form{*quadratic, true, tiny_under(*quadratic)};
        co_return std::nullopt;
    }

private:
    struct counts {
        std::size_t readable = 0, exact = 0, tiny = 0;
        double largest_tiny = 0;
    };

    struct tally {
        std::size_t drawn = 0, logarithm_better = 0;
        counts plain, logarithmic;

        bool clearly_a_sum() const {
            return plain.exact >= 2 && plain.tiny == 0 && 2 * plain.exact >= plain.readable;
        }
    };

    /// The transform under which at least one in `share` of the alternating sums vanish, if there is one.
    std::optional<value_transform> verdict(const tally& seen, std::size_t share) const {
        const bool product = plain_.mix.empty() && seen.logarithm_better > seen.plain.exact &&
                             share * seen.logarithm_better >= seen.plain.readable;
        const counts& own = product ? seen.logarithmic : seen.plain;
        if (share * (own.exact + own.tiny) < own.readable) return std::nullopt;
        value_transform chosen = product ? logarithmic_ : plain_;
        if (own.tiny >= term_tuning::errors_for_rounding) chosen.rounding = own.largest_tiny;
        return chosen;
    }

    task<> sample(std::size_t order, std::size_t count, tally& seen) {
        seen.drawn += count;
        const std::size_t corners = std::size_t{1} << order;
        population<solution> points;
        for (; count > 0; --count) {
            const flip_set set = draw(order);
            for (std::size_t corner = 0; corner < corners && set.size() == order; ++corner)
                points.push_back({around_->apply(cache_->space(), subset_of(set, corner))});
        }
        co_await cache_->evaluate_all(points);
        const double plain_tiny = tiny_under(plain_);
        const double logarithmic_tiny = tiny_under(logarithmic_);
        for (std::size_t first = 0; first < points.size(); first += corners) {
            const auto plain = count_cube(&points[first], corners, plain_, plain_tiny, seen.plain);
            const auto logarithmic =
                count_cube(&points[first], corners, logarithmic_, logarithmic_tiny, seen.logarithmic);
            if (plain && logarithmic &&
                term_tuning::logarithm_margin * *logarithmic < *plain / std::abs(around_->base.score.value))
                ++seen.logarithm_better;
        }
    }

    /// Returns the magnitude of the alternating sum, which is 0 if a `double` may have caused it.
    static std::optional<double> count_cube(const individual<solution>* cube, std::size_t corners,
                                            const value_transform& transform, double tiny, counts& seen) {
        predicted_value sum;
        for (std::size_t corner = 0; corner < corners; ++corner) {
            const auto number = transform.of(cube[corner].score);
            if (!number) return std::nullopt;
            sum.add(std::popcount(corner) % 2 == 0 ? *number : -*number);
        }
        ++seen.readable;
        const double error = std::abs(sum.value);
        if (error <= transform.error_at(sum.magnitude)) {
            ++seen.exact;
            return 0.0;
        }
        if (error <= (corners == 4 ? tiny : tiny / term_tuning::triple_margin)) {
            ++seen.tiny;
            seen.largest_tiny = std::max(seen.largest_tiny, error);
        }
        return error;
    }

    /// Flips of different variables; fewer if they are hard to find.
    flip_set draw(std::size_t order) const {
        flip_set set;
        for (int attempt = 0; attempt < 16 && set.size() < order && !effective_.empty(); ++attempt) {
            const flip next = effective_[cache_->random().below(effective_.size())];
            const auto clashes = [&](flip each) {
                return around_->flips[each].variable == around_->flips[next].variable;
            };
            if (std::ranges::none_of(set, clashes)) set.push_back(next);
        }
        return set;
    }

    double tiny_under(const value_transform& transform) const {
        return around_->typical_effect(transform) * term_tuning::rounding_share;
    }

    value_transform scaled(value_transform transform) const {
        transform.scale =
            unfused(around_->typical_effect(transform) * static_cast<double>(cache_->space().size())) +
            std::abs(transform.log_sign);
        for (std::size_t number = 0; number < transform.mix.size(); ++number)
            transform.scale +=
                std::abs(unfused(transform.mix[number] * output_of(around_->base.score, number + 1)));
        return transform;
    }

    oracle<Space>* cache_;
    const expansion<solution>* around_;
    value_transform plain_;
    value_transform logarithmic_;
    flip_set effective_;
};

} // namespace cairn::detail
