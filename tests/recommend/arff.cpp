#include "support/catch.hpp"

#include <cairn/io/arff.hpp>

#include <sstream>

namespace {

void read_whole_arff(const std::string& text) {
    cairn::arff_reader file{text, "t.arff"};
    while (file.next_row())
        for (std::size_t column = 0; column < file.attributes().size(); ++column) file.number(column);
}

} // namespace

TEST_CASE("ARFF reads alike however it was saved") {
    const std::string end = GENERATE("\n", "\r\n", "\r", "\r\r\n");
    std::string text = "\xEF\xBB\xBF";
    for (const char* line :
         {"A title", "% note", "@Relation 'a b'", "@ATTRIBUTE\tId string", "@attribute 'run time' Real % s",
          "@attribute status{ok , 'no, way'}", "", "@DATA,", "'it\\'s, \"1\"' , 1e2,\t'no, way' % note", ",,",
          "007,NaN,ok", "\"x\",?,?", "%"})
        text += line + end;
    std::istringstream stream{text};
    cairn::arff_reader file{stream, "t.arff"};
    CHECK((file.column("id") == 0 && file.column("run time") == 1));
    REQUIRE(file.next_row());
    CHECK((file.text(0) == "it's, \"1\"" && file.number(1) == 100 && file.number(2) == 1));
    REQUIRE(file.next_row());
    CHECK((file.text(0) == "007" && std::isnan(file.number(1)) && file.number(2) == 0));
    REQUIRE(file.next_row());
    CHECK((file.text(0) == "x" && std::isnan(file.number(1)) && std::isnan(file.number(2))));
    CHECK(!file.next_row());
}

TEST_CASE("bad ARFF is refused with its line and cause") {
    const std::string head = "@attribute a numeric\n@attribute b {x,y}\n@data\n";
    CHECK_THROWS_WITH(read_whole_arff(""), mentions("ends before @DATA"));
    CHECK_THROWS_WITH(read_whole_arff("@data\n"), mentions("before any @ATTRIBUTE"));
    CHECK_THROWS_WITH(read_whole_arff("@attribute a real\n" + head),
                      mentions(":2: the attribute \"a\" is declared twice"));
    CHECK_THROWS_WITH(read_whole_arff("@attribute c blob\n" + head),
                      mentions(":1: expected the type of \"c\""));
    CHECK_THROWS_WITH(read_whole_arff("@attribute c {x\n" + head), mentions("do not end in }"));
    CHECK_THROWS_WITH(read_whole_arff(head + "1,x\n1\n"), mentions("t.arff:5: expected 2 values"));
    CHECK_THROWS_WITH(read_whole_arff(head + "1,5,x\n"), mentions(":4: expected 2 values"));
    CHECK_THROWS_WITH(read_whole_arff(head + "1.2.3,x\n"), mentions(":4: expected a number"));
    CHECK_THROWS_WITH(read_whole_arff(head + "1,z\n"), mentions(":4: expected one of the choices"));
    CHECK_THROWS_WITH(read_whole_arff(head + "1,'x\n"), mentions("quote"));
    CHECK_THROWS_WITH(read_whole_arff(head + "{0 1}\n"), mentions("sparse"));
}
