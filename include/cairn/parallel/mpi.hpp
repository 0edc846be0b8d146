#pragma once

#include <cairn/optimize.hpp>
#include <cairn/parallel/detail/mpi_farm.hpp>
#include <cairn/recommend/executor.hpp>

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// An encoding whose solutions can be sent to another process.
template <class Space>
concept storable_encoding = encoding<Space> && storable<solution_of<Space>>;

/// The ranks of an MPI job. Every rank runs the same program and makes the same calls here. Rank 0 holds the
/// run, its journal and its observers, and the others evaluate. A lone rank does both, as without MPI.
class mpi_ranks {
public:
    /// Unless the program has started MPI itself, the first one starts it, and it is finished at exit.
    explicit mpi_ranks(MPI_Comm ranks = MPI_COMM_WORLD) : link_{ranks} {}
    mpi_ranks(const mpi_ranks&) = delete;
    mpi_ranks& operator=(const mpi_ranks&) = delete;

    ~mpi_ranks() {
        // With an exception that only this rank has, finishing MPI would wait for the others for ever.
        if (std::uncaught_exceptions() > exceptions_before_ && !failed_together_ && link_.size() > 1)
            link_.abandon();
    }

    bool is_root() const { return link_.rank() == 0; }
    int rank() const { return link_.rank(); }
    int workers() const { return link_.size() - 1; }

    /// As `cairn::maximize`. Every rank gets the summary, and rank 0 also the model and the population.
    template <storable_encoding Space, fitness_function<solution_of<Space>> Function,
              optimizer<Space> Optimizer, run_extra<solution_of<Space>>... Extras>
    auto maximize(const Space& space, Function&& function, Optimizer method, options settings = {},
                  Extras&&... extras) {
        return optimize(direction::maximize, space, function,
                        detail::suited_to<Function, Space>(std::move(method)), std::move(settings),
                        std::forward<Extras>(extras)...);
    }

    template <storable_encoding Space, fitness_function<solution_of<Space>> Function,
              optimizer<Space> Optimizer, run_extra<solution_of<Space>>... Extras>
    auto minimize(const Space& space, Function&& function, Optimizer method, options settings = {},
                  Extras&&... extras) {
        return optimize(direction::minimize, space, function,
                        detail::suited_to<Function, Space>(std::move(method)), std::move(settings),
                        std::forward<Extras>(extras)...);
    }

    template <has_default_optimizer Space, fitness_function<solution_of<Space>> Function,
              run_extra<solution_of<Space>>... Extras>
    auto maximize(const Space& space, Function&& function, options settings = {}, Extras&&... extras) {
        return maximize(space, function, detail::default_for<Function>(space), std::move(settings),
                        std::forward<Extras>(extras)...);
    }

    template <has_default_optimizer Space, fitness_function<solution_of<Space>> Function,
              run_extra<solution_of<Space>>... Extras>
    auto minimize(const Space& space, Function&& function, options settings = {}, Extras&&... extras) {
        return minimize(space, function, detail::default_for<Function>(space), std::move(settings),
                        std::forward<Extras>(extras)...);
    }

    /// The options for a `run` on this rank: the batch that is left out suits the workers, and only rank 0
    /// has the journal.
    options adapted(options settings) const {
        if (workers() == 0) {
            require(
                settings.threads.value_or(1) == 1 || detail::mpi_thread_level() >= MPI_THREAD_FUNNELED,
                "threads needs MPI_THREAD_FUNNELED, and MPI provides less: start it with MPI_Init_thread");
            return settings;
        }
        require(settings.threads.value_or(1) == 1,
                "threads must be left out on MPI ranks: start a rank for each core");
        // Unlike a batch, a number of threads lets a resumed run keep its journal's batch. Ask and tell
        // starts none.
        settings.threads = std::min<std::int64_t>(workers(), detail::max_threads);
        if (workers() > detail::max_threads && !settings.batch)
            settings.batch = detail::default_batch(workers());
        if (!is_root()) settings.journal = settings.journal_label = {};
        return settings;
    }

