#include "support/catch.hpp"
#include "support/data.hpp"

#include <cairn/io/csv_table.hpp>
#include <cairn/io/read_binary_problem.hpp>

#include <map>

using cairn::bit_string;

namespace {

cairn::outcome<bit_string> value_in(const std::string& text, const std::string& x,
                                    const std::string& name = "file") {
    return std::visit(
        [&](const auto& problem) {
            REQUIRE(problem.size == x.size());
            return cairn::call(problem, bit_string{x}, {});
        },
        cairn::read_binary_problem({text, name}));
}

/// Dynamic programming along tables that each begin one place later.
double optimum_of_chain(const cairn::nk_landscape& landscape) {
    std::vector<double> best{0};
    for (std::size_t left = landscape.tables.size(); left > 0; --left) {
        std::vector<double> next = landscape.tables[left - 1].values;
        const std::size_t shared = next.size() / 2;
        for (std::size_t index = 0; index < next.size(); ++index) {
            const std::size_t rest = index % shared;
            next[index] += best.size() == shared ? best[rest] : std::max(best[2 * rest], best[2 * rest + 1]);
        }
        best = next;
    }
    return *std::max_element(best.begin(), best.end());
}

} // namespace

TEST_CASE("each format is recognised and read") {
    CHECK(value_in("c note\np cnf 3 3\n1 -2 0 2\n3 0\n-1 0\n%\n0\n", "101").value == 2);
    CHECK(value_in("-7 010\n2\n0 1 -3\n1 2 4\n", "011").value == 7);
    CHECK(value_in("3 2\n1 2 5\n2 3 -1.5\n", "010").value == 3.5);
    CHECK(value_in("2 1 1\n1 2 4 8\n16 32 0 0\n40\n1 0\n", "10").value == 2 + 32);
}

TEST_CASE("weighted CNF is read in both forms, with hard clauses as constraints") {
    for (const char* text :
         {"p wcnf 2 3 100\n100 1 0\n7 -1 0\n30 2 0\n", "c 2022\nh 1 0\n7 -1 0\n30 2 0\n"}) {
        CHECK(value_in(text, "11").value == 30);
        CHECK(value_in(text, "11").violation == 0);
        CHECK(value_in(text, "01").violation == 1);
    }
    CHECK(value_in("p wcnf 1 2\n5 1 0\n9 -1 0\n", "0").value == 9);
    CHECK(value_in("p wcnf 1 1 9223372036854775807\n9223372036854775806 1 0\n", "0").violation == 0);
}

TEST_CASE("files as people save them read as clean ones do") {
    CHECK(value_in("\xEF\xBB\xBFMy graph\r\n\r\n3\t2\r\n1,2,+5\r\n;;\r\n2;3;1", "010").value == 6);
    CHECK(value_in("3 SAT example\np cnf 1 1\n1 0\n", "1").value == 1);
    CHECK(value_in("P and Q graph\n2 1\n1 2 4\n", "10").value == 4);
    CHECK(value_in("A formula\rC note\rP CNF 2 1\r\r-1\t-2 0", "01").value == 1);
}

TEST_CASE("a bad file is refused with its line and the cause") {
    const auto refuses = [](const std::string& text, const std::string& message,
                            const std::string& name = "f") {
        CHECK_THROWS_WITH(cairn::read_binary_problem({text, name}), mentions(message));
    };
    refuses("", "f:1: cannot tell the format");
    refuses(std::string{"\xFF\xFEp\0", 4}, "UTF-8");
    refuses("p cnf 2 2\n1 0\n", "f:2: the file ends after 1 of 2 clauses");
    refuses("p cnf 2 1\n1 0\n\n2 0\n", "f:4: more clauses");
    refuses("p cnf 2 1\n1 2", "f:2: the file ends inside a clause");
    refuses("p cnf 2 1\n1 -3 0\n", "f:2: the literal -3 is beyond");
    refuses("p cnf 99999999999 1\n", "f:1: the number of variables");
    refuses("1 2 0\n2 -1 0\n", "no line \"p cnf\"", "f.dimacs");
    refuses("3 2000000000\n1 2 1\n", "f:2: the file ends before a vertex");
    refuses("3 1\n1 4 1\n", "f:2: a vertex is 4, but must be from 1 to 3");
    refuses("3 1\n1 2 nan\n", "f:2: expected a weight");
    refuses("-1 012\n0\n", "f:1: expected a string");
    refuses("9000000 20 1\n0.5\n", "f:2: the file ends before a table's value");
    refuses("2 0 1\n1 2\n3 4\n6\n1 1\n", "f:5: bit 1 is twice");
    CHECK_THROWS_WITH(cairn::text_reader::open("/no/such/file"), mentions("/no/such/file"));
}

