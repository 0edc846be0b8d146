#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/core/only_if.hpp>
#include <cairn/encodings/detail/plain_moves.hpp>
#include <cairn/optimizers/detail/pareto_search/rays.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

template <solution Solution>
struct pool_member : individual<Solution> {
    double draws = 1; ///< that its score is the mean of
};

/// The front that a search works on: it says how much a newcomer adds, and draws parents and their guides.
template <solution Solution>
class front_pool {
public:
    using tuning = front_tuning;
    using member = pool_member<Solution>;

    explicit front_pool(std::size_t capacity) : kept_{capacity, true} {}

    const std::vector<member>& members() const { return kept_.members(); }
    const point_index& points() const { return kept_.points(); }
    /// It has no objectives until some call has succeeded.
    const objective_frame& frame() const { return frame_; }
    std::size_t advances() const { return advances_; }
    void erase(std::size_t row) { kept_.erase(row); }

    bool would_take(const score& quality) const {
        if (!kept_.has_front())
            return members().empty() ? !quality.failed() : quality > members().front().score;
        return quality.feasible() && !points().cover_of(gains_of(quality));
    }

    void take(const individual<Solution>& scored, double draws = 1) {
        const score& quality = scored.score;
        if (early_.size() < tuning::first_samples && !quality.failed() && !is_refusal(quality)) {
            early_.add(gains_of(quality));
            usual_ = search_frame(early_, {});
            reframe();
        }
        lead_ = would_take(quality) ? lead_of(quality) : 0;
        if (!kept_.offer(quality, [&] { return member{scored, draws}; })) return;
        ++advances_;
        if (16 * ++unframed_ > members().size()) reframe();
    }

    /// By how much the last solution that it was offered was ahead of the front.
    double last_lead() const { return lead_; }

    /// A ray finds the members beside gaps and at the ends most often. The latest are still on the move.
    std::size_t any_parent(random_engine& random) const {
        const std::size_t count = members().size();
        const double dice = random.uniform();
        if (count == 1) return 0;
        if (dice < tuning::by_recency) return count - of_any_scale(std::min(count, tuning::latest), random);
        if (dice > tuning::by_recency + tuning::by_ray) return random.below(count);
        std::vector<double> heading = any_heading(frame_.ideal.size(), random);
        if (random.chance(tuning::axis_rays)) heading[random.below(heading.size())] = 1e6;
        return std::min(ray_fan{frame_}.furthest(points(), std::move(heading)).row, count - 1);
    }

    /// Another member, which is as likely to be next to `parent` as across the front.
    std::size_t any_guide(std::size_t parent, random_engine& random) const {
        const std::size_t count = members().size();
        if (count == 1) return 0;
        const ray_fan rays{frame_};
        std::vector<double> heading = rays.heading_to(points()[parent]);
        const double spacing =
            std::pow(static_cast<double>(count), -1 / static_cast<double>(heading.size() - 1));
        const double spread = std::pow(spacing, random.uniform()) / 2;
        for (double& part : heading) part += unfused(spread * random.normal());
        return std::min(rays.furthest(points(), std::move(heading), parent).row, count - 1);
    }

private:
    /// The additive epsilon indicator (Zitzler et al., 2003).
    double lead_of(const score& quality) const {
        if (!kept_.has_front()) return 1;
        std::vector<double> weights = frame_.range;
        for (double& weight : weights) weight = 1 / weight;
        return std::min(-points().furthest(gains_of(quality), weights).length, 1.0);
    }

    void reframe() {
        unframed_ = 0;
        frame_ = kept_.has_front() ? search_frame(points().table(), usual_.range) : usual_;
    }

    archive<member> kept_;
    point_table early_;
    objective_frame usual_, frame_; ///< around the first solutions, and around the front
    std::size_t unframed_ = 0, advances_ = 0;
    double lead_ = 0;
};

} // namespace cairn::detail