    /// Finishes a run that every rank has made with `adapted` options. After an exception, rank 0's still
    /// holds the best.
    template <storable_encoding Space, optimizer<Space> Optimizer,
              fitness_function<solution_of<Space>> Function>
    auto finish(run<Space, Optimizer>& shared, Function&& function) {
        return drive<Space, Optimizer>([&]() -> run<Space, Optimizer>& { return shared; }, function);
    }

    /// For `landmarks{.executor = ranks.executor()}`. Every rank gets every result, and so trains the same
    /// recommender.
    cairn::executor executor() {
        if (workers() == 0) return thread_executor{};
        return [this](std::size_t count, const job& work, const job_receiver& done) {
            execute(count, work, done);
        };
    }

private:
    /// The run is made inside the farm, so that a refused setting or journal ends every rank.
    template <class Space, class Function, class Optimizer, class... Extras>
    auto optimize(direction goal, const Space& space, Function& function, Optimizer method, options settings,
                  Extras&&... extras) {
        std::optional<run<Space, Optimizer>> made;
        const auto root_run = [&]() -> run<Space, Optimizer>& {
            if (!made)
                made.emplace(make_run(goal, space, std::move(method), adapted(std::move(settings)),
                                      std::forward<Extras>(extras)...));
            return *made;
        };
        return drive<Space, Optimizer>(root_run, function);
    }

    template <class Space, class Optimizer, class Function>
    typename run<Space, Optimizer>::result_type drive(auto root_run, Function& function) {
        using solution = solution_of<Space>;
        using totals_type = typename run<Space, Optimizer>::summary_type;
        if (workers() == 0) return root_run().finish(function);
        std::vector<candidate<solution>> out(link_.size());
        const auto next = [&](int worker) -> std::optional<std::string> {
            auto asked = root_run().ask();
            if (!asked) return std::nullopt;
            out[worker] = std::move(*asked);
            return to_bytes(out[worker].solution, out[worker].cutoff.value);
        };
        const auto work = [&](const std::string& bytes) {
            const auto [x, limit] = from_bytes<std::pair<solution, double>>(bytes);
            return to_bytes(call(function, x, cutoff{limit}));
        };
        const std::string totals =
            farm({next, work,
                  [&](int worker, const std::string& bytes) {
                      root_run().tell(out[worker], from_bytes<outcome<solution>>(bytes));
                  },
                  [&](int worker) { root_run().fail(out[worker]); },
                  [&] { return to_bytes<totals_type>(root_run().result()); }});
        if (is_root()) return root_run().result();
        return {from_bytes<totals_type>(totals), {}};
    }

    void execute(std::size_t count, const job& work, const job_receiver& done) {
        std::vector<std::string> results(is_root() ? count : 0);
        std::vector<std::size_t> out(link_.size());
        std::size_t handed_out = 0;
        const std::string all = farm(
            {[&](int worker) {
                 return handed_out < count ? std::optional{to_bytes(out[worker] = handed_out++)}
                                           : std::nullopt;
             },
             [&](const std::string& bytes) { return work(from_bytes<std::size_t>(bytes)); },
             [&](int worker, const std::string& bytes) { done(out[worker], results[out[worker]] = bytes); },
             [](int /*worker*/) {}, [&] { return to_bytes(results); }});
        if (is_root()) return;
        results = from_bytes<std::vector<std::string>>(all);
        for (std::size_t index = 0; index < results.size(); ++index) done(index, results[index]);
    }

    std::string farm(detail::farm_duties duties) {
        failed_together_ = true;
        std::string conclusion = detail::mpi_farm{link_, std::move(duties)}.run();
        failed_together_ = false;
        return conclusion;
    }

    detail::mpi_link link_;
    int exceptions_before_ = std::uncaught_exceptions();
    bool failed_together_ = false;
};

} // namespace cairn
