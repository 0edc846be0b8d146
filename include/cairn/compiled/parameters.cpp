#include <cairn/compiled/detail/instantiations.hpp>
#include <cairn/encodings/detail/parameters/configuration.ipp>
#include <cairn/encodings/detail/parameters/configuring.ipp>
#include <cairn/encodings/detail/parameters/parameter_value.ipp>
#include <cairn/encodings/detail/parameters/searching.ipp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::parameters);
CAIRN_DETAIL_INSTANTIATE_NUMBERS(, cairn::parameters);
CAIRN_DETAIL_INSTANTIATE_OPENING(, cairn::parameters);
