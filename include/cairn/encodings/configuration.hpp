#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/encodings/detail/parameters/legend.hpp>
#include <cairn/encodings/parameter_value.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

namespace detail {
class hasher;
} // namespace detail

/// A solution of `parameters`: a value for each active parameter. It needs no space to be read, and keeps
/// nothing of an inactive parameter. Reading an unknown name, another type or an inactive parameter throws a
/// `setting_error`.
class configuration {
public:
    /// A real, an integer, or a label that is a number.
    CAIRN_DECL double real(std::string_view name) const;
    CAIRN_DECL std::int64_t integer(std::string_view name) const;
    CAIRN_DECL bool boolean(std::string_view name) const;
    /// A label that is text.
    CAIRN_DECL std::string label(std::string_view name) const;
    /// A value of any type.
    parameter_value value(std::string_view name) const { return value(variable_of(name)); }
    bool is_active(std::string_view name) const { return is_active(variable_of(name)); }

    std::size_t size() const { return codes_.size(); }
    const std::string& name(std::size_t variable) const { return legend_->entries[variable].name; }
    bool is_active(std::size_t variable) const { return !std::isnan(codes_[variable]); }
    CAIRN_DECL parameter_value value(std::size_t variable) const;
    /// What `parameters::parse` reads back exactly. It is empty for an inactive parameter.
    std::string text(std::size_t variable) const { return is_active(variable) ? value(variable).text() : ""; }
    std::string text(std::string_view name) const { return text(variable_of(name)); }

    CAIRN_DECL bool operator==(const configuration& other) const;

    /// As in `kernel=poly degree=3`.
    friend std::ostream& operator<<(std::ostream& out, const configuration& x) { return out << x.listed(); }

    /// The stored form is a version and a count, and then for each parameter its name, whether it is active,
    /// and if so its value.
    template <class Archive>
    void serialize(Archive& archive) {
        if constexpr (std::same_as<Archive, detail::hasher>)
            add_to(archive);
        else if constexpr (requires { archive.expect(true); })
            load(archive);
        else
            save(archive);
    }

    friend std::string stored_name(std::type_identity<configuration> /*type*/) { return "configuration"; }

private:
    friend class parameters;

    static constexpr std::uint8_t stored_version = 1;

    CAIRN_DECL std::size_t variable_of(std::string_view name) const;
    CAIRN_DECL parameter_value typed(std::string_view name, parameter_value::kind type) const;
    CAIRN_DECL std::string listed() const;
    CAIRN_DECL void add_to(detail::hasher& hash) const;

    void save(auto& archive) const {
        archive(stored_version, std::uint64_t{size()});
        for (std::size_t variable = 0; variable < size(); ++variable) {
            archive(name(variable), is_active(variable));
            if (is_active(variable)) archive(value(variable));
        }
    }

    /// Each value becomes the one label of its parameter, in a legend of this configuration's own.
    [[gnu::cold]] void load(auto& archive) {
        std::uint8_t version = 0;
        std::uint64_t count = 0;
        archive(version, count);
        archive.expect(version == stored_version);
        auto own = std::make_shared<detail::legend>();
        detail::parameter_codes codes;
        while (codes.size() < count) {
            auto& entry = own->entries.emplace_back();
            bool active = false;
            archive(entry.name, active);
            if (active) archive(entry.labels.emplace_back());
            archive.expect(own->variables.emplace(entry.name, codes.size()).second);
            codes.push_back(active ? 0 : detail::inactive_code);
        }
        legend_ = std::move(own);
        codes_ = std::move(codes);
    }

    std::shared_ptr<const detail::legend> legend_;
    detail::parameter_codes codes_;
};

} // namespace cairn

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/encodings/detail/parameters/configuration.ipp>
#endif
