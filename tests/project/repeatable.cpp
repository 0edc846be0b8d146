// Each built-in optimizer evaluates the same solutions on 1, 2 and 5 threads, and when it is killed at 20
// random moments. The program prints a digest of each run on a discrete encoding, for other builds to be
// compared with.

#include "support/scratch.hpp"

#include <cairn/cairn.hpp>
#include <cairn/optimizers.hpp>
#include <cairn/optimizers/nsga2.hpp>
#include <cairn/problems.hpp>
#include <cairn/problems/polynomials.hpp>
#include <cairn/scheduling.hpp>

#include <array>
#include <atomic>
#include <csignal>
#include <functional>
#include <iostream>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

/// Runs with these options, calling the hook within each evaluation, and returns a digest and the
/// evaluations.
using trial =
    std::function<std::pair<std::uint64_t, std::int64_t>(cairn::options, const std::function<void()>&)>;

template <class Space, class Function, class Optimizer>
trial trial_of(const Space& space, const Function& function, const Optimizer& optimizer) {
    return [=](const cairn::options& settings, const std::function<void()>& hook) {
        std::uint64_t digest = 0;
        const auto hooked = [&](const cairn::solution_of<Space>& x, cairn::cutoff limit) {
            hook();
            return cairn::call(function, x, limit);
        };
        const auto mix = [&](const auto& x) {
            digest = cairn::scramble(digest + cairn::detail::checksum(cairn::to_bytes(x)));
        };
        const auto result =
            cairn::minimize(space, hooked, optimizer, settings,
                            cairn::each_evaluation{[&](const auto& event) { mix(event.solution); }});
        mix(result.best);
        return std::pair{digest, result.evaluations};
    };
}

void expect(bool holds, const std::string& what) {
    if (holds) return;
    std::cerr << "FAILED: " << what << '\n';
    std::exit(1);
}

