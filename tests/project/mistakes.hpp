#pragma once

#include <cairn/cairn.hpp>
#include <cairn/learners/c45.hpp>
#include <cairn/learners/cross_validation.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/optimizers/pyramid.hpp>
#include <cairn/recommend/recommender.hpp>

// Parts with one mistake each, for mistakes.sh.
namespace wrong {

inline constexpr auto ones = [](const auto& x) { return x.size(); };
using instances = std::vector<cairn::problem_instance<cairn::bits, decltype(ones)>>;

struct nothing {};

struct without_distance {
    using solution = std::vector<int>;
    std::size_t size() const;
    solution random(cairn::random_engine& random) const;
    bool contains(const solution& x) const;
};

struct without_moves : without_distance {
    double distance(const solution& a, const solution& b) const;
};

struct changing_optimizer {
    cairn::task<> search(cairn::context<cairn::bits>& run);
};

struct changing_check : cairn::hill_climber<> {
    void check(const cairn::bits& space);
};

template <class Part>
struct check_without_space : Part {
    void check() const;
};

template <class Part>
struct changing_check_of : Part {
    template <class Space>
    void check(const Space& space);
};

struct check_of_changing_space : cairn::elitist {
    void check(cairn::bits& space) const;
};

struct check_with_more : cairn::flip {
    void check(const cairn::bits& space, int population) const;
};

struct changing_typical_distance : cairn::bits {
    using bits::bits;
    double typical_distance();
};

struct changing_moves : cairn::bits {
    using bits::bits;
    std::vector<cairn::move_kind> move_kinds();
    void to_keys(const solution& x, std::span<double> keys);
    void construct(solution& x, cairn::solution_builder& steps);
};

struct changing_axes : cairn::reals {
    using box::box;
    std::vector<cairn::coordinate_axis> axes();
};

struct learner_with_changing_check : cairn::c45 {
    void check();
};

struct learner_with_changing_prepare : cairn::c45 {
    int prepare(const cairn::data_matrix& features);
};

// These are no mistakes.

struct check_as_setting : cairn::univariate {
    bool check = false;
};

struct check_as_question : cairn::truncation {
    bool check() const;
    bool check(const cairn::bits& space, const cairn::bit_string& x) const;
};

struct check_of_other_things : cairn::elitist {
    void check(const cairn::bit_string& x);
};

struct check_of_other_encoding : cairn::no_mutation {
    void check(const cairn::permutation& space) const;
};

struct model_without_sample {
    nothing learn(const cairn::bits& space, std::span<const cairn::bit_string> selected,
                  cairn::random_engine& random) const;
};

struct observer_without_stop {
    void on_evaluation(const cairn::evaluation_event<cairn::bit_string>& event);
    void on_generation(const cairn::generation_event& event);
};

struct learner_without_probabilities {
    nothing fit(const cairn::dataset& data, std::uint64_t seed) const;
};

} // namespace wrong
