#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::categories);
CAIRN_DETAIL_INSTANTIATE_FRUGAL(, cairn::categories);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::categories);
