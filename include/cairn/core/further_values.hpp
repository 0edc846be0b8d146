#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// The most objectives that a function may have.
inline constexpr std::size_t max_objectives = 32;

/// The values of the objectives after the first. It never changes, and copies share their numbers.
class further_values {
public:
    further_values() = default;
    further_values(std::initializer_list<double> values) : further_values(std::vector(values)) {}

    /// Bit i of `opposed` is set where value i goes the other way than the first objective.
    [[gnu::noinline]] further_values(std::vector<double> values, std::uint64_t opposed = 0) {
        if (!values.empty()) list_ = new list{std::move(values), opposed};
    }

    bool empty() const { return !list_; }
    std::size_t size() const { return all().size(); }
    double operator[](std::size_t number) const { return list_->values[number]; }
    std::span<const double> all() const { return list_ ? list_->values : std::span<const double>{}; }
    std::uint64_t opposed() const { return list_ ? list_->opposed : 0; }

    void serialize(auto& archive) {
        std::vector<double> values(all().begin(), all().end());
        std::uint64_t ways = opposed();
        archive(values, ways);
        if constexpr (requires { archive.expect(true); }) *this = further_values(std::move(values), ways);
    }

private:
    // As with `constraint_values`, a score that has none pays only a test for null.
    struct list {
        std::vector<double> values;
        std::uint64_t opposed;
        std::atomic<std::size_t> owners = 0;

        [[gnu::noinline]] friend void intrusive_ptr_add_ref(list* shared) noexcept { ++shared->owners; }
        [[gnu::noinline]] friend void intrusive_ptr_release(list* shared) noexcept {
            if (--shared->owners == 0) delete shared;
        }
    };

    boost::intrusive_ptr<list> list_;
};

} // namespace cairn
