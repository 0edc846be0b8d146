#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(, cairn::reals);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::reals);
