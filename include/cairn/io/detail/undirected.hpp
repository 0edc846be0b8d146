#pragma once

namespace cairn::detail {

/// Variables that interact, as a polynomial's do, have no parent or child among them.
template <class Structure>
concept undirected = requires(const Structure& structure) { structure.interactions(); };

} // namespace cairn::detail
