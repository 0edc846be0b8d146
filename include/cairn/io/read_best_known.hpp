#pragma once

#include <cairn/io/text_reader.hpp>
#include <cairn/scheduling/project.hpp>

#include <boost/algorithm/string/trim.hpp>
#include <boost/tokenizer.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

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

    explicit best_known_table(text_reader text) {
        read_head(text);
        while (text.next_line()) {
            const std::vector<std::string> cells = cells_of(text);
            const auto cell = [&](const std::string& name) {
                const std::size_t column = std::ranges::find(head_, name) - head_.begin();
                if (column < head_.size() && column >= cells.size())
                    text.refuse("the row ends before " + name);
                return column < head_.size() ? cells[column] : std::string{};
            };
            const auto time = [&](const std::string& name) -> std::optional<ticks> {
                if (cell(name).empty()) return std::nullopt;
                const auto value = text.as<double>(cell(name), name);
                if (value < 0 || value > 1e16 || value != std::floor(value))
                    text.refuse(name + " must be a whole number from 0");
                return static_cast<ticks>(value);
            };
            if (std::ranges::all_of(cells, &std::string::empty) || lowered(cells) == head_) continue;
            const entry read{lower_case(cell("set")), time("best_known"), time("lower_bound")};
            const auto [kept, fresh] = files_[lower_case(cell("file"))].try_emplace(read.set, read);
            if (!fresh && kept->second.makespan != read.makespan)
                text.refuse("an earlier row gives " + excerpt(cell("file")) + " another makespan");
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
    static std::vector<std::string> lowered(std::vector<std::string> cells) {
        for (std::string& cell : cells) {
            cell = lower_case(cell);
            std::ranges::replace(cell, ' ', '_');
        }
        return cells;
    }

    void read_head(text_reader& text) {
        while (text.next_line())
            for (const char* separator : {",", ";", "\t", "|"}) {
                separator_ = separator;
                head_ = lowered(cells_of(text));
                if (std::ranges::count(head_, "file") == 1 && std::ranges::count(head_, "best_known") == 1)
                    return;
            }
        text.refuse("no line names the columns file and best_known");
    }

    std::vector<std::string> cells_of(const text_reader& text) const {
        const std::string line{text.rest_of_line()};
        const boost::escaped_list_separator<char> format{"", separator_, "\""};
        std::vector<std::string> cells;
        for (const std::string& cell : boost::tokenizer{line, format})
            cells.push_back(boost::trim_copy(cell, std::locale::classic()));
        // Tabs at the end of a line are gone with its white space.
        if (separator_ == "\t") cells.resize(std::max(cells.size(), head_.size()));
        return cells;
    }

    std::string separator_;
    std::vector<std::string> head_;
    std::map<std::string, std::map<std::string, entry>> files_;
};

} // namespace cairn::scheduling
