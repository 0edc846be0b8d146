#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cairn/io/charts/bar_chart.hpp>
#include <cairn/io/charts/html_page.hpp>
#include <cairn/io/charts/line_chart.hpp>
#include <cairn/io/dot.hpp>
#include <cairn/io/graph_drawing.hpp>
#include <cairn/models/polynomial.hpp>

namespace {

struct fork_and_loner {
    std::size_t size() const { return 4; }
    std::vector<std::pair<std::size_t, std::size_t>> edges() const { return {{0, 1}, {0, 2}}; }
};

} // namespace

TEST_CASE("interactions have no arrows, and a network's links do") {
    const auto terms = cairn::polynomial{3}.add(1, {{0}, {2}});
    CHECK(cairn::to_dot(terms).starts_with("graph "));
    CHECK_THAT(cairn::to_dot(terms), mentions("0--2") && !mentions("->"));
    CHECK(cairn::to_dot(fork_and_loner{}).starts_with("digraph "));
    CHECK_THAT(cairn::draw_graph(terms).markup(), !mentions("<path"));
    CHECK_THAT(cairn::draw_graph(fork_and_loner{}).markup(), mentions("<path"));
}

TEST_CASE("users' text stays text in pages, pictures, DOT and CSV") {
    const std::string hostile = "</text><script>\"&";
    cairn::html_page page{hostile};
    page.facts({{hostile, hostile}});
    page.table({{hostile}, {hostile}});
    page.figure(draw(cairn::line_chart{hostile, hostile, {{hostile, {{1, 2}}}}}), hostile);
    page.figure(draw(cairn::bar_chart{hostile, {{hostile, 1}}}));
    CHECK_THAT(page.markup(), !mentions("<script"));
    CHECK_THAT(page.markup(), mentions("&lt;script&gt;&quot;&amp;"));

    const std::string dot = cairn::to_dot(fork_and_loner{}, {"a\"]; b\\", "\\N", "<c>", "&lt;"});
    CHECK_THAT(dot, mentions(R"(0 [label="a\"]; b\\"])") && mentions(R"("\\N")") && mentions("&amp;lt;") &&
                        mentions("0->2"));

    CHECK(cairn::detail::csv_field("=1+1") == "\"'=1+1\"");
    CHECK(cairn::detail::csv_field("a,\"b\"") == R"("a,""b""")");
    CHECK(cairn::detail::csv_field("-1.5") == "-1.5");
}

TEST_CASE("charts stay finite on awkward data") {
    const double infinity = std::numeric_limits<double>::infinity();
    const cairn::series awkward{"a", {{0, 5}, {1, std::nan("")}, {2, infinity}, {3, 5}}};
    for (const cairn::svg& picture :
         {draw(cairn::line_chart{}), draw(cairn::line_chart{.lines = {awkward}}),
          draw(cairn::line_chart{.lines = {awkward}, .log_x = true, .log_y = true}),
          draw(cairn::bar_chart{.bars = {{"a", 0}}}), cairn::draw_graph(fork_and_loner{})})
        CHECK_THAT(picture.markup(), !mentions("nan") && !mentions("inf"));
    CHECK(cairn::detail::chart_axis{3, 47, 0, 1}.ticks() == std::vector<double>{10, 20, 30, 40});
    CHECK(cairn::detail::chart_axis{5, 20'000, 0, 1, true}.ticks() ==
          std::vector<double>{10, 100, 1000, 10'000});
    CHECK(cairn::number_text(12'345'678.4) == "12345678");
    CHECK(cairn::number_text(0.1 + 0.2) == "0.3");
}

TEST_CASE("a file is replaced whole, through a link too, or the failure names it") {
    const scratch_folder folder;
    std::filesystem::create_symlink(folder.write("page", "old"), folder / "link");
    cairn::detail::write_file(folder / "link", "new");
    CHECK(contents_of(folder / "page") == "new");
    CHECK_THROWS_WITH(cairn::detail::write_file(folder / "missing/page", ""), mentions("missing/page"));
}
