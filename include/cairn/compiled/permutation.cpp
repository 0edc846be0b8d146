#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::permutation);
CAIRN_DETAIL_INSTANTIATE_ANNEALING(, cairn::permutation);
CAIRN_DETAIL_INSTANTIATE_ORDERS(, cairn::permutation);
