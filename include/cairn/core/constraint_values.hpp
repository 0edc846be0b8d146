#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// Within which an equality holds, unless `options.tolerance` says otherwise.
inline constexpr double default_tolerance = 1e-6;

/// A constraint that a solution does not meet.
struct broken_constraint {
    bool equality = false;
    std::size_t index = 0; ///< in its own list
    double value = 0;
};

/// What each constraint came to for one solution, numbered through the inequalities and then the equalities.
/// It never changes, and copies share their numbers.
class constraint_values {
public:
    constraint_values() = default;
    [[gnu::noinline]] constraint_values(std::vector<double> inequalities,
                                        const std::vector<double>& equalities,
                                        double tolerance = default_tolerance) {
        const std::size_t first_equality = inequalities.size();
        for (const double value : equalities) inequalities.push_back(value);
        if (!inequalities.empty()) lists_ = new lists{std::move(inequalities), first_equality, tolerance};
    }

    bool empty() const { return !lists_; }
    std::size_t size() const { return all().size(); }
    double operator[](std::size_t number) const { return lists_->values[number]; }
    std::span<const double> all() const { return lists_ ? lists_->values : std::span<const double>{}; }
    std::span<const double> inequalities() const { return all().first(lists_ ? lists_->first_equality : 0); }
    std::span<const double> equalities() const { return all().subspan(inequalities().size()); }
    double tolerance() const { return lists_ ? lists_->tolerance : default_tolerance; }

    /// By how much a constraint would be broken if it had this value. It holds at 0 or less.
    double excess(std::size_t number, double value) const {
        return number < lists_->first_equality ? value : std::abs(value) - lists_->tolerance;
    }

    /// The sum of the excesses. If there are none it is the largest inequality, whose slack tells how sure
    /// that is under noise.
    [[gnu::noinline]] double violation() const {
        double sum = 0;
        for (std::size_t number = 0; number < size(); ++number)
            sum += std::max(excess(number, (*this)[number]), 0.0);
        return sum != 0 || inequalities().empty() ? sum : std::ranges::max(inequalities());
    }

    std::vector<broken_constraint> broken() const {
        std::vector<broken_constraint> found;
        for (std::size_t number = 0; number < size(); ++number) {
            const bool equality = number >= lists_->first_equality;
            if (!(excess(number, (*this)[number]) <= 0))
                found.push_back(
                    {equality, number - (equality ? lists_->first_equality : 0), (*this)[number]});
        }
        return found;
    }

    bool has_lengths_of(const constraint_values& other) const {
        return size() == other.size() && inequalities().size() == other.inequalities().size();
    }

    /// The same lists, with other numbers or another tolerance.
    [[gnu::noinline]] constraint_values with(std::span<const double> values, double tolerance) const {
        constraint_values made;
        if (lists_)
            made.lists_ = new lists{{values.begin(), values.end()}, lists_->first_equality, tolerance};
        return made;
    }

    void serialize(auto& archive) {
        std::vector<double> first(inequalities().begin(), inequalities().end());
        std::vector<double> second(equalities().begin(), equalities().end());
        double within = tolerance();
        archive(first, second, within);
        if constexpr (requires { archive.expect(true); }) *this = {std::move(first), second, within};
    }

private:
    // Every score has one of these. With its count out of line, a copy is only a test for null, where that of
    // a shared_ptr is a page of code.
    struct lists {
        std::vector<double> values;
        std::size_t first_equality;
        double tolerance;
        std::atomic<std::size_t> owners = 0;

        [[gnu::noinline]] friend void intrusive_ptr_add_ref(lists* shared) noexcept { ++shared->owners; }
        [[gnu::noinline]] friend void intrusive_ptr_release(lists* shared) noexcept {
            if (--shared->owners == 0) delete shared;
        }
    };

    boost::intrusive_ptr<lists> lists_;
};

} // namespace cairn
