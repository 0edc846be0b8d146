#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/observer.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/detail/output_file.hpp>
#include <cairn/io/detail/write_file.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cfloat>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <utility>

namespace cairn {

/// Names a function to IOHprofiler. Runs of different people are compared where `id` and dimension agree.
struct ioh_function {
    int id = 1;
    std::string name = "function";
    int instance = 1;
    std::string suite = "unknown_suite";
};

/// The runs of one optimizer, in the format of IOHprofiler (de Nobel et al., 2024), which IOHanalyzer opens.
class ioh_log {
public:
    class watcher;

    /// The files go into a new folder under `root`, named for the algorithm. Nothing is ever overwritten.
    ioh_log(std::filesystem::path root, std::string algorithm, std::string description = "")
        : root_{std::move(root)}, algorithm_{std::move(algorithm)}, description_{std::move(description)} {
        require(!algorithm_.empty(), "ioh_log needs the name of an algorithm");
        std::filesystem::create_directories(root_);
    }

    /// An observer for one run, which is written when it ends. Runs may go on at once. The log must outlive
    /// them.
    template <encoding Space>
    watcher watch(const Space& space, ioh_function function);

    /// Empty until the first run has ended.
    const std::filesystem::path& folder() const { return folder_; }

private:
    using json = nlohmann::ordered_json;

    struct record {
        ioh_function function;
        std::size_t dimension = 0;
        direction goal = direction::maximize;
        std::string rows{};
        std::int64_t evaluations = 0;
        std::int64_t best_at = 0;
        double best = 0;
        double violation = 0;
        std::string best_solution{};
    };

    static std::string file_name_for(std::string name) {
        name.resize(std::min<std::size_t>(name.size(), 100));
        std::ranges::replace_if(
            name,
            [](unsigned char letter) { return letter > 127 || (std::isalnum(letter) == 0 && letter != '-'); },
            '_');
        return name;
    }

    void claim_folder() {
        const std::string name = file_name_for(algorithm_);
        folder_ = root_ / name;
        for (int copy = 1; !std::filesystem::create_directory(folder_); ++copy)
            folder_ = root_ / (name + '-' + std::to_string(copy));
    }

    json& scenario_for(const record& run, const std::string& data_file) {
        const bool maximization = run.goal == direction::maximize;
        json& index = indexes_[run.function.id];
        if (index.is_null())
            index = {{"version", "0.3.22"}, // of IOHexperimenter, whose format this is
                     {"suite", run.function.suite},
                     {"function_id", run.function.id},
                     {"function_name", run.function.name},
                     {"maximization", maximization},
                     {"algorithm", {{"name", algorithm_}, {"info", description_}}},
                     {"attributes", json::array({"evaluations", "raw_y", "violation"})},
                     {"scenarios", json::array()}};
        require(index["function_name"] == run.function.name && index["maximization"] == maximization,
                "ioh_function.id must stand for one name and one direction");
        for (json& scenario : index["scenarios"])
            if (scenario["dimension"] == run.dimension) return scenario;
        return index["scenarios"].emplace_back(
            json{{"dimension", run.dimension}, {"path", data_file}, {"runs", json::array()}});
    }

    void add(const record& run) {
        const std::scoped_lock lock{turn_};
        if (folder_.empty()) claim_folder();
        const std::string id = 'f' + std::to_string(run.function.id);
        const std::string name = id + '_' + file_name_for(run.function.name);
        const std::string data_file =
            "data_" + name + "/IOHprofiler_" + id + "_DIM" + std::to_string(run.dimension) + ".dat";
        json& scenario = scenario_for(run, data_file);
        std::filesystem::create_directories((folder_ / data_file).parent_path());
        detail::output_file data{folder_ / data_file};
        data.write("evaluations raw_y violation\n" + run.rows);
        data.sync();
        const json numbers = json::parse('[' + run.best_solution + ']', nullptr, false);
        scenario["runs"].push_back({{"instance", run.function.instance},
                                    {"evals", run.evaluations},
                                    {"best",
                                     {{"evals", run.best_at},
                                      {"y", run.best},
                                      {"x", numbers.is_array() ? numbers : json::array()}}}});
        detail::write_file(folder_ / ("IOHprofiler_" + name + ".json"),
                           indexes_[run.function.id].dump(-1, ' ', true, json::error_handler_t::replace) +
                               '\n');
    }

    std::filesystem::path root_;
    std::string algorithm_;
    std::string description_;
    std::filesystem::path folder_;
    std::map<int, json> indexes_;
    std::mutex turn_;
};

/// Notes the first evaluation, by which readers tell runs apart, each improvement, and the last evaluation.
/// Readers take every value for one that was attained, and know no infinities. So the value is the worst
/// finite number until a solution is feasible, and the violation of a failure is the largest.
class ioh_log::watcher {
public:
    template <solution Solution>
    void on_evaluation(const evaluation_event<Solution>& event) {
        const score& best = event.best.score;
        run_.goal = best.goal;
        run_.evaluations = event.spent.evaluations;
        if (!event.improved && !run_.rows.empty()) return;
        run_.best_at = run_.evaluations;
        const double worst = best.goal == direction::maximize ? -DBL_MAX : DBL_MAX;
        run_.best = best.feasible() ? std::clamp(best.value, -DBL_MAX, DBL_MAX) : worst;
        run_.violation = best.failed() ? DBL_MAX : std::min(best.violation, DBL_MAX);
        if constexpr (printable<Solution>)
            run_.best_solution = best.feasible() ? solution_text(event.best.solution, " ") : "";
        add_row();
    }

    void on_generation(const generation_event& /*event*/) {}

    void on_stop(const stop_event& /*event*/) {
        if (run_.evaluations == 0) return;
        if (run_.best_at != run_.evaluations) add_row();
        if (run_.violation > 0) run_.best_at = run_.evaluations;
        std::ranges::replace(run_.best_solution, ' ', ',');
        log_->add(std::exchange(run_, {run_.function, run_.dimension}));
    }

private:
    friend class ioh_log;
    watcher(ioh_log& log, record run) : log_{&log}, run_{std::move(run)} {}

    void add_row() {
        run_.rows += solution_text(run_.evaluations) + ' ' + solution_text(run_.best) + ' ' +
                     solution_text(run_.violation) + '\n';
    }

    ioh_log* log_;
    record run_;
};

template <encoding Space>
ioh_log::watcher ioh_log::watch(const Space& space, ioh_function function) {
    return {*this, {std::move(function), space.size()}};
}

} // namespace cairn
