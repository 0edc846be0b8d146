#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(, cairn::integers);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::integers);
