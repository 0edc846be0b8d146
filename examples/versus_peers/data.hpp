#pragma once

#include <cairn/io/csv_table.hpp>
#include <cairn/io/read_binary_problem.hpp>
#include <cairn/problems.hpp>

#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace versus {

inline constexpr double never = std::numeric_limits<double>::infinity();

struct peer_result {
    std::string family;
    double size;
    std::string peer;
    double median_evaluations;
};

struct listed_file {
    std::string family;
    std::string file;
    double size;
    double optimum;
};

inline std::vector<peer_result> read_peers(const std::filesystem::path& file) {
    const cairn::csv_table table{cairn::text_reader::open(file),
                                 {"problem", "n", "peer", "median_evaluations"}};
    const std::size_t problem = table.column("problem"), size = table.column("n"),
                      peer = table.column("peer"), median = table.column("median_evaluations");
    std::vector<peer_result> results;
    for (const cairn::csv_row& row : table.rows()) {
        const double count = cairn::lower_case(row[median]) == "inf" ? never : table.number(row, median);
        // A median of counts has no three decimals, so the point in 1.375 can only separate thousands.
        if (count < 1 || (row[median].size() > 4 && row[median].rfind('.') == row[median].size() - 4))
            table.refuse(row, "median_evaluations must be a count, with no thousands separator");
        results.push_back(
            {cairn::lower_case(row[problem]), table.number(row, size), std::string{row[peer]}, count});
    }
    return results;
}

inline std::vector<listed_file> read_optima(const std::filesystem::path& file) {
    const cairn::csv_table table{cairn::text_reader::open(file), {"family", "file", "n", "optimum"}};
    const std::size_t family = table.column("family"), name = table.column("file"), size = table.column("n"),
                      optimum = table.column("optimum");
    std::vector<listed_file> files;
    for (const cairn::csv_row& row : table.rows())
        files.push_back({cairn::lower_case(row[family]), std::string{row[name]}, table.number(row, size),
                         table.number(row, optimum)});
    return files;
}

/// A function of bits to maximize, and its optimum.
struct instance {
    std::size_t size = 0;
    std::function<double(const cairn::bit_string&)> function{};
    double optimum = 0;

    cairn::bits space() const { return cairn::bits{size}; }
    double operator()(const cairn::bit_string& x) const { return function(x); }
};

template <cairn::binary_problem Problem>
instance instance_of(const Problem& problem, double optimum) {
    const auto value = [problem](const cairn::bit_string& x) { return cairn::call(problem, x, {}).value; };
    return {problem.space().size(), value, optimum};
}

/// A folder with peers.csv, and optima.csv with the instances that it lists. Without one, there are no peers
/// and only the functions that need no file.
struct benchmark_data {
    std::filesystem::path folder{};
    std::vector<peer_result> peers{};
    std::vector<listed_file> optima{};

    static benchmark_data read(const std::filesystem::path& from) {
        if (from.empty()) return {};
        return {from, read_peers(from / "peers.csv"), read_optima(from / "optima.csv")};
    }

    static std::vector<std::filesystem::path> files_in(const std::filesystem::path& from) {
        std::vector files{from / "peers.csv", from / "optima.csv"};
        for (const listed_file& row : read(from).optima) files.push_back(from / row.file);
        return files;
    }

    std::vector<instance> instances(const std::string& family, std::size_t size) const {
        const auto known = [](const auto& problem) {
            return std::vector{instance_of(problem, problem.optimum())};
        };
        if (family == "trap") return known(cairn::trap(size));
        if (family == "bipolar") return known(cairn::bipolar(size));
        if (family == "overlap") return known(cairn::overlapping(size));
        if (family == "hiff") return known(cairn::hiff{size});
        std::vector<instance> listed;
        for (const listed_file& row : optima) {
            if (row.family != family || row.size != static_cast<double>(size)) continue;
            listed.push_back(std::visit(
                [&](const auto& problem) { return instance_of(problem, row.optimum); }, problem_in(row)));
        }
        return listed;
    }

    cairn::any_binary_problem problem_in(const listed_file& row) const {
        return cairn::read_binary_problem(cairn::text_reader::open(folder / row.file));
    }

    /// Each peer's median evaluations.
    std::map<std::string, double> peers_on(const std::string& family, std::size_t size) const {
        std::map<std::string, double> medians;
        for (const peer_result& row : peers)
            if (row.family == family && row.size == static_cast<double>(size))
                medians[row.peer] = row.median_evaluations;
        return medians;
    }
};

} // namespace versus
