#pragma once

#include <cairn/io/read_binary_problem.hpp>
#include <cairn/problems.hpp>

#include <boost/algorithm/string/trim.hpp>
#include <boost/tokenizer.hpp>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>
#include <limits>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace versus {

inline constexpr double never = std::numeric_limits<double>::infinity();

using csv_row = std::map<std::string, std::string>;

inline std::vector<std::string> cells_of(const std::string& line, const std::string& separator) {
    std::vector<std::string> cells;
    for (const std::string& cell :
         boost::tokenizer<boost::escaped_list_separator<char>>{line, {"", separator, "\""}})
        cells.push_back(boost::algorithm::trim_copy(cell));
    return cells;
}

/// A median of counts has no three decimals, so the point in 1.375 can only separate thousands.
inline void check_number(cairn::text_reader& text, const std::string& cell, const std::string& column) {
    if (cairn::lower_case(cell) == "inf") return;
    const auto value = text.as<double>(cell, column);
    if (column == "median_evaluations" && (value < 1 || (cell.size() > 4 && cell[cell.size() - 4] == '.')))
        text.refuse(column + " must be a count, with no thousands separator");
}

/// The rows under the first line that names all the `columns`. Those in `numeric` must hold numbers, or inf.
inline std::vector<csv_row> read_csv(const std::filesystem::path& file,
                                     const std::vector<std::string>& columns,
                                     const std::vector<std::string>& numeric) {
    auto text = cairn::text_reader::open(file);
    std::string separator;
    std::vector<std::string> head;
    std::vector<csv_row> rows;
    while (text.next_line()) {
        const std::string line{text.rest_of_line()};
        text.skip_line();
        if (head.empty()) separator = line.substr(std::min(line.find_first_of(",;\t"), line.size()), 1);
        const std::vector<std::string> cells = cells_of(line, separator);
        std::vector<std::string> lowered(cells.size());
        std::ranges::transform(cells, lowered.begin(),
                               [](const auto& cell) { return cairn::lower_case(cell); });
        const auto named = [&](const std::string& column) {
            return std::ranges::count(lowered, column) == 1;
        };
        if (std::ranges::all_of(columns, named)) head = lowered;
        if (head.empty() || head == lowered || std::ranges::all_of(cells, &std::string::empty)) continue;
        csv_row& row = rows.emplace_back();
        for (std::size_t at = 0; at < std::min(head.size(), cells.size()); ++at) row[head[at]] = cells[at];
        for (const std::string& column : columns)
            if (!row.contains(column)) text.refuse("the row ends before " + column);
        for (const std::string& column : numeric) check_number(text, row[column], column);
    }
    if (head.empty())
        throw cairn::input_error{file.string(), "no line names the columns, such as " + columns.back()};
    return rows;
}

inline double number(const csv_row& row, const std::string& column) {
    return cairn::parse_number<double>(row.at(column)).value_or(never);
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
    std::vector<csv_row> peers{};
    std::vector<csv_row> optima{};

    static benchmark_data read(const std::filesystem::path& from) {
        if (from.empty()) return {};
        return {from,
                read_csv(from / "peers.csv", {"problem", "n", "peer", "median_evaluations"},
                         {"n", "median_evaluations"}),
                read_csv(from / "optima.csv", {"family", "file", "n", "optimum"}, {"n", "optimum"})};
    }

    static std::vector<std::filesystem::path> files_in(const std::filesystem::path& from) {
        std::vector files{from / "peers.csv", from / "optima.csv"};
        for (const csv_row& row : read(from).optima) files.push_back(from / row.at("file"));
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
        for (const csv_row& row : optima) {
            if (cairn::lower_case(row.at("family")) != family ||
                number(row, "n") != static_cast<double>(size))
                continue;
            listed.push_back(
                std::visit([&](const auto& problem) { return instance_of(problem, number(row, "optimum")); },
                           problem_in(row)));
        }
        return listed;
    }

    cairn::any_binary_problem problem_in(const csv_row& row) const {
        return cairn::read_binary_problem(cairn::text_reader::open(folder / row.at("file")));
    }

    /// Each peer's median evaluations.
    std::map<std::string, double> peers_on(const std::string& family, std::size_t size) const {
        std::map<std::string, double> medians;
        for (const csv_row& row : peers)
            if (cairn::lower_case(row.at("problem")) == family &&
                number(row, "n") == static_cast<double>(size))
                medians[row.at("peer")] = number(row, "median_evaluations");
        return medians;
    }
};

} // namespace versus
