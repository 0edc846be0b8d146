#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_SEARCH(, hybrid_search, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::integers);
