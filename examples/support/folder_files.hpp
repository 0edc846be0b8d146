#pragma once

#include <cairn/io/text_reader.hpp>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace example {

/// The project files of a folder, by name. A path that is no folder has none.
inline std::vector<std::filesystem::path> projects_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    if (!is_directory(folder)) return files;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        const std::string ending = cairn::lower_case(entry.path().extension().string());
        if (ending == ".mm" || ending == ".sm" || ending == ".rcp" || ending == ".sch")
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

/// The files that make up an ASlib scenario, whether they are there or not.
inline std::vector<std::filesystem::path> scenario_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files{folder / "description.txt"};
    for (const std::string table :
         {"feature_values", "feature_costs", "feature_runstatus", "algorithm_runs", "cv", "ground_truth",
          "algorithm_feature_values", "algorithm_feature_costs", "algorithm_feature_runstatus"})
        files.push_back(folder / (table + ".arff"));
    return files;
}

} // namespace example
