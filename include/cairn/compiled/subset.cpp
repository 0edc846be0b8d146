#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::subset);
CAIRN_DETAIL_INSTANTIATE_ANNEALING(, cairn::subset);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::subset);
