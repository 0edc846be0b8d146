#pragma once

#include <cairn/core/outcome.hpp>
#include <cairn/evaluation/detail/resampling.hpp>

#include <cstddef>
#include <optional>

namespace cairn::detail {

/// What spends a share of a noisy run's calls on choosing and measuring its answer: one solution, or a front.
template <solution Solution>
struct noisy_answer {
    resampling sampling;
    std::optional<Solution> nominee;

    virtual ~noisy_answer() = default;

    /// Hears how a candidate seemed. The first is the answer until there is a race, so its draws have chosen
    /// nothing.
    virtual void consider(const Solution& asked, const Solution& answer, const score& seeming,
                          const draws& drawn) = 0;
    virtual void learn_noise_from(const draws& of_one_solution) = 0;
    virtual void shortlist(Solution x) = 0;
    /// Whether the optimizer may have another candidate, with so many calls `out`.
    virtual bool lets_search(std::size_t out) const = 0;
    /// Plans more calls or begins a turn, once no call is out. False if the contest is over.
    virtual bool go_on(bool search_is_over) = 0;
    virtual void hear(std::size_t number, const Solution& drawn, const outcome<Solution>& result) = 0;
    /// The leader as the optimizer may know it, once after each race.
    virtual std::optional<individual<Solution>> take_winner() { return std::nullopt; }
    virtual bool on_target() const { return false; }
};

} // namespace cairn::detail
