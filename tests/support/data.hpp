#pragma once

#include "support/catch.hpp"

#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>

/// A folder of public benchmark data under $CAIRN_DATA. Where it is absent the test says so and returns:
/// `const auto folder = data_folder("binary"); if (!folder) return;`
inline std::optional<std::filesystem::path> data_folder(const std::string& name) {
    const char* root = std::getenv("CAIRN_DATA");
    if (root != nullptr && std::filesystem::is_directory(std::filesystem::path{root} / name))
        return std::filesystem::path{root} / name;
    WARN("skipped: CAIRN_DATA does not name a folder that holds " << name);
    return std::nullopt;
}
