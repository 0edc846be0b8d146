#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/models/model.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// Draws each part of a solution from a distribution of its own.
template <solution Solution, std::copyable... Distributions>
struct product_distribution {
    std::tuple<Distributions...> parts;

    std::vector<Solution> sample(std::size_t count, random_engine& random,
                                 const stop_check& stop = {}) const {
        std::vector<Solution> drawn(count);
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (fill<Index>(drawn, random, stop), ...);
        }(std::index_sequence_for<Distributions...>{});
        return drawn;
    }

private:
    template <std::size_t Index>
    void fill(std::vector<Solution>& drawn, random_engine& random, const stop_check& stop) const {
        auto pieces = detail::sample_from(std::get<Index>(parts), drawn.size(), random, stop);
        for (std::size_t member = 0; member < drawn.size(); ++member)
            std::get<Index>(drawn[member]) = std::move(pieces[member]);
    }
};

/// A `product`, or an encoding derived from one, with this many parts.
template <class Space, std::size_t Count>
concept product_of = encoding<Space> && requires(const Space& space) {
    requires std::tuple_size_v<std::remove_cvref_t<decltype(space.parts())>> == Count;
};

/// One model for each part of a product, in the same order. It takes the parts to be independent.
template <part... Models>
class product_model {
public:
    product_model() = default;
    explicit product_model(Models... models) : models_{std::move(models)...} {}

    const std::tuple<Models...>& settings() const { return models_; }

    template <product_of<sizeof...(Models)> Space>
    void check(const Space& space) const {
        space.each([&](const auto& piece, auto index) { check_settings(std::get<index>(models_), piece); });
    }

    template <product_of<sizeof...(Models)> Space>
    auto learn(const Space& space, std::span<const solution_of<Space>> selected, random_engine& random,
               const stop_check& stop = {}) {
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            product_distribution<solution_of<Space>,
                                 decltype(learn_part<Index>(space, selected, random, stop))...>
                learned{{learn_part<Index>(space, selected, random, stop)...}}; // braces fix the order
            return learned;
        }(std::index_sequence_for<Models...>{});
    }

    friend std::string stored_name(std::type_identity<product_model> /*type*/) {
        return detail::composite_name<Models...>("product_model");
    }

private:
    template <std::size_t Index, class Space>
    auto learn_part(const Space& space, std::span<const solution_of<Space>> selected, random_engine& random,
                    const stop_check& stop) {
        const auto& piece = std::get<Index>(space.parts());
        std::vector<typename std::remove_cvref_t<decltype(piece)>::solution> pieces;
        pieces.reserve(selected.size());
        for (const auto& x : selected) pieces.push_back(std::get<Index>(x));
        return detail::learn_from(std::get<Index>(models_), piece, std::span{std::as_const(pieces)}, random,
                                  stop);
    }

    std::tuple<Models...> models_;
};

} // namespace cairn
