#pragma once

#include "support/file_guard.hpp"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

// Each option that takes free text says what it names, so that no file escapes the guard: through `reads`,
// `writes` and their like, or with a `type_name` of its own if it names no file.
namespace example {

/// The files that an argument leads to, such as those that are read from a folder.
using file_lister = std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)>;

struct file_role {
    use kind;
    file_lister files_in;
};

inline std::map<const CLI::Option*, file_role> file_roles;

inline CLI::Option* with_role(CLI::Option* option, const char* type, file_role role) {
    file_roles.emplace(option, std::move(role));
    return option->type_name(type);
}

/// The option names a file, or a folder. Without `files_in`, all that lies in the folder counts as read.
inline CLI::Option* reads(CLI::Option* option, file_lister files_in = {}) {
    return with_role(option, "PATH", {use::input, std::move(files_in)});
}

/// The option's words are another program's, which may read the files that `files_in` finds in each.
inline CLI::Option* passes_on(CLI::Option* option, file_lister files_in) {
    return with_role(option, "WORD", {use::mention, std::move(files_in)});
}

inline CLI::Option* writes(CLI::Option* option) { return with_role(option, "FILE", {use::output, {}}); }
inline CLI::Option* keeps_journal(CLI::Option* option) {
    return with_role(option, "FILE", {use::journal, {}});
}

inline CLI::Option* writes_folder(CLI::Option* option, file_lister files_in) {
    return with_role(option, "FOLDER", {use::output_folder, std::move(files_in)});
}

inline void add_files_of(const CLI::Option& option, const file_role& role, std::vector<used_file>& files) {
    for (const std::string& value :
         option.empty() ? std::vector{option.get_default_str()} : option.results()) {
        if (value.empty()) continue;
        if (role.kind != use::mention) files.push_back({value, role.kind, option.get_name(), !role.files_in});
        if (!role.files_in) continue;
        for (const auto& file : role.files_in(value)) files.push_back({file, role.kind, option.get_name()});
    }
}

/// Adds the files that a parsed command line names.
inline void add_files_of(const CLI::App& app, std::vector<used_file>& files) {
    for (const CLI::Option* option : app.get_options()) {
        const std::string type = option->get_type_name();
        if (const auto role = file_roles.find(option); role != file_roles.end())
            add_files_of(*option, role->second, files);
        else if (type.starts_with("TEXT") && !type.starts_with("TEXT:{"))
            throw std::logic_error{option->get_name() +
                                   " must say what it names: see support/file_options.hpp"};
    }
    for (const CLI::App* part : app.get_subcommands([](const CLI::App* /*any*/) { return true; }))
        if (part->parsed() || part->get_name().empty()) add_files_of(*part, files);
}

} // namespace example
