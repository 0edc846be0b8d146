#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::scheduling::detail {

/// The constants for projects with further rules. Effort is in the exact search's steps.
struct rule_tuning {
    /// For each job of a cycle structure, before the decoder takes its block.
    static constexpr std::size_t placements_per_job = 8;
    /// The exact search would not schedule a larger structure in good time.
    static constexpr std::size_t largest_block = 500;
    /// Past this, a rigid block fits badly between changes of capacity.
    static constexpr std::size_t large_structure = 100;
    /// In a larger project, a search would take too long for the last touches to an answer.
    static constexpr std::size_t most_jobs_to_close_up = 1000;
    /// On making a block short. The decoder needs it only where its own placing fails.
    static constexpr std::int64_t block_effort_per_job = 5000;
    /// The pairs of jobs grow with the square.
    static constexpr std::size_t most_jobs_for_all_pairs = 100, largest_structure_for_pairs = 250;
    /// A few milliseconds, after which the search of the whole project takes up the newest best schedule.
    static constexpr std::int64_t stretch = 1'000'000;
    /// For each job or rule, what making a smaller project of it takes.
    static constexpr std::int64_t effort_of_copying = 200;
    /// Over all sweeps of one tidying. Later ones gain little.
    static constexpr std::size_t jobs_in_tidying = 20'000;
    /// No proof is promised for the nonrenewable resources, so they do not keep a run going.
    static constexpr std::int64_t effort_on_spending = 10'000'000;
    /// In jobs. A part that is searched to its end grows, and one that is not shrinks.
    static constexpr double first_part_size = 10, part_growth = 1.08;
    /// Of the horizon. From here on, ties get most of the effort, even if the goal is not proved.
    static constexpr double ties_from = 0.7;
    /// For each job of the project, on one part.
    static constexpr double effort_of_part = 35'000;
    /// The share of the parts in which an equal schedule will do, so that the search crosses plateaus.
    static constexpr double sideways = 0.3;
    /// The share of the other parts in which the jobs first try their present starts, and not their earliest.
    static constexpr double from_present_starts = 0.5;
    /// Up to here the whole project gets as much effort as its parts. A larger one is seldom proved.
    static constexpr double jobs_for_even_shares = 50;
    /// While the goal has priority and afterwards: the share of the parts that break ties.
    static constexpr double early_tie_parts = 0.1, late_tie_parts = 0.9;
    /// Of those, the share that take the next level. Late, the whole project keeps this much of its effort.
    static constexpr double next_level_parts = 0.7, late_whole_share = 0.3;

    // Beside the search among plans.
    /// What the decoder takes for a job, and how many jobs add one step to that.
    static constexpr double effort_of_placing = 80, jobs_per_step = 64;
    /// The exact search gets so many times the effort of the plans, and less by the square in a larger
    /// project.
    static constexpr double exact_share = 8, jobs_for_full_share = 100;
    /// While there is no schedule, it gets at least as much as the plans up to here, and beyond that less in
    /// proportion.
    static constexpr double jobs_for_even_verdict = 1000;
    /// Evaluations between the exact search's turns.
    static constexpr std::size_t least_stretch = 8;
    /// About a second, on making a conflict small.
    static constexpr std::int64_t effort_on_conflict = 300'000'000;
    /// On a plain project's nonrenewable resources: about a fiftieth of its budget, and a few milliseconds at
    /// most.
    static constexpr double saving_effort_per_job_placed = 0.5, most_effort_on_saving = 1e6;
    /// With less, the search would hardly get past setting itself up.
    static constexpr double least_saving_effort_per_job = 10'000;

    // The front of time against cost.
    /// Without a budget, it takes that of so many single runs.
    static constexpr double budgets_in_front = 4;
    /// Of what is left of the budget. All else starts from these two.
    static constexpr double share_of_fastest = 0.15, share_of_cheapest = 0.08;
    /// In the first sweep. Each further one has twice as many.
    static constexpr std::size_t first_deadlines = 32;
};

} // namespace cairn::scheduling::detail
