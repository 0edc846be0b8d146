#include "support/catch.hpp"

#include <cairn/core/bytes.hpp>
#include <cairn/core/detail/hash.hpp>
#include <cairn/core/detail/replay.hpp>
#include <cairn/encodings/parameters.hpp>
#include <cairn/encodings/solution_text.hpp>

#include <cmath>
#include <set>
#include <string>
#include <vector>

namespace named {

using cairn::configuration;
using cairn::parameter;
using cairn::parameters;
using cairn::solution_text;
using cairn::value_of;

static_assert(cairn::keyed_encoding<parameters> && cairn::numeric_encoding<parameters> &&
              cairn::encoding_with_moves<parameters> && cairn::storable<configuration>);

/// A child comes before its parent, and one has an inactive parent under `!=`.
parameters small() {
    return parameters{
        {parameter::levels("size", {"S", "M", "L"}).when(value_of("depth") != 2),
         parameter::choice("kind", {"a", "b", "c"}),
         parameter::integer("depth", 1, 3).when(value_of("kind").in({"a", "b"})),
         parameter::choice("fast", {false, true})
             .when(value_of("kind") == "c" || (value_of("size") > "S" && value_of("depth") < 3))},
        {value_of("kind") == "b" && value_of("depth") >= 3,
         value_of("size") == "L" && value_of("fast") == true}};
}

std::set<std::string> all_of_small() {
    std::set<std::string> all{"kind=c fast=false", "kind=c fast=true"};
    for (const std::string kind : {"a", "b"})
        all.insert({"kind=" + kind + " depth=2", "size=S kind=" + kind + " depth=1",
                    "size=M kind=" + kind + " depth=1 fast=false",
                    "size=M kind=" + kind + " depth=1 fast=true",
                    "size=L kind=" + kind + " depth=1 fast=false"});
    all.insert({"size=S kind=a depth=3", "size=M kind=a depth=3", "size=L kind=a depth=3"});
    return all;
}

parameters mixed() {
    return parameters{
        {parameter::choice("flag", {"-O2", "Fast", 1, 2.5, true, nullptr, ""}),
         parameter::real("rate", 1e-6, 10).on_log_scale(),
         parameter::real("share", -0.3, 0.7).in_steps(0.1).when(value_of("rate") < 0.01),
         parameter::integer("width", 1, 1e12).on_log_scale(),
         parameter::integer("batch", 16, 100).in_steps(16).on_log_scale(), parameter::real("low", 0, 1),
         parameter::real("high", 0, 1), parameter::constant("version", 3)},
        {value_of("low") > value_of("high"), value_of("flag") == true && value_of("batch") > 40}};
}

/// Of `count` parameters like this one, each must be above the one before.
parameters ascending(parameter each, int count) {
    std::vector<parameter> all;
    std::vector<cairn::condition> forbidden;
    for (int index = 0; index < count; ++index) {
        each.name = std::to_string(index);
        if (index > 0) forbidden.push_back(value_of(all.back().name) >= value_of(each.name));
        all.push_back(each);
    }
    return parameters(all, forbidden);
}

configuration stored(const configuration& x) { return cairn::from_bytes<configuration>(cairn::to_bytes(x)); }

std::uint64_t hash_of(const configuration& x) {
    cairn::detail::hasher hash;
    hash(x);
    return hash.hash();
}

/// What each way of making a solution gives in so many rounds.
std::vector<std::vector<configuration>> reached_in(const parameters& space, int rounds) {
    cairn::random_engine random{5};
    std::vector<std::vector<configuration>> reached(5);
    std::vector<configuration> walkers(5, stored(space.defaults()));
    std::vector<double> keys(space.size());
    const auto axes = space.axes();
    for (int round = 0; round < rounds; ++round) {
        walkers[0] = space.random(random);
        space.perturb(walkers[1], random.below(space.size()), random);
        space.move(random.below(space.move_kinds().size()), walkers[2], stored(walkers[0]), random);
        for (double& key : keys) key = random.chance(0.1) ? 1.0 * random.between(0, 1) : random.uniform();
        space.from_keys(keys, walkers[3]);
        const auto& axis = axes[random.below(axes.size())];
        walkers[4] = walkers[0];
        space.set_coordinate(walkers[4], axis.variable, axis.low + (3 * random.uniform() - 1) * axis.width());
        for (std::size_t way = 0; way < walkers.size(); ++way) reached[way].push_back(walkers[way]);
    }
    return reached;
}

std::set<std::string> texts_of(const std::vector<configuration>& all) {
    std::set<std::string> texts;
    for (const configuration& x : all) texts.insert(solution_text(x));
    return texts;
}

TEST_CASE("every way to make a configuration reaches all that are allowed, and no other") {
    for (const auto& reached : reached_in(small(), 600)) CHECK(texts_of(reached) == all_of_small());
}

TEST_CASE("a configuration survives keys, text and storage") {
    for (const parameters& space : {small(), mixed()})
        for (const auto& reached : reached_in(space, 60))
            for (const configuration& x : reached) {
                const configuration copy = stored(x);
                REQUIRE(space.fault_of(copy).empty());
                REQUIRE((copy == x && hash_of(copy) == hash_of(x) && space.distance(copy, x) == 0));
                std::vector<std::pair<std::string, std::string>> row(x.size());
                for (std::size_t at = 0; at < x.size(); ++at) row[at] = {space.name(at), x.text(at)};
                REQUIRE(space.parse(row) == x);
                std::vector<double> keys(space.size());
                space.to_keys(copy, keys);
                configuration same = copy, other = space.defaults();
                space.from_keys(keys, same);
                REQUIRE(same == x);
                space.from_keys(keys, other);
                REQUIRE(space.distance(other, x) < 1e-14);
            }
}

TEST_CASE("a configuration is stored in a form that never changes") {
    const parameters space{parameter::choice("k", {"ab"}), parameter::integer("n", 2, 2),
                           parameter::real("r", 0, 1).when(value_of("k") != "ab")};
    const std::uint8_t version = 1, text = 4, integer = 2;
    const std::string bytes =
        cairn::to_bytes(version, std::uint64_t{3}, std::string{"k"}, true, text, std::string{"ab"},
                        std::string{"n"}, true, integer, 2.0, std::string{"r"}, false);
    CHECK(cairn::to_bytes(space.defaults()) == bytes);
    CHECK(solution_text(cairn::from_bytes<configuration>(bytes)) == "k=ab n=2");
    CHECK_THROWS_AS(cairn::from_bytes<configuration>('\2' + bytes.substr(1)), std::out_of_range);
    CHECK_THROWS_AS(cairn::from_bytes<configuration>(bytes.substr(0, 30)), std::out_of_range);
}

TEST_CASE("the draws by which a journal knows its space never change") {
    const parameters space{{parameter::choice("k", {"a", "b", "c"}).weighted({1, 2, 3}),
                            parameter::integer("n", 1, 64).on_log_scale().when(value_of("k") != "a"),
                            parameter::real("r", 0, 1).in_steps(0.25), parameter::real("s", -1, 1)},
                           {value_of("k") == "b" && value_of("r") < 0.5}};
    CHECK(cairn::detail::fingerprint(space) == 0xca28cfb4f2e969f7);
}

TEST_CASE("steps are exact decimals, and keys follow the scale") {
    const parameters tenths{parameter::real("a", -0.2, 0.45).in_steps(0.1)};
    CHECK(texts_of(reached_in(tenths, 60)[0]) ==
          std::set<std::string>{"a=-0.2", "a=-0.1", "a=0", "a=0.1", "a=0.2", "a=0.3", "a=0.4"});
    const parameters space = mixed();
    configuration x = space.defaults();
    space.from_keys(std::vector{0.0, 3.0 / 7, 0.99, 0.5, 1.0, 0.25, 0.75, 0.5}, x);
    CHECK(x.real("rate") == Approx(1e-3));
    CHECK(x.real("share") == 0.7);
    CHECK(x.integer("width") == 707107);
    CHECK(x.integer("batch") == 96);
    std::vector<std::int64_t> cells;
    for (const cairn::key_scale& scale : space.key_scales()) cells.push_back(scale.cells);
    CHECK(cells == std::vector<std::int64_t>{7, 0, 11, 0, 0, 0, 0, 1});
    CHECK((!space.key_scales()[0].ordered && small().key_scales()[0].ordered));
    space.set_coordinate(x, 5, 0.9);
    CHECK(x.real("low") == Approx(0.75));
    CHECK(x.real("low") <= x.real("high"));
}

TEST_CASE("draws follow the weights of a choice") {
    const parameters space{parameter::choice("a", {0, 1, 2}).weighted({3, 1, 0})};
    cairn::random_engine random;
    double sum = 0;
    for (int draw = 0; draw < 2000; ++draw) sum += space.random(random).real("a");
    CHECK(sum / 2000 == Approx(0.25).margin(0.03));
}

TEST_CASE("a space that is nearly all forbidden works, and one that is wholly so is refused") {
    CHECK(solution_text(ascending(parameter::integer("", 0, 7), 8).defaults()) ==
          "0=0 1=1 2=2 3=3 4=4 5=5 6=6 7=7");
    const auto reached = reached_in(ascending(parameter::real("", 0, 1), 12), 30);
    for (const auto& way : reached) {
        CHECK(texts_of(way).size() > 10);
        for (const configuration& x : way)
            for (std::size_t at = 1; at < x.size(); ++at)
                REQUIRE(x.value(at - 1).number() < x.value(at).number());
    }
    const parameters point{{parameter::real("a", 0, 1)}, {value_of("a") != 0.123}};
    CHECK(texts_of(reached_in(point, 5)[0]) == std::set<std::string>{"a=0.123"});
    CHECK_THROWS_WITH(ascending(parameter::integer("", 0, 1), 3),
                      mentions("every configuration that was tried is forbidden"));
}

TEST_CASE("a configuration is read by name, and refuses what it does not have") {
    const configuration x = small().configure({{"kind", "a"}, {"depth", 1}, {"size", "M"}, {"fast", true}});
    CHECK((x.label("kind") == "a" && x.integer("depth") == 1 && x.real("depth") == 1 && x.boolean("fast")));
    CHECK(x.value("size") == "M");
    CHECK_THROWS_WITH(x.real("dept"), "there is no parameter \"dept\"");
    CHECK_THROWS_WITH(x.real("kind"), "\"kind\" is \"a\": read it with label(), not real()");
    const configuration y = small().configure({{"kind", "c"}, {"depth", 1}, {"fast", true}});
    CHECK(y == small().configure({{"kind", "c"}, {"depth", 3}, {"size", "L"}, {"fast", true}}));
    CHECK((!y.is_active("depth") && y.text("depth").empty() && y != x && hash_of(y) != hash_of(x)));
    CHECK_THROWS_WITH(y.integer("depth"), mentions("\"depth\" is inactive in kind=c fast=true"));
    CHECK_THROWS_WITH(configuration{}.real("a"), mentions("no parameter"));
}

TEST_CASE("a configuration of another space is taken by its values") {
    const parameters wide{parameter::choice("a", {"z", "y", "x"}), parameter::integer("n", 0, 9)};
    const parameters narrow{{parameter::choice("a", {"x", "y"}), parameter::integer("n", 0, 5)},
                            {value_of("a") == "y" && value_of("n") == 0}};
    configuration x = wide.configure({{"a", "x"}, {"n", 5}});
    narrow.set_coordinate(x, 1, 4);
    CHECK(solution_text(x) == "a=x n=4");
    CHECK_THAT(narrow.fault_of(wide.configure({{"a", "z"}, {"n", 5}})), mentions("\"a\" cannot be \"z\""));
    CHECK_THAT(narrow.fault_of(wide.configure({{"a", "y"}, {"n", 0}})), mentions("is forbidden"));
    CHECK_FALSE((narrow.contains(small().defaults()) || narrow.contains({})));
}

TEST_CASE("text is read as people and spreadsheets write it") {
    const auto read = [](const parameter& declared, const std::string& text) {
        return parameters{declared}.parse({{"a", text}}).text("a");
    };
    const auto labels = parameter::choice("a", {"-O2", "Fast", "up", "UP", 1, 2.5, true, nullptr});
    for (const auto& [text, meant] : std::vector<std::pair<std::string, std::string>>{{"'-O2", "-O2"},
                                                                                      {" fast ", "Fast"},
                                                                                      {"UP ", "UP"},
                                                                                      {"2.50", "2.5"},
                                                                                      {"1", "1"},
                                                                                      {"TRUE", "true"},
                                                                                      {"None", "null"}})
        CHECK(read(labels, text) == meant);
    CHECK(read(parameter::levels("a", {1, 2}), "1.0") == "1");
    CHECK_THROWS_WITH(read(labels, "Up"), mentions("\"a\" cannot be \"Up\": it takes \"-O2\", \"Fast\""));
    const auto tenths = parameter::real("a", 0, 1).in_steps(0.1);
    CHECK(read(tenths, "0.30000000000000004") == "0.3");
    CHECK_THROWS_WITH(read(tenths, "0.35"), mentions("numbers from 0 to 1 in steps of 0.1"));
    CHECK_THROWS_WITH(read(tenths, "1.1"), mentions("cannot be \"1.1\""));
    CHECK_THROWS_WITH(read(tenths, " "), "\"a\" needs a value");
    CHECK_THROWS_WITH(read(parameter::integer("a", 1, 9), "2.5"), mentions("whole numbers from 1 to 9"));
    CHECK_NOTHROW(small().parse({{"kind", "a"}, {"depth", "2"}, {"size", "n/a"}}));
    CHECK_THROWS_WITH(small().parse({{"kinds", "a"}}), "there is no parameter \"kinds\"");
    CHECK_THROWS_WITH(small().parse({{"kind", "a"}, {"kind", "b"}}), "\"kind\" is given twice");
    CHECK_THROWS_WITH(small().parse({{"kind", "b"}, {"depth", "3"}, {"size", "S"}}),
                      "\"kind\" = \"b\" with \"depth\" = 3 is forbidden");
}

TEST_CASE("a declaration that makes no sense is refused by name") {
    const auto a = parameter::real("a", 0, 1);
    const std::vector<std::pair<parameter, std::string>> faults{
        {a.on_log_scale(), "a logarithmic range must lie above 0"},
        {parameter::real("a", 2, 1), "lower bound"},
        {parameter::real("a", 0, NAN), "finite"},
        {parameter::integer("a", 0, 2.5), "whole numbers"},
        {parameter::integer("a", 0, 1e15), "10^13 steps"},
        {a.in_steps(0), "step must be"},
        {a.in_steps(2), "step is longer"},
        {a.by_default(3), "the default of \"a\" cannot be 3"},
        {parameter::choice("a", {}), "at least one label"},
        {parameter::choice("a", {1, 1.0}), "two labels"},
        {parameter::choice("a", {true, "true"}), "two labels"},
        {parameter::choice("a", {1, 2}).weighted({1}), "one weight for each label"},
        {a.when(value_of("a") > 0), "cycle: \"a\" depends on \"a\""}};
    for (const auto& [declared, cause] : faults)
        CHECK_THROWS_WITH(parameters{declared}, mentions("\"a\"") && mentions(cause));
    const auto b = parameter::choice("b", {"x", "y"});
    CHECK_THROWS_WITH(parameters(std::vector{a, a}), "\"a\" is the name of two parameters");
    CHECK_THROWS_WITH(parameters({a, b}, {value_of("b") < "y"}), mentions("\"b\" is a choice"));
    CHECK_THROWS_WITH(parameters({a, b}, {value_of("a") < value_of("b")}), mentions("both are numbers"));
    CHECK_THROWS_WITH(parameters({a, b.by_default("y")}, {value_of("b") == "y"}),
                      mentions("defaults are forbidden"));
}

} // namespace named
