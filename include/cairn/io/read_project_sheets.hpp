#pragma once

#include <cairn/io/detail/resource_sheet.hpp>
#include <cairn/io/detail/task_sheet.hpp>

#include <optional>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// Reads a project from a sheet of tasks and one of resources, as planners keep them and as Excel and MS
/// Project export them. A fault throws an `input_error` with the file and the line.
inline project read_project_sheets(const text_reader& tasks, const std::optional<text_reader>& resources = {},
                                   const sheet_settings& settings = {}) {
    std::vector<resource> available;
    if (resources) available = detail::resource_sheet{*resources, settings}.read();
    project read = detail::task_sheet{tasks, std::move(available), settings}.read();
    detail::drop_hundredths(read);
    return read;
}

} // namespace cairn::scheduling
