#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::scheduling::detail {

/// The constants of the `scheduler` that are not among its `ingredients`.
struct scheduler_tuning {
    // What a horizon is worth in schedules. These are nominal, so that the machine's speed does not steer a
    // run.

    static constexpr double jobs_placed_per_second = 1.2e7;
    /// Most calls give up in the first pass, and the rest make two.
    static constexpr double schedules_per_call = 1.5;
    /// About what a typical population takes.
    static constexpr double schedules_per_generation = 100;
    /// Beside a count, the clock decides only if it is this much tighter.
    static constexpr double clock_margin = 3;

    // The population.

    /// For the square root of the schedules, so that its size and its generations grow alike.
    static constexpr double members_per_root = 0.75;
    /// Projects with more jobs need more generations, and so get fewer members.
    static constexpr double crowded_from = 120;
    /// Over all members, which bounds the memory.
    static constexpr double jobs_in_memory = 5e5;
    /// Recombination needs some choice of parents.
    static constexpr double fewest_members = 4, fewest_for_memory = 8;
    /// Each newcomer is compared with all of them.
    static constexpr double most_members = 2000;
    /// Of the horizon, which leaves a huge project time to evolve.
    static constexpr double initializing_until = 0.4;
    /// A power above 1, so that the niches merge well before the end.
    static constexpr double radius_decay = 1.8;

    // Initial members. The smaller a project, the less the estimate says of it, and the more is left to
    // chance.

    /// A project's smallness is this over its jobs, and at most 1.
    static constexpr double small_project = 12;
    /// As a share of the critical path: enough to vary the orders, while long chains still tend to go first.
    static constexpr double order_noise = 0.3, order_noise_when_small = 2;
    /// Annealing alone would give all members of a small project the same modes.
    static constexpr double random_when_small = 0.6, perturbation_when_small = 0.2;
    /// Of work against paths, since it is not known which of them limits the makespan.
    static constexpr double weight_variety = 0.18;
    /// Few, so that there is a schedule early.
    static constexpr int first_sweeps = 4;
    /// A longer run has more members, and can afford better ones.
    static constexpr double sweeps_per_member = 0.4;
    static constexpr int fewest_sweeps = 12, most_sweeps = 200;

    // Offspring.

    /// Of the jobs. A longer one would all but copy the second parent.
    static constexpr double longest_window = 0.7;
    /// Each is much cheaper than a schedule.
    static constexpr int screening_tries = 24;
    /// It is doubled up to three times, as no one weight suits all projects.
    static constexpr double least_time_weight = 0.04;
    /// The chance of taking one more mode from a model's sample, so that most children take only a few.
    static constexpr double further_mode = 0.4;
    /// Until some member keeps all further rules, this share of the offspring mend the one that misses least.
    static constexpr double repairs_while_late = 0.7;

    // Around the search.

    /// Evaluations between looks at the lower bound. A pause empties the batch, so pauses are rare.
    static constexpr std::size_t least_stretch = 128, batches_per_stretch = 16;
    /// A shorter attempt would only repeat what the first one did.
    static constexpr double least_bound_effort = 1e6;
    /// Up to here, handing a candidate to a thread takes longer than decoding it.
    static constexpr std::size_t most_jobs_for_separate_runs = 1000;
};

/// The constants for projects with further rules. Effort is in the exact search's steps.
struct rule_tuning {
    /// For each job of a cycle structure, before the decoder takes its block.
    static constexpr std::size_t placements_per_job = 8;
    /// The exact search would not schedule a larger structure in good time.
    static constexpr std::size_t largest_block = 500;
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
    static constexpr double effort_of_part = 20'000;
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
    static constexpr double effort_of_placing = 40, jobs_per_step = 8;
    /// The exact search gets so many times the effort of the plans, and less by the square in a larger
    /// project.
    static constexpr double exact_share = 8, jobs_for_full_share = 100;
    /// Evaluations between the exact search's turns.
    static constexpr std::size_t least_stretch = 8;
    /// About a second, on making a conflict small.
    static constexpr std::int64_t effort_on_conflict = 300'000'000;
    /// On a plain project's nonrenewable resources: about a fiftieth of its budget, and a few milliseconds at
    /// most.
    static constexpr double saving_effort_per_job_placed = 0.5, most_effort_on_saving = 1e6;

    // The front of time against cost.
    /// Without a budget, it takes that of so many single runs.
    static constexpr double budgets_in_front = 4;
    /// Of what is left of the budget. All else starts from these two.
    static constexpr double share_of_fastest = 0.15, share_of_cheapest = 0.08;
    /// In the first sweep. Each further one has twice as many.
    static constexpr std::size_t first_deadlines = 32;
};

/// The constants of `mode_annealer`. Its objective is in shares of the makespan.
struct mode_annealing_tuning {
    /// Divided by the jobs, as each has about that share of the makespan.
    static constexpr double first_temperature = 0.12;
    /// Over all sweeps. It is mild, since each call goes on from the last result.
    static constexpr double cooling = 0.35;
    /// A rise of so many temperatures is refused without drawing a chance.
    static constexpr double hopeless_rise = 8;
    /// No schedule keeps a resource fully busy.
    static constexpr double work_weight = 1.05;
    /// Of the common variety, for each resource apart.
    static constexpr double resource_variety = 0.15;
    /// The best is looked for from so many tenths of the sweeps on, since earlier states seldom are.
    static constexpr int late_tenths = 7;
    /// In a larger project, copying each new best would take longer than the sweep.
    static constexpr std::size_t most_jobs_to_copy_often = 1000;
    /// The smooth maximum overstates by the logarithm of the number of paths, its blur, over the sharpness.
    /// More sharpness would hide all but the longest path, and overflow.
    static constexpr double sharpness_per_blur = 4, least_sharpness = 60, most_sharpness = 250;

    // The augmented Lagrangian, with each resource as a share of its range.

    /// A multiplier starts low, so that short modes are tried, and is capped, so that it can come down again.
    static constexpr double first_multiplier = 0.3, largest_multiplier = 20, multiplier_step = 2;
    /// Soft enough to cross the boundary.
    static constexpr double stiffness = 10;
    /// For each extra sweep, while no affordable modes are found.
    static constexpr double stiffening = 1.5;
    /// By then the penalty outweighs all else.
    static constexpr int extra_sweeps = 20;
};

} // namespace cairn::scheduling::detail
