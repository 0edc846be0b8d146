#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::bits);
CAIRN_DETAIL_INSTANTIATE_FRUGAL(, cairn::bits);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::bits);
