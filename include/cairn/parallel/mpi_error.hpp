#pragma once

#include <stdexcept>

namespace cairn {

/// A call of MPI failed, or MPI is in no state to be called. The message names the call or the cause.
struct mpi_error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

} // namespace cairn
