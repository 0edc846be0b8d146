#include <cairn/scheduling/detail/bounds/rising_bound.ipp>
#include <cairn/scheduling/detail/decoding/rule_pass.ipp>
#include <cairn/scheduling/detail/decoding/serial_pass.ipp>
#include <cairn/scheduling/detail/exact/exact_search.ipp>
#include <cairn/scheduling/detail/preprocessing/affordable.ipp>
#include <cairn/scheduling/detail/preprocessing/check.ipp>
#include <cairn/scheduling/detail/preprocessing/instance.ipp>
#include <cairn/scheduling/detail/preprocessing/mode_prices.ipp>
#include <cairn/scheduling/detail/rules/conflict.ipp>
#include <cairn/scheduling/detail/rules/lag_network.ipp>
#include <cairn/scheduling/detail/rules/rule_model.ipp>
#include <cairn/scheduling/scheduler.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(, cairn::scheduling::order_and_modes);
template struct cairn::scheduling::scheduler<>;
