#pragma once

#include <cairn/encodings/box.hpp>
#include <cairn/models/model.hpp>

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// A normal distribution over reals. A draw outside the bounds is moved onto them.
class normal_distribution {
public:
    /// `root` is a lower triangle whose square is the covariance. A fifth of the draws are shifted by `lead`.
    normal_distribution(reals space, Eigen::VectorXd mean, Eigen::MatrixXd root, Eigen::VectorXd lead)
        : space_{std::move(space)}, mean_{std::move(mean)}, root_{std::move(root)}, lead_{std::move(lead)} {}

    const Eigen::VectorXd& mean() const { return mean_; }
    Eigen::MatrixXd covariance() const { return root_ * root_.transpose(); }

    std::vector<reals::solution> sample(std::size_t count, random_engine& random,
                                        const stop_check& stop = {}) const {
        std::vector<reals::solution> drawn(count, reals::solution(space_.size()));
        for (reals::solution& x : drawn) {
            stop.poll(root_.size());
            Eigen::VectorXd point = mean_;
            if (random.chance(0.2)) point += lead_;
            for (const auto& column : root_.colwise()) point += random.normal() * column;
            for (std::size_t variable = 0; variable < x.size(); ++variable) {
                x[variable] = space_.low(variable);
                space_.set_coordinate(x, variable, point[variable]);
            }
        }
        return drawn;
    }

private:
    reals space_;
    Eigen::VectorXd mean_;
    Eigen::MatrixXd root_;
    Eigen::VectorXd lead_;
};

/// A normal distribution with a full covariance, after iAMaLGaM (Bosman, Grahl and Thierens, 2013). The plain
/// estimate shrinks too fast on a slope. So this one remembers earlier generations, sends some draws ahead of
/// the moving mean, and widens while improvements lie far out.
class gaussian {
public:
    static constexpr std::size_t most_variables = 2000;

    void check(const reals& space) const {
        require(space.size() <= most_variables,
                "gaussian takes at most 2000 variables; kernel_model takes more");
    }

    normal_distribution learn(const reals& space, std::span<const reals::solution> selected,
                              random_engine& /*random*/, const stop_check& stop = {}) {
        const auto size = static_cast<Eigen::Index>(space.size());
        const auto count = static_cast<Eigen::Index>(selected.size());
        // Shares of the ranges, so that neither tiny nor huge bounds leave the range of a square.
        Eigen::VectorXd unit(size);
        for (Eigen::Index row = 0; row < size; ++row) unit[row] = space.width(row) > 0 ? space.width(row) : 1;
        Eigen::MatrixXd points(size, count);
        for (Eigen::Index column = 0; column < count; ++column)
            points.col(column) = Eigen::VectorXd::Map(selected[column].data(), size).cwiseQuotient(unit);
        if (best_)
            rescale(points.leftCols(std::find(selected.begin(), selected.end(), *best_) - selected.begin()));
        estimate(points, stop);
        best_ = selected.front();
        return {space, mean_.cwiseProduct(unit), unit.asDiagonal() * root_,
                2 * multiplier_ * drift_.cwiseProduct(unit)};
    }

    friend std::string stored_name(std::type_identity<gaussian> /*type*/) { return "gaussian"; }

private:
    /// The paper's learning rates, fitted there to the number of points and of variables. Under elitist
    /// replacement few of the points are new, so the covariance learns at a quarter of the paper's pace.
    static double rate(const Eigen::MatrixXd& points, double factor, double by_count, double by_size) {
        return 1 - std::exp(factor * std::pow(points.cols(), by_count) / std::pow(points.rows(), by_size));
    }

    void estimate(const Eigen::MatrixXd& points, const stop_check& stop) {
        const Eigen::VectorXd mean = points.rowwise().mean();
        const Eigen::MatrixXd offsets = points.colwise() - mean;
        Eigen::MatrixXd scatter(mean.size(), mean.size());
        for (Eigen::Index column = 0; column < scatter.cols(); ++column) {
            stop.poll(offsets.size());
            scatter.col(column) =
                offsets.lazyProduct(offsets.row(column).transpose()) / static_cast<double>(points.cols());
        }
        if (best_) {
            covariance_ += rate(points, -0.275, 1.2, 1.6) * (scatter - covariance_);
            drift_ += rate(points, -1.2, 0.31, 0.5) * (mean - mean_ - drift_);
        } else {
            covariance_ = scatter.diagonal().asDiagonal();
            if (points.cols() == 1) covariance_.diagonal().setConstant(0.01);
            drift_.setZero(mean.size());
        }
        mean_ = mean;
        Eigen::MatrixXd widened = multiplier_ * covariance_;
        widened.diagonal().array() =
            widened.diagonal().array() * (1 + 1e-12) + 1e-200; // keeps it positive definite
        root_ = root_of(std::move(widened), stop);
    }

    /// The Cholesky factor. Eigen's cannot be stopped, so a large matrix is first cut down, a panel at a
    /// time.
    static Eigen::MatrixXd root_of(Eigen::MatrixXd square, const stop_check& stop) {
        constexpr Eigen::Index largest_at_once = 1024;
        constexpr Eigen::Index panel_width = 64;
        for (Eigen::Index left = square.rows(); left > 0;) {
            stop.poll();
            const Eigen::Index first = square.rows() - left;
            const Eigen::Index width = left > largest_at_once ? panel_width : left;
            left -= width;
            auto corner = square.block(first, first, width, width);
            corner = corner.llt().matrixL();
            if (left == 0) break;
            auto panel = square.block(first + width, first, left, width);
            corner.adjoint().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(panel);
            square.block(first + width, first + width, left, left)
                .selfadjointView<Eigen::Lower>()
                .rankUpdate(panel, -1);
            square.block(first, first + width, width, left).setZero();
        }
        return square;
    }

    /// Adaptive variance scaling, set off by improvements that lie over a standard deviation from the mean.
    void rescale(const Eigen::MatrixXd& improvements) {
        if (improvements.cols() == 0) {
            multiplier_ = std::max(1.0, 0.9 * multiplier_);
            return;
        }
        const Eigen::VectorXd offset = improvements.rowwise().mean() - mean_;
        if (root_.triangularView<Eigen::Lower>().solve(offset).cwiseAbs().maxCoeff() > 1)
            multiplier_ = std::min(multiplier_ / 0.9, 10.0);
    }

    std::optional<reals::solution> best_;
    Eigen::VectorXd mean_;
    Eigen::VectorXd drift_;
    Eigen::MatrixXd covariance_;
    Eigen::MatrixXd root_;
    double multiplier_ = 1;
};

} // namespace cairn
