#pragma once

#include "support/folder_files.hpp"

#include <cairn/io/read_project.hpp>
#include <cairn/recommend/problem_instance.hpp>
#include <cairn/scheduling/bounds.hpp>
#include <cairn/scheduling/generator.hpp>
#include <cairn/scheduling/makespan.hpp>

#include <filesystem>
#include <vector>

namespace example {

using project_instance =
    cairn::problem_instance<cairn::scheduling::order_and_modes, cairn::scheduling::makespan>;

/// Costs come out in % of the lower bound. A run that reaches the bound can do no better, and ends.
inline project_instance prepare(const cairn::scheduling::instance& problem, std::string name,
                                std::string group) {
    const cairn::scheduling::order_and_modes space{problem};
    const auto bound = static_cast<double>(cairn::scheduling::lower_bound(problem, 500'000));
    return {.space = space,
            .function = cairn::scheduling::makespan{space},
            .goal = cairn::direction::minimize,
            .name = std::move(name),
            .group = std::move(group),
            .unit = bound / 100,
            .optimum = bound};
}

/// A random draw of the feasible projects in `folder`. PSPLIB names those of one recipe alike up to the "_".
inline std::vector<project_instance> read_projects(const std::filesystem::path& folder, std::size_t count,
                                                   std::uint64_t seed) {
    auto files = projects_in(folder);
    cairn::random_engine{seed}.shuffle(files);
    std::vector<project_instance> projects;
    for (const auto& file : files) {
        const cairn::scheduling::instance problem{cairn::scheduling::read_project(file)};
        const std::string name = file.stem().string();
        if (!problem.infeasible())
            projects.push_back(prepare(problem, name, name.substr(0, name.rfind('_'))));
        if (projects.size() == count) return projects;
    }
    throw cairn::input_error{folder.string(), "holds " + std::to_string(projects.size()) +
                                                  " feasible projects (.mm, .sm or .rcp), but " +
                                                  std::to_string(count) + " are needed"};
}

/// Projects of 30 jobs and 3 modes, from the grid of resource factors and strengths that PSPLIB uses.
inline std::vector<project_instance> generate_projects(std::size_t count, std::uint64_t seed) {
    cairn::random_engine random{seed};
    std::vector<project_instance> projects;
    while (projects.size() < count) {
        const std::size_t recipe = random.below(64);
        const auto resources = [](std::size_t cell) {
            return cairn::scheduling::resource_recipe{
                .factor = cell % 2 == 0 ? 0.5 : 1, .strength = 0.25 * static_cast<double>(1 + (cell >> 1U))};
        };
        const auto made = cairn::scheduling::generate(
            {.seed = random(), .renewable = resources(recipe % 8), .nonrenewable = resources(recipe / 8)});
        const std::string group = "recipe" + std::to_string(recipe + 1);
        projects.push_back(prepare(cairn::scheduling::instance{made},
                                   group + '_' + std::to_string(projects.size() + 1), group));
    }
    return projects;
}

} // namespace example
