#pragma once

#include <cairn/encodings/detail/item_pool.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/models/model.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {

/// What a row of an `order_histogram` stands for: a position, or the item before.
enum class order_relation { position, successor, neighbour };

/// How often each item stood at each position, or after each other item. Only pairs that were seen take
/// memory.
class order_histogram {
public:
    using solution = permutation::solution;

    order_histogram(std::span<const solution> selected, order_relation relation, double smoothing,
                    bool from_template, const stop_check& stop = {})
        : relation_{relation}, rows_(selected.front().size()) {
        const std::size_t size = rows_.size();
        for (const solution& x : selected)
            for (std::size_t at = 0; at < size; ++at) {
                const int before = x[(at + size - 1) % size];
                const std::size_t row = relation == order_relation::position ? at : before;
                stop.poll(8 + rows_[row].size());
                add(row, x[at]);
                if (relation == order_relation::neighbour) add(x[at], before);
            }
        const std::size_t row_total = selected.size() * (relation == order_relation::neighbour ? 2 : 1);
        pseudo_count_ = smoothing * static_cast<double>(row_total) / static_cast<double>(size);
        if (from_template) templates_.assign(selected.begin(), selected.end());
    }

    /// How many of the selected orders have `item` at the position `row`, or after or beside the item `row`.
    int count(std::size_t row, int item) const {
        const auto found = std::ranges::find(rows_[row], item, &cell::item);
        return found == rows_[row].end() ? 0 : found->count;
    }

    std::vector<solution> sample(std::size_t count, random_engine& random,
                                 const stop_check& stop = {}) const {
        std::vector<solution> drawn(count);
        for (solution& x : drawn) {
            if (templates_.empty()) {
                x = permutation{rows_.size()}.random(random);
                redraw(x, x.size(), random, stop);
                continue;
            }
            const solution& pattern = templates_[random.below(templates_.size())];
            x = pattern;
            for (int tries = 0; tries < 8 && x == pattern; ++tries)
                redraw(x, 1 + random.below(x.size()), random, stop);
        }
        return drawn;
    }

private:
    struct cell {
        int item;
        int count;
    };

    void add(std::size_t row, int item) {
        const auto found = std::ranges::find(rows_[row], item, &cell::item);
        if (found == rows_[row].end())
            rows_[row].push_back({item, 1});
        else
            ++found->count;
    }

    /// Fills `length` positions anew: any ones if rows are positions, and otherwise a stretch.
    void redraw(solution& x, std::size_t length, random_engine& random, const stop_check& stop) const {
        const std::size_t size = x.size();
        stop.poll(4 * size);
        std::vector<std::size_t> positions = random.order(size);
        if (relation_ != order_relation::position)
            for (std::size_t step = 1; step < size; ++step) positions[step] = (positions[0] + step) % size;
        detail::item_pool open{size};
        for (const std::size_t kept : std::span{positions}.subspan(length)) open.take(open.place_of(x[kept]));
        for (const std::size_t at : std::span{positions}.first(length)) {
            const std::size_t row = relation_ == order_relation::position ? at : x[(at + size - 1) % size];
            stop.poll(8 + rows_[row].size());
            x[at] = open.take(draw(rows_[row], open, random));
        }
    }

    std::size_t draw(const std::vector<cell>& row, const detail::item_pool& open,
                     random_engine& random) const {
        double seen = 0;
        for (const cell& each : row) seen += open.holds(each.item) ? each.count : 0;
        double mark =
            unfused(random.uniform() * (seen + unfused(pseudo_count_ * static_cast<double>(open.size()))));
        for (const cell& each : row) {
            mark -= open.holds(each.item) ? each.count : 0;
            if (mark < 0) return open.place_of(each.item);
        }
        return random.below(open.size());
    }

    order_relation relation_;
    std::vector<std::vector<cell>> rows_;
    std::vector<solution> templates_;
    double pseudo_count_ = 0;
};

namespace detail {

inline void check_smoothing(double smoothing) {
    require(smoothing >= 0 && std::isfinite(smoothing), "smoothing must be at least 0");
}

} // namespace detail

/// Learns which item belongs at which position, as assignments need (node histogram; Tsutsui, 2006).
struct position_model {
    double smoothing = 0.02;   ///< the weight of a uniform draw, beside 1 for what was seen
    bool from_template = true; ///< a sample redraws part of a selected order and keeps the rest

    void check(const permutation& /*space*/) const { detail::check_smoothing(smoothing); }

    order_histogram learn(const permutation& /*space*/, std::span<const permutation::solution> selected,
                          random_engine& /*random*/, const stop_check& stop = {}) const {
        return {selected, order_relation::position, smoothing, from_template, stop};
    }

    friend std::string stored_name(std::type_identity<position_model> /*type*/) { return "position_model"; }
};

/// Learns which items belong side by side, as tours need (edge histogram; Tsutsui, 2002).
struct adjacency_model {
    double smoothing = 0.02;
    bool from_template = true;
    bool directed = false; ///< a before b is not the same as b before a

    void check(const permutation& /*space*/) const { detail::check_smoothing(smoothing); }

    order_histogram learn(const permutation& /*space*/, std::span<const permutation::solution> selected,
                          random_engine& /*random*/, const stop_check& stop = {}) const {
        return {selected, directed ? order_relation::successor : order_relation::neighbour, smoothing,
                from_template, stop};
    }

    friend std::string stored_name(std::type_identity<adjacency_model> /*type*/) { return "adjacency_model"; }
};

} // namespace cairn
