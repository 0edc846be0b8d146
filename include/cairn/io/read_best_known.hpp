#pragma once

#include <cairn/io/csv_table.hpp>
#include <cairn/scheduling/project.hpp>

#include <cmath>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace cairn::scheduling {

/// A CSV table of makespans. Its head names the columns `file` and `best_known`, and may name `lower_bound`,
/// and `set` for the folder that holds the file. Other columns are passed over.
class best_known_table {
public:
    struct entry {
        std::string set{};
        std::optional<ticks> makespan{}; ///< none where the cell is empty, as for an infeasible project
        std::optional<ticks> lower_bound{};
    };

    explicit best_known_table(const text_reader& text) {
        const csv_table table{text, {"file", "best_known"}};
        const std::size_t file = table.column("file"), best = table.column("best_known");
        const auto set = table.find_column("set"), bound = table.find_column("lower_bound");
        for (const csv_row& row : table.rows()) {
            const entry read{set ? lower_case(row[*set]) : "", time_in(table, row, best),
                             time_in(table, row, bound)};
            const auto [kept, fresh] = files_[lower_case(row[file])].try_emplace(read.set, read);
            if (!fresh && kept->second.makespan != read.makespan)
                table.refuse(row, "an earlier row gives " + excerpt(row[file]) + " another makespan");
        }
    }

    /// The row with this file's name. Of several, it is the one whose set is the file's folder.
    std::optional<entry> find(const std::filesystem::path& file) const {
        const auto named = files_.find(lower_case(file.filename().string()));
        if (named == files_.end()) return std::nullopt;
        const auto& sets = named->second;
        const auto folder = std::filesystem::absolute(file).lexically_normal().parent_path().filename();
        const auto row = sets.size() == 1 ? sets.begin() : sets.find(lower_case(folder.string()));
        return row == sets.end() ? std::nullopt : std::optional{row->second};
    }

private:
    static std::optional<ticks> time_in(const csv_table& table, const csv_row& row,
                                        std::optional<std::size_t> column) {
        if (!column || row[*column].empty()) return std::nullopt;
        const double value = table.number(row, *column);
        if (value < 0 || value > 1e16 || value != std::floor(value))
            table.refuse(row, table.header().cells[*column] + " must be a whole number from 0");
        return static_cast<ticks>(value);
    }

    std::map<std::string, std::map<std::string, entry>> files_;
};

} // namespace cairn::scheduling
