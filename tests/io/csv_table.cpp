#include "support/catch.hpp"

#include <cairn/io/csv_table.hpp>

#include <string>
#include <utility>
#include <vector>

namespace {

cairn::csv_table sheet_of(const std::string& text) { return {{text, "s.csv"}, {"name", "unit_cost"}}; }

std::vector<double> costs_in(const std::string& text) {
    const cairn::csv_table table = sheet_of(text);
    std::vector<double> costs;
    for (const cairn::csv_row& row : table.rows())
        costs.push_back(table.number(row, table.column("unit_cost")));
    return costs;
}

} // namespace

TEST_CASE("a sheet is read in the forms that spreadsheets save and people type") {
    for (const std::string text :
         {"name,unit_cost\na b,1.5\nc,-20\n", "\xEF\xBB\xBFname,unit_cost\r\na b,1.5\r\nc,-20",
          "name\tunit_cost\t\t\ra b\t1,5\t\t\r\t\t\t\rc\t-20\t\t\r",
          "sep=:\nname:unit_cost\na b:1.5\nc:-20\n",
          "Costs, by name;;\nname;x;\n\n Unit Cost ;notes; NAME\n1,5;;a b\n−20;5\" nails;c\xC2\xA0\n",
          "\"name\", \"unit-cost\"\n\"a b\", \"1,5\"\nName,Unit cost\n\"c\" ,-2E1,,\n"}) {
        CAPTURE(text);
        CHECK(costs_in(text) == std::vector{1.5, -20.0});
        const cairn::csv_table table = sheet_of(text);
        CHECK(table.rows().at(0)[table.column("name")] == "a b");
        CHECK(table.rows().at(1)[table.column("name")] == "c");
    }
}

TEST_CASE("quotes hold separators, quotes and line breaks, and rows keep their lines") {
    const auto table = sheet_of("title\r\nname,unit_cost\r\n\"a,\"\"b\"\"\r\nc\",1\r\n\r\n'=d\r\n");
    REQUIRE(table.rows().size() == 2);
    CHECK(table.rows()[0][0] == "a,\"b\"\nc");
    CHECK(table.rows()[1][0] == "=d");
    CHECK(table.rows()[1][1].empty());
    CHECK((table.header().line == 2 && table.rows()[0].line == 3 && table.rows()[1].line == 6));
}

TEST_CASE("a mark is for decimals or thousands only where the sheet leaves no doubt") {
    CHECK(costs_in("name;unit_cost\na;1.234,5\nb;1,234.5\nc;1 234\nd;1'234'567\ne;0,125\nf;45 %\n") ==
          std::vector{1234.5, 1234.5, 1234.0, 1234567.0, 0.125, 45.0});
    CHECK(costs_in("name;unit_cost\na;1,234\nb;0,5\n") == std::vector{1.234, 0.5});
    CHECK(costs_in("name;unit_cost\n0,5;1,234\n") == std::vector{1.234});
    CHECK(costs_in("name,unit_cost\na,1.234\n") == std::vector{1.234});
    for (const char* text : {"name;unit_cost\na;1,234\n", "name;unit_cost\na;1.234\n",
                             "name;unit_cost\na;1.234\nb;0,5\n", "name,unit_cost\na,\"1,234\"\nb,0.5\n"})
        CHECK_THROWS_WITH(costs_in(text),
                          mentions("s.csv:2: unit_cost is \"1") && mentions("decimals or thousands"));
    CHECK(sheet_of("name;unit_cost\n").decimal_mark() == ',');
    CHECK(sheet_of("name;unit_cost\na;0.5\n").decimal_mark() == '.');
    CHECK(sheet_of("name,unit_cost\na,\"0,5\"\n").decimal_mark() == ',');
}

TEST_CASE("what is wrong with a sheet is told with its line") {
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"a,b\n1,2\n", "s.csv:1: no line names the columns \"name\", \"unit_cost\""},
             {"\nname,price\na,1\n",
              "s.csv:2: no column is named unit_cost; the header has \"name\", \"price\""},
             {"name,Unit cost,UNIT_COST\na,1,2\n", "s.csv:1: two columns are named unit_cost"},
             {"name,unit_cost\na,0,5\n", "s.csv:2: the row has more cells than the header"},
             {"name,unit_cost\n\"a,1\nb,2\n", "s.csv:2: a quote is opened"},
             {"name,unit_cost\n\"a,1\n\"b\",2\n", "s.csv:2: a quote is opened"},
             {"name,unit_cost\na,1.2.2024\n", "s.csv:2: expected unit_cost as a number, found \"1.2.2024\""},
             {"name,unit_cost\na\n", "s.csv:2: expected unit_cost as a number, found nothing"}})
        CHECK_THROWS_WITH(costs_in(text), mentions(message));
}
