#include "projects.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"

#include <cairn/io/read_best_known.hpp>
#include <cairn/io/read_project.hpp>

#include <boost/algorithm/string.hpp>

TEST_CASE("ProGen/max files are read, with their jobs counted from 0") {
    const std::string text = "2\t1\t0\t0\r\n0 1 2 1 2 [0] [0]\n1 1 2 2 3 [1] [3]\n2 1 2 1 3 [-4] [2]\n3 1 0\n"
                             "0 1 0 0\n1 1 3 2\n2 1 2 2\n3 1 0 0\n3\n";
    const project read = scheduling::parse_project(text);
    CHECK(read.job_id(0) == "0");
    CHECK(scheduling::solve(read).jobs ==
          std::vector<scheduling::assignment>{{0, 0}, {0, 0}, {0, 3}, {0, 5}});
    const auto with_lag = [&](const char* lag) {
        return scheduling::parse_project(boost::replace_all_copy(text, "-4", lag), "p.sch");
    };
    CHECK(scheduling::solve(with_lag("-2")).status == status::infeasible);
    CHECK_THROWS_WITH(with_lag("0"), mentions("p.sch:4: the lags contradict each other"));
    for (std::size_t length = 0; length < text.size() - 1; ++length)
        REQUIRE_THROWS_AS(scheduling::parse_project(text.substr(0, length)), cairn::input_error);
}

TEST_CASE("public projects with time lags get the listed verdicts, and sound bounds", "[data]") {
    const auto folder = data_folder("projects/rcpsp_max");
    if (!folder) return;
    const scheduling::best_known_table table{cairn::text_reader::open(*folder / "best_known.csv")};
    std::size_t seen = 0;
    for (const auto& entry : std::filesystem::directory_iterator{*folder / "j30"}) {
        INFO(entry.path());
        const auto known = table.find(entry.path()).value();
        const auto told = scheduling::solve(scheduling::read_project(entry.path()), {.max_cost = 300});
        REQUIRE((told.status == status::infeasible) == !known.makespan);
        ++seen;
        if (!known.makespan) continue;
        REQUIRE(told.makespan >= *known.lower_bound);
        REQUIRE(told.lower_bound <= *known.makespan);
    }
    CHECK(seen == 270);
}
