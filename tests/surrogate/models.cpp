#include "support/catch.hpp"

#include <cairn/models/detail/gaussian_process/posterior.hpp>
#include <cairn/models/forest_surrogate.hpp>
#include <cairn/models/gaussian_process.hpp>
#include <cairn/policies/acquisition.hpp>

#include <Eigen/Cholesky>

#include <cmath>
#include <numbers>
#include <vector>

namespace {

const std::vector<cairn::key_scale> choice_level_real{{5, false}, {7, true}, {}};

/// The first two rows put the real key on its bounds, so that the kernel does not rescale it.
cairn::key_table random_rows(std::size_t count, cairn::random_engine& random) {
    cairn::key_table rows{choice_level_real};
    for (std::size_t row = 0; row < count; ++row)
        rows.add(std::vector{(random.between(0, 4) + 0.5) / 5, (random.between(0, 6) + 0.5) / 7,
                             row < 2 ? static_cast<double>(row) : random.uniform()});
    return rows;
}

std::vector<double> hill_at(const cairn::key_table& rows) {
    std::vector<double> targets;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        const auto keys = rows.row(row);
        targets.push_back(std::sin(5 * keys[2]) + 2 * keys[1] - (keys[0] == 0.5 ? 2 : 0.5));
    }
    return targets;
}

/// The textbook's formulas, in double precision.
struct plain_process {
    const cairn::key_table& known;
    cairn::detail::kernel_settings settings;
    Eigen::LLT<Eigen::MatrixXd> factor;
    Eigen::VectorXd influences;
    double mean, variance;

    plain_process(const cairn::key_table& rows, const std::vector<double>& values,
                  cairn::detail::kernel_settings given)
        : known{rows}, settings{std::move(given)} {
        const auto size = std::ssize(values);
        Eigen::MatrixXd matrix = settings.noise * Eigen::MatrixXd::Identity(size, size);
        for (int row = 0; row < size; ++row) matrix.col(row) += correlations(known.row(row));
        factor.compute(matrix);
        const Eigen::VectorXd targets = Eigen::VectorXd::Map(values.data(), size),
                              ones = Eigen::VectorXd::Ones(size);
        mean = solve(targets).sum() / solve(ones).sum() + settings.optimism;
        influences = solve(targets - mean * ones);
        variance = influences.dot(targets - mean * ones) / static_cast<double>(size);
    }

    Eigen::VectorXd solve(const Eigen::VectorXd& vector) const { return factor.solve(vector); }

    Eigen::VectorXd correlations(std::span<const double> keys) const {
        Eigen::VectorXd all = Eigen::VectorXd::Ones(static_cast<int>(known.rows()));
        for (int row = 0; row < all.size(); ++row)
            for (std::size_t variable = 0; variable < keys.size(); ++variable) {
                const double gap = std::abs(keys[variable] - known.row(row)[variable]);
                const auto [jump, rough, smooth] = settings.weights[variable];
                all[row] *= std::exp(-(gap > 0 ? jump : 0) - rough * gap - smooth * gap * gap);
            }
        return all;
    }

    cairn::prediction predict(std::span<const double> keys) const {
        const Eigen::VectorXd near = correlations(keys);
        return {mean + near.dot(influences), std::sqrt(variance * (1 - near.dot(solve(near))))};
    }

    double log_likelihood() const {
        return -static_cast<double>(known.rows()) * std::log(variance) / 2 -
               factor.matrixLLT().diagonal().array().log().sum();
    }
};

const cairn::detail::kernel_settings some_settings{{{0.6, 0, 0}, {0.2, 0.3, 0.5}, {0, 0.2, 4}}, 0.02};

} // namespace

TEST_CASE("a Gaussian process predicts as the textbook's formulas do") {
    const std::size_t count = GENERATE(3, 16, 17, 70, 192);
    cairn::random_engine random{count};
    const cairn::key_table known = random_rows(count, random), asked = random_rows(37, random);
    auto settings = some_settings;
    settings.optimism = count % 2 == 0 ? 0 : 0.8;
    const plain_process plain{known, hill_at(known), settings};
    const auto predictions = cairn::detail::posterior{known, hill_at(known), settings}.predict(asked);
    for (std::size_t row = 0; row < asked.rows(); ++row) {
        CHECK(predictions[row].mean == Approx(plain.predict(asked.row(row)).mean).margin(1e-3));
        CHECK(predictions[row].deviation == Approx(plain.predict(asked.row(row)).deviation).margin(1e-3));
    }
}

TEST_CASE("the slopes of the likelihood are those of its differences") {
    const std::size_t count = GENERATE(9, 40);
    cairn::random_engine random{count};
    const cairn::key_table known = random_rows(count, random);
    auto settings = some_settings;
    const auto slopes = cairn::detail::posterior{known, hill_at(known), settings}.slopes(known, settings);
    const auto slope_along = [&](double& setting) {
        const double before = plain_process{known, hill_at(known), settings}.log_likelihood();
        setting *= std::exp(1e-6);
        return Approx((plain_process{known, hill_at(known), settings}.log_likelihood() - before) / 1e-6)
            .margin(5e-3);
    };
    CHECK(slopes.noise == slope_along(settings.noise));
    for (std::size_t entry = 0; entry < 9; ++entry)
        CHECK(slopes.weights[entry / 3][entry % 3] == slope_along(settings.weights[entry / 3][entry % 3]));
}

TEMPLATE_TEST_CASE("a surrogate model predicts solutions that it has not seen", "", cairn::gaussian_process,
                   cairn::forest_surrogate) {
    cairn::random_engine random{1};
    const cairn::key_table known = random_rows(150, random), asked = random_rows(200, random);
    const auto predictions = TestType{}.fit(known, hill_at(known), random).predict(asked);
    const std::vector<double> truth = hill_at(asked);
    double squares = 0, covered = 0;
    for (std::size_t row = 0; row < truth.size(); ++row) {
        squares += std::pow(predictions[row].mean - truth[row], 2);
        covered += std::abs(predictions[row].mean - truth[row]) < 3 * predictions[row].deviation ? 1 : 0;
    }
    CHECK(squares / 200 < 0.2); // the targets' variance is about 1.2
    CHECK(covered >= 180);
}

TEST_CASE("the expected improvement is the integral that defines it") {
    for (const double lead : {2.0, 0.0, -1.0, -6.0, -19.0, -25.0}) {
        double integral = 0;
        for (int step = 0; step < 100'000; ++step) {
            const double gain = (step + 0.5) * 1e-4;
            integral +=
                1e-4 * gain * std::exp(-std::pow(gain - lead, 2) / 2) / std::sqrt(2 * std::numbers::pi);
        }
        CHECK(cairn::expected_improvement{}.worth({1 + 3 * lead, 3}, 1) ==
              Approx(std::log(3 * integral)).margin(1e-2));
    }
    CHECK(cairn::upper_confidence_bound{.deviations = 3}.worth({1, 2}, 0) == 7);
}
