#include "support/catch.hpp"

#include <cairn/io/tree_text.hpp>
#include <cairn/learners/c45.hpp>

namespace {

// Eight cases of each class. By hand, in bits:
//   a parts them 7:1 and 1:7, for a gain of 0.456 and a gain ratio of 0.456;
//   b parts them 5:0 and 3:8, for a gain of 0.419 and a gain ratio of 0.467;
//   c parts them 3:2 and 5:6, for a gain of 0.013.
cairn::dataset worked_example() {
    std::vector<std::vector<double>> rows;
    std::vector<int> labels;
    const auto add = [&](std::size_t copies, const std::vector<double>& row, int label) {
        rows.insert(rows.end(), copies, row);
        labels.insert(labels.end(), copies, label);
    };
    add(3, {1, 1, 1}, 1);
    add(2, {1, 1, 0}, 1);
    add(2, {1, 0, 0}, 1);
    add(1, {0, 0, 0}, 1);
    add(1, {1, 0, 0}, 0);
    add(2, {0, 0, 1}, 0);
    add(5, {0, 0, 0}, 0);
    return {cairn::matrix_of(rows), labels};
}

cairn::tree_names worked_names() { return {{"a", "b", "c"}, {"no", "yes"}}; }

} // namespace

TEST_CASE("C4.5 grows the tree worked out by hand, by gain ratio") {
    CHECK(to_rules(cairn::c45{.prune = false}.fit(worked_example()), worked_names()) ==
          "if b <= 0.5 and a <= 0.5 and c <= 0.5 then no (5 of 6)\n"
          "if b <= 0.5 and a <= 0.5 and c > 0.5 then no (2 of 2)\n"
          "if b <= 0.5 and a > 0.5 then yes (2 of 3)\n"
          "if b > 0.5 then yes (5 of 5)\n");
}

TEST_CASE("C4.5 passes over a feature with less than average gain") {
    auto data = worked_example();
    data.features.col(2).setZero();
    CHECK(cairn::c45{.prune = false}.fit(data).feature == 0);
}

TEST_CASE("C4.5 prunes as worked out by hand") {
    // Quinlan's book gives the limits 0.206, 0.143 and 0.750 for leaves of 6, 9 and 1 cases with no error.
    CHECK(cairn::detail::pessimistic_errors(6, 0, 0.25) / 6 == Approx(0.206).margin(0.001));
    CHECK(cairn::detail::pessimistic_errors(9, 0, 0.25) / 9 == Approx(0.143).margin(0.001));
    CHECK(cairn::detail::pessimistic_errors(1, 0, 0.25) == Approx(0.75));
    CHECK(cairn::detail::pessimistic_errors(8, 1, 0.25) == Approx(2.371).margin(0.001));
    // The test on c expects 3.30 errors where a leaf expects 2.37, and goes. The whole tree then
    // expects 5.63, and the test on a, raised to the root, 4.74.
    CHECK(to_rules(cairn::c45{}.fit(worked_example()), worked_names()) ==
          "if a <= 0.5 then no (7 of 8)\nif a > 0.5 then yes (7 of 8)\n");
}

TEST_CASE("C4.5 sends a case with a missing value down both branches") {
    const cairn::dataset data{cairn::matrix_of({{1}, {1}, {1}, {1}, {1}, {1}, {3}, {3}, {cairn::missing}}),
                              {0, 0, 0, 0, 0, 0, 1, 1, 1}};
    const auto tree = cairn::c45{}.fit(data);
    CHECK(to_rules(tree) == "if x0 <= 2 then class 0 (6 of 6.75)\nif x0 > 2 then class 1 (2.25 of 2.25)\n");
    CHECK(tree.probabilities(std::vector{cairn::missing})[1] == Approx(3.0 / 9));
}

TEST_CASE("a tree prints as DOT, in which names stay text") {
    const auto tree = cairn::c45{}.fit(worked_example());
    CHECK(to_dot(tree, {{"a\"];", "b", "c"}, {"no", "yes"}}) ==
          "digraph tree {\n"
          "  0 [label=\"a\\\"];\"];\n"
          "  0 -> 1 [label=\"<= 0.5\"];\n"
          "  1 [shape=box, label=\"no (7 of 8)\"];\n"
          "  0 -> 2 [label=\"> 0.5\"];\n"
          "  2 [shape=box, label=\"yes (7 of 8)\"];\n}\n");
    CHECK_THROWS_WITH(to_rules(tree, {{"a"}}), mentions("every feature"));
}
