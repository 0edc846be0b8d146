#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/encodings/bit_string.hpp>
#include <cairn/encodings/detail/variables.hpp>

#include <cstddef>
#include <string>

namespace cairn {

/// Strings of a fixed number of bits, with the Hamming distance.
class bits {
public:
    using solution = bit_string;

    explicit bits(std::size_t size) : size_{detail::checked_variables(size, "bits")} {}

    std::size_t size() const { return size_; }
    int values(std::size_t /*variable*/) const { return 2; }

    bit_string random(random_engine& random) const {
        bit_string x(size_);
        for (std::uint64_t& word : x.words()) word = random();
        x.trim();
        return x;
    }

    double distance(const bit_string& a, const bit_string& b) const {
        int differing = 0;
        for (std::size_t word = 0; word < a.words().size(); ++word)
            differing += detail::count_ones(a.words()[word] ^ b.words()[word]);
        return differing;
    }

    /// The mean distance between random strings.
    double typical_distance() const { return static_cast<double>(size_) / 2; }

    bool contains(const bit_string& x) const {
        return x.size() == size_ && x.words().size() == detail::words_for(size_);
    }
    std::string fault_of(const bit_string& x) const {
        return contains(x) ? "" : detail::wrong_size(x.size(), size_);
    }
    void set(bit_string& x, std::size_t variable, int value) const { x.set(variable, value != 0); }
    void perturb(bit_string& x, std::size_t variable, random_engine& /*random*/) const { x.flip(variable); }

private:
    std::size_t size_;
};

} // namespace cairn