TEST_CASE("a comma within a number is a decimal point, or is refused where it could be something else") {
    CHECK(value_in("p wcnf 2 2\n0,5;1;0\n1,25\t-2\t0\n", "10").value == 1.75);
    CHECK(value_in("0,125;1;0\n2;2;0\n", "11", "f.wcnf").value == 2.125);
    CHECK(value_in("2;1\n1;2;1.125\n", "10").value == 1.125);
    CHECK(value_in("2;1\n1;2;-1,5\n", "10").value == -1.5);
    CHECK(value_in("-0,5;01\n1\n0;1;2,5\n", "11").value == 2.5);
    CHECK(value_in("1;0;1\n0,5\n1,5\n1,5\n0\n", "1").value == 1.5);
    CHECK(value_in("p wcnf 2 2\n3,1,0\n4, 2, 0\n", "11").value == 7);
    CHECK(value_in("p cnf 2 2\n1,2 0\n-1,0\n", "01").value == 2);
    for (const char* text :
         {"p wcnf 5 1\n0,5 1 0\n", "p wcnf 5 1\n0,5\n1 0\n", "0,5 1 0\n2 1 0\n", "h 1,2 0\n2 1 0\n",
          "\"0,5\",1,0\n2,1,0\n", "1,234;1;0\n", "1.234,5;1;0\n", "1,234,567 1 0\n"}) {
        CAPTURE(text);
        CHECK_THROWS_AS(cairn::read_cnf({text, "f.wcnf"}), cairn::input_error);
    }
    for (const char* text : {"p wcnf 5 1\n0,5 1 0\n", "3 1\n1 2 0,5\n", "1 0 1\n0,5\n1,5\n1,5\n0\n",
                             "3;1\n1;2;1,500\n", "3;2\n1;2;2.000\n2;3;0,5\n"})
        CHECK_THROWS_WITH(cairn::read_binary_problem({text, "f"}),
                          mentions("f:2: ") && mentions("with a point"));
}

TEST_CASE("a compressed file is named as one") {
    using namespace std::string_literals;
    for (const auto& [start, advice] : {std::pair{"\x1F\x8B\x08\0"s, "<(gzip -dc f)"},
                                        {"\xFD\x37zXZ\0"s, "<(xz -dc f)"},
                                        {"BZh91AY&SY"s, "<(bzip2 -dc f)"},
                                        {"\x28\xB5\x2F\xFD"s, "<(zstd -dc f)"},
                                        {"\x5D\0\0\x80"s, "<(lzma -dc f)"},
                                        {"PK\x03\x04"s, "<(unzip -p f)"}})
        CHECK_THROWS_WITH(cairn::text_reader(start, "f"), mentions(advice));
    CHECK(value_in("BZh graph\n2 1\n1 2 4\n", "10").value == 4);
    CHECK_THROWS_WITH(cairn::text_reader::open("/dev/zero"), mentions("not plain text"));
    CHECK_THROWS_WITH(cairn::text_reader::open("/"), mentions("is a folder"));
}

TEST_CASE("every public file is read, and gives its published optimum where that can be checked", "[data]") {
    const auto folder = data_folder("binary");
    if (!folder) return;
    const cairn::csv_table table{cairn::text_reader::open(*folder / "optima.csv"), {"family"}};
    const std::map<std::string, std::size_t> kinds{{"maxsat", 0}, {"ising", 1}, {"nk", 2}, {"maxcut", 3}};
    for (const cairn::csv_row& row : table.rows()) {
        const std::string family{row[table.column("family")]};
        auto text = cairn::text_reader::open(*folder / row[table.column("file")]);
        const auto size = static_cast<std::size_t>(table.number(row, table.column("n")));
        const double optimum = table.number(row, table.column("optimum"));
        CAPTURE(text.name());
        const auto problem = cairn::read_binary_problem(text);
        REQUIRE(problem.index() == kinds.at(family));
        CHECK(std::visit([](const auto& read) { return read.size; }, problem) == size);
        if (family == "maxsat") CHECK(std::ssize(std::get<0>(problem).clauses) == optimum);
        if (family == "nk") CHECK(optimum_of_chain(std::get<2>(problem)) == Approx(optimum).epsilon(1e-12));
        text.word();
        if (family == "ising") CHECK(std::get<1>(problem)(bit_string{text.word()}) == optimum);
    }
    CHECK_FALSE(table.rows().empty());
}
