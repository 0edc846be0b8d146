#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/optimizers/detail/pareto_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

struct line_point {
    double at = 0;
    score quality{};
};

/// The top of the parabola through three points in rising order, if it has one.
inline std::optional<double> vertex_of(const line_point& a, const line_point& b, const line_point& c) {
    if (!a.quality.feasible() || !b.quality.feasible() || !c.quality.feasible()) return std::nullopt;
    const double rise = (b.quality.gain() - a.quality.gain()) / (b.at - a.at);
    const double bend = rise - (c.quality.gain() - b.quality.gain()) / (c.at - b.at);
    const double top = a.at / 2 + b.at / 2 + unfused(rise / bend * (c.at - a.at) / 2);
    return bend > 0 && std::isfinite(top) ? std::optional{top} : std::nullopt;
}

/// Climbs along one axis: by growing steps until it has passed the top, and then by parabolas (Brent, 1973).
class line_search {
public:
    line_search(const coordinate_axis& axis, line_point start, double step)
        : axis_{axis}, step_{step}, row_{std::move(start)} {}

    const line_point& best() const { return row_[best_]; }

    /// From the best point to the nearest other.
    double gap() const {
        return std::min({best_ > 0 ? best().at - row_[best_ - 1].at : HUGE_VAL,
                         best_ + 1 < row_.size() ? row_[best_ + 1].at - best().at : HUGE_VAL, axis_.width()});
    }

    /// Whether the values rise again somewhere on the way down from the best.
    bool shows_ripples() const {
        for (std::size_t at = 0; at + 1 < row_.size(); ++at)
            if (const score &left = row_[at].quality, &right = row_[at + 1].quality;
                left.feasible() && right.feasible() && (at < best_ ? left > right : right > left))
                return true;
        return false;
    }

    /// Nothing once the top is found.
    std::optional<double> next() const {
        const double inside = std::clamp(wanted(), axis_.low, axis_.high);
        const double place = axis_.whole ? std::round(inside) : inside;
        return std::ranges::count(row_, place, &line_point::at) == 0 ? std::optional{place} : std::nullopt;
    }

    /// Whether it is the new best.
    bool hear(const line_point& tried) {
        const auto place = std::ranges::lower_bound(row_, tried.at, {}, &line_point::at);
        const auto index = static_cast<std::size_t>(place - row_.begin());
        const bool gains = tried.quality > best().quality;
        row_.insert(place, tried);
        best_ = gains ? index : best_ + (index <= best_ ? 1 : 0);
        return gains;
    }

private:
    double wanted() const {
        const double at = best().at;
        if (row_.size() == 1) return at == (step_ > 0 ? axis_.high : axis_.low) ? at - step_ : at + step_;
        if (best_ == 0 || best_ + 1 == row_.size()) {
            const double away = at - row_[best_ == 0 ? 1 : best_ - 1].at;
            return at + (row_.size() == 2 ? away : 2 * away);
        }
        const line_point &left = row_[best_ - 1], &right = row_[best_ + 1];
        const double wider = right.at - at > at - left.at ? right.at : left.at;
        const auto top = vertex_of(left, best(), right);
        if (!top) return left.quality == right.quality ? at : at / 2 + wider / 2;
        return std::abs(*top - at) < sweep_tuning::near_enough * gap() ? at : *top;
    }

    coordinate_axis axis_;
    double step_;
    std::vector<line_point> row_; ///< in rising order
    std::size_t best_ = 0;
};

} // namespace cairn::detail
