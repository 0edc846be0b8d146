#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/encodings/bit_string.hpp>

#include <cstddef>
#include <numeric>
#include <vector>

namespace cairn::detail {

/// Who descends from whom in a growing network, so that a cycle is seen with one look.
class ancestry {
public:
    ancestry(std::size_t variables, const stop_check& stop) {
        lineage_.reserve(variables);
        for (std::size_t variable = 0; variable < variables; ++variable) {
            stop.poll(variables / 16);
            lineage_.emplace_back(variables).flip(variable);
        }
    }

    bool closes_cycle(std::size_t parent, std::size_t child) const { return lineage_[parent][child]; }

    void link(std::size_t parent, std::size_t child, const stop_check& stop) {
        stop.poll(4 * lineage_.size());
        const auto inherited = lineage_[parent].words();
        for (bit_string& lineage : lineage_) {
            if (!lineage[child] || lineage[parent]) continue;
            for (std::size_t word = 0; word < inherited.size(); ++word)
                lineage.words()[word] |= inherited[word];
        }
    }

    /// A child has more ancestors than any of its parents.
    std::vector<std::size_t> parents_first() const {
        std::vector<std::size_t> ancestors;
        ancestors.reserve(lineage_.size());
        for (const bit_string& lineage : lineage_) ancestors.push_back(lineage.count());
        std::vector<std::size_t> order(lineage_.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        sort_stably(order, [&](std::size_t a, std::size_t b) { return ancestors[a] < ancestors[b]; });
        return order;
    }

private:
    std::vector<bit_string> lineage_; ///< each variable and its ancestors
};

} // namespace cairn::detail
