#pragma once

#include <cstddef>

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
