#pragma once

#include <cairn/models/detail/growing.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::detail {

/// 512 rows of one column, aligned for the widest load.
struct alignas(64) bit_block {
    std::array<std::uint64_t, 8> words{};
};

using bit_column = std::span<const bit_block>;

/// Columns of bits of one height, each padded with zeros to whole blocks.
class bit_matrix {
public:
    bit_matrix(std::size_t columns, std::size_t rows)
        : height_{(rows + 511) / 512}, blocks_(columns * height_) {}

    /// Makes room for this many columns, keeping those that there are.
    void reserve_columns(std::size_t columns) {
        if (blocks_.size() < columns * height_) blocks_.resize(columns * height_);
    }

    void reserve_columns(std::size_t columns, const stop_check& stop) {
        grow_to(blocks_, columns * height_, stop);
    }

    std::span<bit_block> operator[](std::size_t column) {
        return {blocks_.data() + column * height_, height_};
    }
    bit_column operator[](std::size_t column) const { return {blocks_.data() + column * height_, height_}; }

    std::uint64_t& word(std::size_t column, std::size_t index) {
        return (*this)[column][index / 8].words[index % 8];
    }
    void set(std::size_t column, std::size_t row) {
        word(column, row / 64) |= std::uint64_t{1} << (row % 64);
    }

private:
    std::size_t height_;
    std::vector<bit_block> blocks_;
};

inline void intersect(std::span<bit_block> result, bit_column a, bit_column b) {
    for (std::size_t block = 0; block < result.size(); ++block) {
        bit_block common;
        for (std::size_t word = 0; word < 8; ++word)
            common.words[word] = a[block].words[word] & b[block].words[word];
        result[block] = common;
    }
}

using bit_square = std::array<std::uint64_t, 64>;

/// Swaps rows and columns, by exchanging ever smaller quadrants.
template <std::size_t Half = 32, std::uint64_t LowHalves = 0xffffffffU>
void transpose(bit_square& square) {
    for (std::size_t first = 0; first < 64; first += 2 * Half) {
        for (std::size_t row = 0; row < Half; ++row) {
            const std::uint64_t exchanged =
                ((square[first + row] >> Half) ^ square[first + row + Half]) & LowHalves;
            square[first + row] ^= exchanged << Half;
            square[first + row + Half] ^= exchanged;
        }
    }
    if constexpr (Half > 1) transpose<Half / 2, LowHalves ^ (LowHalves << (Half / 2))>(square);
}

} // namespace cairn::detail
