#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_SEARCH(, hybrid_search, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::reals);
