#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/io/detail/planner_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Reads a sheet of resources, with all amounts in hundredths.
class resource_sheet {
public:
    resource_sheet(const text_reader& text, const sheet_settings& settings)
        : sheet_{text, {names, capacities, froms, untils}, settings} {}

    std::vector<resource> read() && {
        for (const csv_row& row : sheet_.rows())
            if ((!row[name_].empty() || !row[capacity_].empty()) && !says_total(row[name_])) take(row);
        std::vector<resource> resources;
        for (entry& each : entries_) {
            // In MS Project, a resource is absent outside the dates that it is available.
            if (each.usual == nullptr && !sheet_.find({"available from", "available to"}))
                sheet_.refuse(*each.changes.front().second,
                              "resource " + each.read.name +
                                  " needs a row without dates, for its usual capacity");
            nest_changes(each);
            resources.push_back(std::move(each.read));
        }
        sheet_.note_unread();
        return resources;
    }

private:
    static inline const column_names names{"name", "resource", "resource name"},
        capacities{"capacity", "max units", "max. units", "units", "available", "availability"},
        froms{"from", "available from", "first day", "start"}, untils{"until", "till"},
        last_days{"to", "available to", "last day", "end", "finish"}, kinds{"kind", "type"};

    using dated_change = std::pair<capacity_change, const csv_row*>;

    struct entry {
        resource read{};
        const csv_row* usual = nullptr;
        std::vector<dated_change> changes{};
    };

    resource_kind kind_in(const csv_row& row) const {
        const std::string kind = folded_name(sheet_.cell(row, kind_));
        if (kind.starts_with("doubly")) return resource_kind::doubly_constrained;
        for (const char* spent :
             {"nonrenewable", "non_renewable", "material", "consumable", "budget", "cost"})
            if (kind.starts_with(spent)) return resource_kind::nonrenewable;
        return resource_kind::renewable;
    }

    void take(const csv_row& row) {
        if (row[name_].empty()) sheet_.refuse(row, "the resource has no name");
        const auto [place, fresh] = places_.try_emplace(folded_name(row[name_]), entries_.size());
        if (fresh) entries_.push_back({{std::string{row[name_]}}});
        if (entries_.size() > largest::resources)
            sheet_.refuse(row, "there must be at most " + std::to_string(largest::resources) + " resources");
        entry& known = entries_[place->second];
        const bool endless = row[capacity_].empty() && kind_in(row) == resource_kind::nonrenewable;
        const amount capacity = endless ? std::numeric_limits<amount>::max() / 100 * 100
                                        : sheet_.hundredths(row, capacity_, row[capacity_]);
        const auto from = sheet_.time(row, from_, time_of_day::morning);
        auto until = sheet_.time(row, until_, time_of_day::morning);
        if (const auto last = sheet_.time(row, last_day_, time_of_day::evening); last && !until) {
            if (!parse_date(row[*last_day_], sheet_.settings().order))
                sheet_.refuse(row,
                              "the last day may be included or not: give a date, or name the column until");
            until = last;
        }
        if (!sheet_.cell(row, from_).empty() && sheet_.cell(row, from_) == sheet_.cell(row, until_))
            sheet_.refuse(row, "the change to " + known.read.name +
                                   " lasts no day: until is the first day after it");
        if (from || until) {
            if (until && until < from)
                sheet_.refuse(row, "the change to " + known.read.name + " ends before it begins");
            known.changes.emplace_back(capacity_change{from.value_or(0), until, capacity}, &row);
            return;
        }
        if (known.usual != nullptr && (known.read.capacity != capacity || known.read.kind != kind_in(row)))
            sheet_.refuse(row, "resource " + known.read.name + " has another capacity or kind on line " +
                                   std::to_string(known.usual->line));
        known.usual = &row;
        known.read.capacity = capacity;
        known.read.kind = kind_in(row);
    }

    /// A change that lies within another counts, whichever row comes first. Other overlaps must agree.
    void nest_changes(entry& known) const {
        const auto span_of = [](const dated_change& each) {
            return std::pair{each.first.from, -each.first.until.value_or(std::numeric_limits<ticks>::max())};
        };
        sort_stably(known.changes,
                    [&](const auto& one, const auto& other) { return span_of(one) < span_of(other); });
        std::vector<const dated_change*> open;
        for (const dated_change& next : known.changes) {
            const auto& [change, row] = next;
            if (known.read.kind != resource_kind::renewable)
                sheet_.refuse(*row, "resource " + known.read.name +
                                        " is not renewable, so its capacity cannot change");
            if (change.until == change.from) continue;
            std::erase_if(
                open, [&](const dated_change* other) { return -span_of(*other).second <= next.first.from; });
            for (const dated_change* other : open)
                if (other->first.capacity != change.capacity &&
                    (span_of(*other).second > span_of(next).second || span_of(*other) == span_of(next)))
                    sheet_.refuse(*row, "resource " + known.read.name +
                                            " has another capacity for some of these days on line " +
                                            std::to_string(other->second->line));
            open.push_back(&next);
            known.read.changes.push_back(change);
        }
    }

    planner_sheet sheet_;
    std::size_t name_ = sheet_.needed(names), capacity_ = sheet_.needed(capacities);
    sheet_column from_ = sheet_.find(froms), until_ = sheet_.find(untils), last_day_ = sheet_.find(last_days),
                 kind_ = sheet_.find(kinds);
    std::vector<entry> entries_;
    std::map<std::string, std::size_t> places_;
};

/// Goes from hundredths to whole units, for each resource that has no fractions.
inline void drop_hundredths(project& read) {
    for (std::size_t index = 0; index < read.resources.size(); ++index) {
        resource& counted = read.resources[index];
        std::vector<amount*> amounts{&counted.capacity};
        for (capacity_change& change : counted.changes) amounts.push_back(&change.capacity);
        for (job& each : read.jobs)
            for (mode& option : each.modes) amounts.push_back(&option.demands[index]);
        if (std::ranges::any_of(amounts, [](const amount* each) { return *each % 100 != 0; }))
            counted.unit = counted.limits_total() ? " hundredths" : "%";
        else
            for (amount* each : amounts) *each /= 100;
    }
}

} // namespace cairn::scheduling::detail
