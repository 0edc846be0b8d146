#pragma once

namespace cairn {

/// `cnf` takes weighted files too. `wcnf` is for one that shows it neither by a header, a hard clause nor its
/// name.
enum class binary_format { cnf, ising, nk, maxcut, wcnf };

} // namespace cairn
