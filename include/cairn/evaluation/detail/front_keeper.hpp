#pragma once

#include <cairn/core/pareto_front.hpp>
#include <cairn/evaluation/detail/front_contest.hpp>
#include <cairn/evaluation/detail/mandate.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace cairn::detail {

/// The front of a whole run. Only a run with several objectives compiles this.
template <solution Solution>
class front_keeper final : public front_record<Solution> {
public:
    explicit front_keeper(const options& settings)
        : found_{static_cast<std::size_t>(settings.max_front.value_or(default_max_front))} {}

    front_entry enter(const Solution& x, const score& quality) override {
        const bool advances = is_advance(quality);
        const bool joins = found_.offer(quality, [&] { return individual<Solution>{x, quality}; });
        // The frame costs a pass over the front, so a large one is measured less often.
        if (joins && 16 * ++unframed_ > found_.members().size()) {
            frame_ = objective_frame{found_.points().table(), std::vector<double>(quality.objectives())};
            unframed_ = 0;
        }
        return {joins, joins && advances};
    }

    const population<Solution>& members() const override { return found_.members(); }

    std::unique_ptr<noisy_answer<Solution>> contest(ledger<Solution>& record, call_queue<Solution>& calls,
                                                    const limits& horizon) override {
        return std::make_unique<front_contest<Solution>>(record, calls, horizon, measured_);
    }

    pareto_front<Solution> front() const {
        pareto_front<Solution> whole = measured_ ? *measured_ : pareto_front{members()};
        if (whole.size() > found_.capacity()) return whole.thinned(found_.capacity());
        return whole;
    }

private:
    /// A front of reals can be filled in for ever, so only a step beyond this share of its range is progress.
    static constexpr double least_advance = 1e-4;

    bool is_advance(const score& quality) const {
        if (!quality.feasible() || !found_.has_front()) return true;
        std::vector<double> behind = gains_of(quality);
        if (found_.points().cover_of(behind)) return false;
        for (std::size_t axis = 0; axis < frame_.range.size() && axis < behind.size(); ++axis)
            behind[axis] -= unfused(std::max(least_advance, found_.resolution()) * frame_.range[axis]);
        return !found_.points().cover_of(behind);
    }

    archive<individual<Solution>> found_;
    objective_frame frame_;
    std::size_t unframed_ = 0;
    std::optional<pareto_front<Solution>> measured_; ///< of a noisy function
};

} // namespace cairn::detail
