#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants that steer term learning. A share is of the budget, where the other methods together have 1.
struct term_tuning {
    // Screening.

    /// A few pairs settle it for most sums. The rest tell whether a third of the pairs are free of
    /// interaction.
    static constexpr std::size_t first_pairs = 6, most_pairs = 24;
    /// Each costs four evaluations, and a quadratic passes them all.
    static constexpr std::size_t triples = 5;
    /// Where the budget allows only linear models of listed constraints, so many pairs must add up. The
    /// models then take a try of each flip, and about so many evaluations more.
    static constexpr std::size_t pairs_to_add_up = 3;
    static constexpr double beside_flips = 12;
    /// An error below this share of a typical effect may be the function's rounding.
    static constexpr double rounding_share = 1.0 / 1024;
    /// Fewer tiny errors than this may be tiny terms.
    static constexpr std::size_t errors_for_rounding = 3;
    /// A smooth distortion fades with each order, so a triple must be so much closer to 0 than a pair.
    static constexpr double triple_margin = 64;
    /// Any function looks a little better under one transform, so the logarithm must win clearly.
    static constexpr double logarithm_margin = 16;

    // The search for terms.

    /// Mispredictions that appear together mostly share a term, so few strands follow them at once.
    static constexpr std::size_t most_followers = 4;
    /// Terms tend to be alike, so if the first few of a length hide no others, the rest will not.
    static constexpr std::size_t thorough_per_length = 3;
    /// A guess costs one evaluation and a search several, so a kind of guess pays if so many are right.
    static constexpr double least_guess_rate = 0.3;
    /// The success of a kind of guess is that of its last 30 or so.
    static constexpr double guess_memory = 0.97;
    /// A kind of guess that would have found a term gets this part of a success, so that many such revive it.
    static constexpr double second_chance = 0.02;

    // When the model counts as complete.

    /// A term of k flips escapes each probe with a chance near 1 - 2^-k, so short terms hardly escape all.
    static constexpr std::size_t confirming_probes = 32;
    /// After so many clean probes, and more for a model that took many tests, the share begins to fall.
    static constexpr double sure_probes = 64, tests_per_sure_probe = 16;
    /// It falls from the first of these to the second. It never reaches 0, since a term may still hide.
    static constexpr double share_when_sure = 0.25, least_when_sure = 0.01;

    // When the function is no sum of short terms.

    /// Whole families of terms this long are the mark of a hierarchy, or of no structure.
    static constexpr std::size_t long_guess = 7;
    /// A term too long to isolate at all says much more than one that was guessed.
    static constexpr std::size_t evidence_of_long_guess = 2, evidence_of_overlong = 32;
    /// A little evidence of long terms occurs by chance in any function.
    static constexpr double long_terms_to_share = 8;
    /// The share is this over the square of the evidence, so that it falls quickly.
    static constexpr double long_term_scale = 256;
    /// These tests are well beyond what a sum of short terms needs.
    static constexpr double base_allowance = 500, allowance_per_flip = 150;
    /// The share falls as the allowance is overspent, but gently, since a model may be nearly complete.
    static constexpr double allowances_at_full_share = 4;
    /// With more failed evaluations than one in four, most bisections break. The first few tests say too
    /// little.
    static constexpr std::size_t tests_per_failure = 4, failure_grace = 40;
    /// Small, but enough to notice if the judgement was wrong.
    static constexpr double share_when_failing = 0.05, share_when_hopeless = 0.02;
    /// With a smaller share learning is no longer the main method, and counts as finished.
    static constexpr double finished_below = 0.1;

    // When the budget is too small.

    /// About what it takes to find a term of two flips.
    static constexpr double tests_per_pair = 5;
    /// A model that will be only a third complete still suggests good steps.
    static constexpr double most_budgets_needed = 3;

    // Using the model.

    /// It is solved whenever the tests have grown by a twentieth, which bounds the time spent on that.
    static constexpr std::size_t solving_period = 20;
    /// Rounds of tabu search. A model that is newly confirmed is worth many, and later a few keep the search
    /// going.
    static constexpr int rounds_when_new = 16, rounds_when_confirmed = 2;
    /// Under constraints, after so many in vain, and twice as many as the last gain took, one is made at a
    /// time.
    static constexpr std::size_t rounds_in_vain = 64;
    /// Rounds cost time and no evaluations, so probes are mixed in, and the budget is still spent.
    static constexpr std::size_t probes_between_rounds = 16;
    /// Tests for each step from the best solution. Such steps pay only if the run may end before the model is
    /// complete.
    static constexpr std::size_t step_period_early = 64, step_period_unbudgeted = 16, step_period_late = 4;
    /// It is late once an eighth of the budget is spent.
    static constexpr std::int64_t late_from = 8;

    // Memory.

    /// In the table, the guesses and the solver's copies together.
    static constexpr std::size_t bytes_per_term = 1024;
    /// A term keeps a number for each listed constraint, and so many take as much room again.
    static constexpr std::size_t constraints_per_term = 64;
    /// Of evidence. Each bisection looks through all of them.
    static constexpr std::size_t most_records = 16'384;
    /// Elimination then costs about as much as a round of tabu search.
    static constexpr std::size_t cells_per_variable = 1024;
};

/// The constants of `probe_size`. A step is a share of the size.
struct probe_tuning {
    /// It starts small, since a small mispredicted set is cheap to bisect. Single flips are all known.
    static constexpr double first_size = 4, least_size = 2;
    /// Small steps hold a good size, and growing ones reach a distant size in a few probes.
    static constexpr double least_step = 0.04, step_growth = 1.3, longest_step = 0.5;
    /// Steps down are shorter than steps up, since a clean probe finds nothing.
    static constexpr double shrinking = 0.7;
    /// After so many changes of direction, the size has stopped drifting.
    static constexpr std::size_t turns_to_settle = 6;
    /// Sets of a quarter of the variables and up then get their turn.
    static constexpr double spread_when_saturated = 0.75;
};

/// The constants of `term_prior` and of the guesses.
struct prior_tuning {
    /// What is believed before any term is found, and as how many observations that counts.
    struct belief {
        double rate, weight;
    };
    /// No trait is favoured at first, and the first term may overturn that.
    static constexpr belief trait{1, 0.5};
    /// A flip that was part of a correctly predicted set seldom completes a term.
    static constexpr belief cleared_completes{0.05, 2};
    /// The known flips are often the whole term, but hardly if they were predicted correctly together.
    static constexpr belief complete{0.4, 1}, complete_when_cleared{0.02, 1};
    /// Every kind of guess gets a few tries, and fewer if its flips were part of a correctly predicted set.
    static constexpr belief guess{0.7, 2}, cleared_guess{0.4, 2};
    /// Discounting such flips changes nothing, until it is seen to.
    static constexpr belief uncleared{1, 1};
    /// The sizes of the missing terms change as the short ones are found, and their traits much less.
    static constexpr double size_memory = 0.95, trait_memory = 0.99;
    /// No size is ever ruled out.
    static constexpr double least_size_count = 1e-4;
};

} // namespace cairn::detail