void kill_and_resume(const std::string& name, const trial& run, cairn::options settings) {
    const auto unbroken = run(settings, [] {});
    const scratch_folder folder;
    settings.journal = folder / "journal";
    auto* calls = new (mmap(nullptr, 8, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
        std::atomic<std::int64_t>;
    cairn::random_engine random;
    int kills = 0;
    for (int attempt = 0; attempt < 20; ++attempt) {
        const auto fatal = *calls + 1 + static_cast<std::int64_t>(random.below(1 + unbroken.second / 20));
        if (fork() == 0) {
            run(settings, [&] { ++*calls == fatal ? kill(getpid(), SIGKILL) : 0; });
            _exit(0);
        }
        int status = 0;
        wait(&status);
        kills += WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL ? 1 : 0;
    }
    expect(kills == 20, name + " was killed 20 times");
    expect(run(settings, [&] { ++*calls; }) == unbroken, name + " resumes as an unbroken run");
    expect(*calls - unbroken.second <= kills * (settings.threads.value_or(1) + 2),
           name + " repeats only what was in flight, and the check");
}

void check(const std::string& name, const trial& run, bool discrete = true, int budget = 3000) {
    const auto on = [&](int threads) {
        return run({.seed = 7, .max_evaluations = budget, .threads = threads, .batch = 8}, [] {});
    };
    const auto alone = on(1);
    expect(on(2) == alone && on(5) == alone, name + " is the same on any number of threads");
    kill_and_resume(name, run, {.seed = 7, .max_evaluations = budget});
    kill_and_resume(name, run, {.seed = 7, .max_evaluations = budget, .threads = 3});
    if (discrete)
        std::cout << name << ' ' << alone.first << ' ' << run({.max_evaluations = 4 * budget}, [] {}).first
                  << '\n';
}

void check_bits() {
    const auto nk = cairn::random_nk(50, 3, 1);
    const auto space = nk.space();
    check("mboa", trial_of(space, nk, cairn::mboa{}));
    check("boa", trial_of(space, nk, cairn::boa{}));
    check("hboa", trial_of(space, nk, cairn::hboa{}));
    check("frugal", trial_of(space, nk, cairn::frugal{}));
    check("frugal on hiff", trial_of(cairn::bits(64), cairn::disguised{cairn::hiff(64), 1}, cairn::frugal{}));
    check("the default on hiff",
          trial_of(cairn::bits(64), cairn::disguised{cairn::hiff(64), 1}, default_optimizer(space)));
    check("one_plus_one", trial_of(space, nk, cairn::one_plus_one{}));
    check("hill_climber", trial_of(space, nk, cairn::hill_climber{}));
    check("pyramid", trial_of(space, nk, cairn::pyramid{}));
    check("gomea", trial_of(space, nk, cairn::gomea{}));
    check("dsmga2", trial_of(space, nk, cairn::dsmga2{}));
}

void check_constraints() {
    const auto nk = cairn::random_nk(30, 2, 1);
    const auto listed = [=](const cairn::bit_string& x) {
        cairn::subject_to said{nk(x), {70}};
        for (std::size_t bit = 0; bit < x.size(); ++bit)
            said.inequalities[0] -= x[bit] ? static_cast<double>(bit % 7) : 0;
        return said;
    };
    const auto summed = [=](const cairn::bit_string& x) {
        return cairn::constrained{nk(x), std::max(listed(x).inequalities[0], 0.0)};
    };
    check("listed constraints", trial_of(nk.space(), listed, cairn::frugal{}), true, 600);
    check("a summed violation", trial_of(nk.space(), summed, cairn::frugal{}), true, 600);
    check("a subset", trial_of(cairn::subset(30, 8), nk, cairn::annealing{}), true, 600);
}

void check_fronts() {
    const auto first = cairn::random_nk(30, 2, 1), second = cairn::random_nk(30, 2, 2);
    const auto sums = [=](const cairn::bit_string& x) { return std::array{first(x), second(x)}; };
    const auto bent = [=](const cairn::bit_string& x) {
        return std::array{std::sqrt(first(x)), std::sqrt(second(x))};
    };
    check("a front of sums", trial_of(first.space(), sums, cairn::pareto_search{}));
    check("a front of others", trial_of(first.space(), bent, cairn::pareto_search{}));
    check("the opening on a front", trial_of(first.space(), sums, cairn::pareto_search{}), true, 60);
    check("nsga2", trial_of(first.space(), sums, cairn::nsga2{}));
}

void check_projects() {
    const cairn::scheduling::order_and_modes space{
        cairn::scheduling::instance{cairn::scheduling::generate({})}};
    const cairn::scheduling::makespan function{space};
    check("scheduler", trial_of(space, function, cairn::scheduling::scheduler{}));
    check("bee_colony", trial_of(space, function, cairn::bee_colony{}));
    check("ant_colony", trial_of(space, function, cairn::ant_colony{}));
    check("particle_swarm", trial_of(space, function, cairn::particle_swarm{}));
    check("tabu_search", trial_of(space, function, cairn::tabu_search{}));
    const cairn::scheduling::order_and_modes ruled{
        cairn::scheduling::generate({.jobs = 60, .renewable = {.strength = 0.2}, .further_rules = 0.4})};
    check("scheduler with further rules",
          trial_of(ruled, cairn::scheduling::makespan{ruled}, cairn::scheduling::scheduler{}));
}

void check_others() {
    const auto zigzag = [](const auto& x) {
        double sum = 0;
        for (std::size_t place = 1; place < x.size(); ++place)
            sum += std::abs(x[place] - 3 * x[place - 1] + 1);
        return sum;
    };
    const cairn::permutation orders(30);
    const cairn::reals box(8, -5, 5);
    check("annealing", trial_of(orders, zigzag, cairn::annealing{}));
    check("the default for orders", trial_of(orders, zigzag, default_optimizer(orders)));
    check("the default for reals", trial_of(box, zigzag, default_optimizer(box)), false);
    check("the opening on reals", trial_of(box, zigzag, default_optimizer(box)), false, 200);
    const cairn::integers levels(8, -20, 20);
    check("the opening on integers", trial_of(levels, zigzag, default_optimizer(levels)), true, 100);
    const cairn::categories choices(std::vector(12, 6));
    check("the opening on categories", trial_of(choices, zigzag, default_optimizer(choices)), true, 100);
}

} // namespace

int main() {
    check_bits();
    check_constraints();
    check_fronts();
    check_projects();
    check_others();
}
