#pragma once

#include <cairn/optimizers/detail/annealing/move_features.hpp>
#include <cairn/optimizers/detail/annealing/tuning.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// What each simple move did when it was last tried. An item that replaces another inherits its place, and so
/// what is known of the other candidates for that place: where a site moves next door, the same sites remain
/// good replacements for it.
class move_memory {
public:
    using changes = std::array<double, 2>; ///< of the value, and of the summed violation

    struct recollection {
        changes change;
        std::size_t age; ///< in steps of the walk
    };

    explicit move_memory(std::size_t features)
        : places_(features),
          trials_(std::bit_ceil(std::min(4 * features * features, forecast_tuning::most_remembered))) {
        for (std::size_t feature = 0; feature < features; ++feature) places_[feature].name = feature + 1;
    }

    std::optional<recollection> recall(const feature_change& move) const {
        if (!move.is_simple()) return std::nullopt;
        const auto [key, level] = locate(move);
        const trial& last = trials_[key & (trials_.size() - 1)];
        if (last.key != key) return std::nullopt;
        return recollection{{last.level[0] - level[0], last.level[1] - level[1]}, steps_ - last.step};
    }

    void note(const feature_change& move, changes change) {
        if (!move.is_simple()) return;
        const auto [key, level] = locate(move);
        trials_[key & (trials_.size() - 1)] = {key, {level[0] + change[0], level[1] + change[1]}, steps_};
    }

    /// Hears that the walk has made a move, so that the way back is known.
    void take(feature_change move, changes change) {
        ++steps_;
        if (!move.is_simple()) return;
        if (move.entries.size() == 2) {
            place& own = places_[leaving(move)];
            own.level = {own.level[0] + change[0], own.level[1] + change[1]};
            std::swap(places_[move.entries[0].feature], places_[move.entries[1].feature]);
        }
        for (feature_change::entry& each : move.entries) each.amount = -each.amount;
        note(move, {-change[0], -change[1]});
    }

private:
    /// Its trials are kept as levels, beside that of the item which has it now.
    struct place {
        std::uint64_t name = 0;
        changes level{};
    };

    struct trial {
        std::uint64_t key = 0;
        changes level{};
        std::size_t step = 0;
    };

    static std::size_t leaving(const feature_change& move) {
        return move.entries[move.entries[0].amount < 0 ? 0 : 1].feature;
    }

    std::pair<std::uint64_t, changes> locate(const feature_change& move) const {
        const auto [feature, amount] = move.entries[0];
        if (move.entries.size() == 1) return {scramble(2 * feature + (amount > 0 ? 1 : 2)), {}};
        const place& own = places_[leaving(move)];
        return {scramble((own.name << 32U) + (amount > 0 ? feature : move.entries[1].feature)), own.level};
    }

    std::vector<place> places_; ///< by the feature that has each
    std::vector<trial> trials_; ///< by hash; a later one may take the room of an earlier
    std::size_t steps_ = 0;
};

} // namespace cairn::detail
