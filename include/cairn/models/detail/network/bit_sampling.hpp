#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/encodings/bit_string.hpp>
#include <cairn/models/detail/network/bit_matrix.hpp>
#include <cairn/models/detail/network/conditional.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::detail {

/// Draws bit strings from a network 64 at a time, one in each lane of a word.
class bit_sampler {
public:
    explicit bit_sampler(const network_parameters& network)
        : network_{&network}, columns_(64 * words_for(network.order.size())) {}

    std::vector<bit_string> sample(std::size_t count, random_engine& random, const stop_check& stop) {
        std::vector<bit_string> strings(count);
        for (std::size_t first = 0; first < count; first += 64) {
            for (const std::size_t variable : network_->order) {
                stop.poll(32);
                columns_[variable] = draw(network_->conditionals[variable], random);
            }
            write_rows(std::span{strings}.subspan(first, std::min<std::size_t>(64, count - first)));
        }
        return strings;
    }

private:
    struct coin {
        std::uint64_t lanes;
        std::uint64_t chance; ///< of a one, as a binary fraction
    };

    std::uint64_t draw(const conditional& tree, random_engine& random) {
        std::uint64_t ones = 0;
        std::uint64_t undecided = 0;
        coins_.clear();
        lanes_.resize(tree.nodes().size());
        lanes_[0] = ~std::uint64_t{0};
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            const conditional::node& node = tree.nodes()[index];
            const double chance = tree.probabilities(index)[1];
            if (!node.is_leaf()) {
                lanes_[node.first_child] = lanes_[index] & ~columns_[node.asks];
                lanes_[node.first_child + 1] = lanes_[index] & columns_[node.asks];
            } else if (chance >= 1) {
                ones |= lanes_[index];
            } else if (chance > 0 && lanes_[index] != 0) {
                coins_.push_back({lanes_[index], static_cast<std::uint64_t>(chance * 0x1p64)});
                undecided |= lanes_[index];
            }
        }
        // Each lane compares a random fraction with its chance, digit by digit; every digit settles half of
        // them.
        for (int digit = 63; undecided != 0 && digit >= 0; --digit) {
            std::uint64_t digits = 0;
            for (const coin& leaf : coins_) digits |= leaf.lanes & (0 - ((leaf.chance >> digit) & 1U));
            const std::uint64_t differing = undecided & random();
            ones |= differing & digits;
            undecided ^= differing;
        }
        return ones;
    }

    void write_rows(std::span<bit_string> strings) const {
        for (bit_string& row : strings) row = bit_string(network_->order.size());
        for (std::size_t word = 0; word < columns_.size() / 64; ++word) {
            bit_square square;
            std::copy_n(&columns_[64 * word], 64, square.begin());
            transpose(square);
            for (std::size_t row = 0; row < strings.size(); ++row) strings[row].words()[word] = square[row];
        }
    }

    const network_parameters* network_;
    std::vector<std::uint64_t> columns_;
    std::vector<std::uint64_t> lanes_;
    std::vector<coin> coins_;
};

} // namespace cairn::detail
