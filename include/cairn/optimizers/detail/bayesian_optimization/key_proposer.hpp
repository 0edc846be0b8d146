#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/observations.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <unordered_set>
#include <vector>

namespace cairn::detail {

/// A way to choose keys by models that takes the place of one model and a rule.
struct key_chooser {
    virtual ~key_chooser() = default;
    virtual void observe(std::span<const double> keys, const score& quality) = 0;
    /// `admit` turns any keys into those of a solution, and says whether that one is still to be tried.
    virtual std::vector<double> choose(const key_table& pending,
                                       const std::function<bool(std::span<double>)>& admit,
                                       random_engine& random) = 0;
};

/// A model and a rule, behind one indirect call for each fit and each table of candidates, so that the rest
/// is compiled once for all models and encodings.
struct surrogate_parts {
    using fitted = std::function<std::vector<prediction>(const key_table&)>;
    using model = std::function<fitted(const key_table&, std::span<const double>, random_engine&)>;

    model fit{};
    std::function<double(prediction, double)> worth{};
    std::shared_ptr<key_chooser> chooser{};
};

/// Chooses the keys to evaluate next: from a Latin hypercube (McKay, Beckman and Conover, 1979) at first, and
/// then by the model. With a continuum, most turns go to a second model in a trust region, as in TREGO
/// (Diouane et al., 2023).
class key_proposer {
public:
    /// Turns any keys into those of a solution, and says whether that one is allowed.
    using snapping = std::function<bool(std::span<double>)>;

    CAIRN_DECL key_proposer(std::vector<key_scale> scales, snapping snap, surrogate_parts parts,
                            std::size_t design, bool noisy, random_engine& random);
    CAIRN_DECL ~key_proposer();
    key_proposer(const key_proposer&) = delete;
    key_proposer& operator=(const key_proposer&) = delete;

    /// Keys that are neither known nor expected, or none if it finds no such.
    CAIRN_DECL std::vector<double> propose();
    /// Hears of a solution that is being evaluated.
    CAIRN_DECL void expect(std::span<const double> keys);
    /// Hears of a solution that is not to be proposed, and teaches nothing.
    void avoid(std::span<const double> keys) { tried_.insert(digest(keys)); }
    /// Hears that the oldest expected one no longer is.
    CAIRN_DECL void settle();
    CAIRN_DECL void observe(std::span<const double> keys, const score& quality);

    /// Whether the trust region has shrunk to a point, so that it is no longer searched.
    bool converged() const { return converged_; }
    /// Where the whole space is a continuum, the model then seldom finds a better valley, and a new start
    /// does.
    CAIRN_DECL void restart_if_converged();

    /// How far the median known value lies behind the best.
    double median_gap() const {
        return known_.size() == 0 ? 0 : known_.score_at(0).gain() - known_.score_at(known_.size() / 2).gain();
    }

    /// On a noisy function, the known solution that the model thinks best.
    const std::vector<double>& favourite() const { return favourite_; }

private:
    CAIRN_DECL static std::uint64_t digest(std::span<const double> keys);
    CAIRN_DECL bool admit(std::span<double> keys) const;
    CAIRN_DECL void draw_design();
    CAIRN_DECL std::vector<double> nearest_untried(std::vector<double> keys);
    CAIRN_DECL std::vector<double> by_models();
    CAIRN_DECL std::vector<double> by_model(surrogate_parts::model& fit, const observations& known,
                                            double value_share, double radius);

    std::vector<key_scale> scales_;
    snapping snap_;
    surrogate_parts parts_;
    surrogate_parts::model whole_, local_;
    std::size_t design_size_;
    bool noisy_;
    random_engine& random_;
    observations known_{scales_};
    key_table design_{scales_}, pending_{scales_};
    std::unordered_set<std::uint64_t> tried_;
    std::vector<double> favourite_;
    bool converged_ = false;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/optimizers/detail/bayesian_optimization/key_proposer.ipp>
#endif
