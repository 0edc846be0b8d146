#include "fronts/helpers.hpp"
#include "support/catch.hpp"

#include <cairn/io/front_csv.hpp>
#include <cairn/io/front_report.hpp>

#include <string>

TEST_CASE("a front is written as CSV, and its names stay text") {
    const auto front = cairn::pareto_front{scored({{1, 0.25}, {3, -2}, {0, 0}})};
    CHECK(cairn::front_csv(front) == "value,value2,violation,x0\n3,-2,0,1\n1,0.25,0,0\n");
    const auto worded = front.transformed([](int index) { return index == 0 ? std::string{"=a,b"} : "c"; });
    CHECK(cairn::front_csv(worded, {"@risk", "cost, net"}) ==
          "\"'@risk\",\"cost, net\",violation,solution\n3,-2,0,c\n1,0.25,0,\"'=a,b\"\n");
    CHECK(
        cairn::front_csv(front, {"violation", "x0"}).starts_with("value.violation,value.x0,violation,x0\n"));
    CHECK_THROWS_WITH(cairn::front_csv(front, {"alone"}), mentions("one for each objective"));
}

TEST_CASE("a report draws dots or parallel coordinates, and stays small") {
    std::vector<values> two, three;
    for (int step = 0; step < 5000; ++step) {
        two.push_back({1.0 * step, -1.0 * step});
        three.push_back({1.0 * step, -1.0 * step, step == 7 ? -HUGE_VAL : step % 9});
    }
    const std::string dots =
        cairn::front_report(cairn::pareto_front{scored(two)}, {"<script>", "b"}).markup();
    const std::string lines =
        cairn::front_report(cairn::pareto_front{scored(three)}, {"a", "b", "<script>"}).markup();
    CHECK_THAT(dots, mentions("compromise: 2500, -2500") || mentions("compromise: 2499, -2499"));
    CHECK_THAT(lines, mentions("<path") && !mentions("<circle") && !mentions("nan"));
    for (const std::string& page : {dots, lines}) {
        CHECK_THAT(page, mentions("&lt;script&gt;") && !mentions("<script"));
        CHECK(page.size() < 100'000);
    }
    CHECK_THAT(cairn::front_report(cairn::pareto_front<int>{}).markup(), mentions("No evaluation succeeded"));
}
