#pragma once

#include <cairn/io/json_fields.hpp>
#include <cairn/io/text_reader.hpp>
#include <cairn/io/write_file.hpp>
#include <cairn/recommend/recommender.hpp>
#include <cairn/recommend/scenario_recommender.hpp>

#include <boost/crc.hpp>

namespace cairn {

inline constexpr int recommender_format_version = 1;

namespace detail {

inline constexpr const char* recommender_format = "cairn recommender";

/// Of the content as it is written, so that spacing and the order of keys do not matter.
inline std::uint32_t checksum_of(const nlohmann::json& content) {
    const std::string text = content.dump();
    boost::crc_32_type checksum;
    checksum.process_bytes(text.data(), text.size());
    return checksum.checksum();
}

/// "cairn::pairwise_ranker<cairn::forest_model>" becomes "pairwise_ranker<forest_model>".
template <class Ranker>
std::string ranker_name() {
    std::string name;
    for (const char letter : type_name<Ranker>()) {
        if (letter == ':')
            name.erase(name.find_last_of("<,") + 1);
        else if (letter != ' ')
            name += letter;
    }
    return name;
}

inline std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + excerpt(name);
    return text.empty() ? "none" : text;
}

template <class Ranker, class Trained>
void save_trained(const std::filesystem::path& file, const Trained& trained, const char* source,
                  const std::vector<std::string>& kinds) {
    const nlohmann::json content{{"trained_on", source},
                                 {"ranker", ranker_name<Ranker>()},
                                 {"kinds", kinds},
                                 {"trained", json_writer::write(trained)}};
    try {
        const nlohmann::json whole{{"format", recommender_format},
                                   {"version", recommender_format_version},
                                   {"checksum", checksum_of(content)},
                                   {"content", content}};
        write_file(file, whole.dump() + '\n');
    } catch (const nlohmann::json::type_error&) {
        throw setting_error{"names must be UTF-8 to be saved"};
    }
}

inline nlohmann::json read_content(const std::string& file) {
    constexpr int deepest = 1000;
    const auto shallow = [&](int depth, auto /*event*/, auto& /*value*/) {
        if (depth > deepest) throw input_error{file, "nested deeper than the limit of 1000"};
        return true;
    };
    auto whole = nlohmann::json::parse(text_reader::open(file).text(), shallow);
    if (!whole.is_object() || !whole.contains("format") || whole["format"] != recommender_format)
        throw input_error{file, "not a saved recommender"};
    if (const auto version = whole.at("version").get<std::int64_t>(); version != recommender_format_version)
        throw input_error{file, "saved in format version " + std::to_string(version) +
                                    ", but this cairn reads version " +
                                    std::to_string(recommender_format_version)};
    if (whole.at("checksum") != checksum_of(whole.at("content")))
        throw input_error{file, "damaged: the checksum does not match"};
    return std::move(whole.at("content"));
}

inline void expect_same(const std::string& file, const std::string& what,
                        const std::vector<std::string>& stored, const std::vector<std::string>& given) {
    if (stored != given)
        throw input_error{file, "trained with " + what + ' ' + listed(stored) + ", not " + listed(given)};
}

template <class Ranker, class Trained>
Trained load_trained(const std::string& file, const std::string& source, std::vector<std::string>& kinds) {
    try {
        const nlohmann::json content = read_content(file);
        expect_same(file, "runs from", {content.at("trained_on").get<std::string>()}, {source});
        expect_same(file, "the ranker", {content.at("ranker").get<std::string>()}, {ranker_name<Ranker>()});
        content.at("kinds").get_to(kinds);
        Trained trained;
        json_reader::read(content.at("trained"), trained);
        return trained;
    } catch (const nlohmann::json::exception& error) {
        const std::string cause = error.what();
        throw input_error{file,
                          "damaged, or not a saved recommender:" + cause.substr(cause.find(']') + 1, 120)};
    } catch (const std::logic_error& error) {
        throw input_error{file, std::string{"damaged: "} + error.what()};
    }
}

} // namespace detail

template <class Ranker>
concept savable_ranker = ranker<Ranker> && savable<Ranker>;

/// Writes a recommender as JSON. The file is replaced whole or not at all.
template <any_portfolio Portfolio, savable_ranker Ranker>
void save_recommender(const std::filesystem::path& file, const recommender<Portfolio, Ranker>& chooser) {
    detail::save_trained<Ranker>(file, chooser.trained(), "landmarks", chooser.members().kinds());
}

template <savable_ranker Ranker>
void save_recommender(const std::filesystem::path& file, const scenario_recommender<Ranker>& chooser) {
    detail::save_trained<Ranker>(file, chooser, "a scenario", {});
}

/// Reads a recommender. Code cannot be saved, so the portfolio, the kind of selector or learner, and the
/// user's own features are given again, and must be those of training.
template <any_portfolio Portfolio, selection_method Method = default_selector>
    requires savable_ranker<ranker_for<Method>>
recommender<Portfolio, ranker_for<Method>> load_recommender(const std::filesystem::path& file,
                                                            Portfolio members, const Method& /*method*/ = {},
                                                            std::vector<custom_feature> own = {}) {
    using ranker_type = ranker_for<Method>;
    std::vector<std::string> kinds;
    auto trained = detail::load_trained<ranker_type, landmark_advisor<ranker_type>>(file, "landmarks", kinds);
    detail::expect_same(file, "the portfolio", trained.optimizers, members.names());
    detail::expect_same(file, "a portfolio of the types", kinds, members.kinds());
    const auto common = landmark_feature_names(members.names());
    const auto own_among = [&](std::vector<std::string> names) {
        names.erase(names.begin(), std::ranges::mismatch(names, common).in1);
        return names;
    };
    detail::expect_same(file, "the user's features", own_among(trained.feature_names),
                        own_among(landmark_feature_names(members.names(), own)));
    return {std::move(members), std::move(trained), std::move(own)};
}

/// Reads a recommender that was trained on a scenario.
template <selection_method Method = default_selector>
    requires savable_ranker<ranker_for<Method>>
scenario_recommender<ranker_for<Method>> load_scenario_recommender(const std::filesystem::path& file,
                                                                   const Method& /*method*/ = {}) {
    using ranker_type = ranker_for<Method>;
    std::vector<std::string> kinds;
    return detail::load_trained<ranker_type, scenario_recommender<ranker_type>>(file, "a scenario", kinds);
}

} // namespace cairn
