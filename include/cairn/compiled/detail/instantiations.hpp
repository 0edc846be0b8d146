#pragma once

#include <cairn/core/detail/workers.hpp>
#include <cairn/encodings.hpp>
#include <cairn/optimizers/default_optimizer.hpp>

// What is compiled once for an encoding. With `extern` in front these declare it, and with nothing they
// define it.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a keyword and a type
#define CAIRN_DETAIL_INSTANTIATE_LOOP(linkage, Space)                                                        \
    linkage template class cairn::detail::run_loop<Space>;                                                   \
    linkage template class cairn::detail::workers<Space>
#define CAIRN_DETAIL_INSTANTIATE_FRUGAL(linkage, Space)                                                      \
    linkage template cairn::task<> cairn::detail::search_discrete(                                           \
        context<Space>&, learned_function&, std::size_t, const choice_rules&, recommendation&)
#define CAIRN_DETAIL_INSTANTIATE_ANNEALING(linkage, Space)                                                   \
    linkage template cairn::task<> cairn::annealing::search(context<Space>&) const
#define CAIRN_DETAIL_INSTANTIATE_NUMBERS(linkage, Space)                                                     \
    linkage template cairn::task<> cairn::detail::search_numbers(context<Space>&, const choice_rules&,       \
                                                                 recommendation&)
#define CAIRN_DETAIL_INSTANTIATE_ORDERS(linkage, Space)                                                      \
    linkage template cairn::task<> cairn::detail::search_orders(context<Space>&, acceptance_range,           \
                                                                const choice_rules&, recommendation&)
#define CAIRN_DETAIL_INSTANTIATE_OPENING(linkage, Space)                                                     \
    linkage template cairn::task<> cairn::detail::open_with_surrogate(context<Space>&, recommendation&)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef CAIRN_SEPARATE_COMPILATION
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::bits);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::categories);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::permutation);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::parameters);
CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::subset);
CAIRN_DETAIL_INSTANTIATE_FRUGAL(extern, cairn::bits);
CAIRN_DETAIL_INSTANTIATE_FRUGAL(extern, cairn::categories);
CAIRN_DETAIL_INSTANTIATE_ANNEALING(extern, cairn::permutation);
CAIRN_DETAIL_INSTANTIATE_ANNEALING(extern, cairn::subset);
CAIRN_DETAIL_INSTANTIATE_ORDERS(extern, cairn::permutation);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(extern, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(extern, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(extern, cairn::parameters);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::bits);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::categories);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::parameters);
CAIRN_DETAIL_INSTANTIATE_OPENING(extern, cairn::subset);
#endif
