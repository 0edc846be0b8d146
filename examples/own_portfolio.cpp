// A user's own problem family, optimizer, feature and learner, joined in a recommender.
#include "support/checked_output.hpp"

#include <cairn/cairn.hpp>
#include <cairn/optimizers/tabu_search.hpp>
#include <cairn/recommend/recommender.hpp>

#include <iostream>

namespace {

/// The family: match a secret code. With some noise, each wrong guess gives a misleading score.
struct lock {
    cairn::bit_string code;
    double noise = 0;

    double operator()(const cairn::bit_string& guess) const {
        double right = 0;
        cairn::random_engine fog{code.count()};
        for (std::size_t bit = 0; bit < code.size(); ++bit) {
            right += guess[bit] == code[bit] ? 1 : 0;
            if (guess[bit]) fog = cairn::random_engine{fog() + bit};
        }
        return right + noise * fog.uniform();
    }
};

cairn::problem_instance<cairn::bits, lock> make_instance(std::uint64_t seed) {
    cairn::random_engine random{seed};
    const bool foggy = seed % 2 == 0;
    const cairn::bits space{foggy ? 40 + random.below(20) : 400 + random.below(200)};
    return {.space = space, .function = {space.random(random), foggy ? 10.0 : 0.0}};
}

/// The optimizer: flip each bit in turn, and keep what is no worse.
struct sweep {
    cairn::task<> search(cairn::context<cairn::bits>& run) const {
        auto current = co_await run.evaluate(run.space().random(run.random()));
        for (std::size_t bit = 0;; bit = (bit + 1) % run.space().size()) {
            cairn::bit_string next = current.solution;
            next.flip(bit);
            const auto tried = co_await run.evaluate(next);
            if (tried.score >= current.score) current = tried;
        }
    }
};

/// The learner: answer as the nearest example does, by the last feature alone.
struct nearest_by_last_feature {
    cairn::dataset seen;

    nearest_by_last_feature fit(const cairn::dataset& data, std::uint64_t /*seed*/) const { return {data}; }

    std::vector<double> probabilities(cairn::feature_row features) const {
        std::vector<double> distances(seen.size()), answer(seen.classes);
        for (std::size_t row = 0; row < seen.size(); ++row)
            distances[row] = std::abs(cairn::row_of(seen.features, row).back() - features.back());
        answer[seen.labels[cairn::index_of_smallest(distances)]] = 1;
        return answer;
    }
};

/// The feature: the first landmark's largest step, which is 1 where there is no noise.
double largest_step(const cairn::observation& seen) { return seen.landmarks[0][0].largest_improvement; }

} // namespace

int main() {
    std::vector<cairn::problem_instance<cairn::bits, lock>> instances;
    for (std::uint64_t seed = 0; instances.size() < 30; ++seed) instances.push_back(make_instance(seed));

    const cairn::portfolio optimizers{
        sweep{}, cairn::tabu_search{},
        cairn::named{"umda", cairn::eda{.model = cairn::univariate{}, .population = 60}}};
    const cairn::landmarks landmarks{.budget = {.evaluations = 1000},
                                     .features = {{"largest_step", largest_step}}};
    const auto recommender = cairn::train(optimizers, nearest_by_last_feature{}, instances, landmarks);
    std::cout << "Gap closed in validation: " << recommender.validation().gap_closed() << '\n';

    for (const std::uint64_t seed : {100, 101}) {
        const auto fresh = make_instance(seed);
        const auto result =
            cairn::maximize(fresh.space, fresh.function, recommender, {.max_evaluations = 1000});
        std::cout << fresh.space.size() << " bits, noise " << fresh.function.noise << ", fitness "
                  << result.fitness << ": " << result.recommendation << '\n';
    }
}
