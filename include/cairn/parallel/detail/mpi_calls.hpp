#pragma once

#include <cairn/parallel/mpi_error.hpp>

// MPI's old C++ bindings are not used, and raise warnings.
#ifndef OMPI_SKIP_MPICXX
#define OMPI_SKIP_MPICXX
#endif
#ifndef MPICH_SKIP_MPICXX
#define MPICH_SKIP_MPICXX
#endif
#include <mpi.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <concepts>
#include <string>
#include <thread>

namespace cairn::detail {

/// MPI returns its errors where the program has asked for that, with MPI_ERRORS_RETURN.
inline void check_mpi(int code, const char* call) {
    if (code == MPI_SUCCESS) return;
    std::array<char, MPI_MAX_ERROR_STRING> text{};
    int length = 0;
    MPI_Error_string(code, text.data(), &length);
    throw mpi_error{std::string{call} + " failed: " + text.data()};
}

inline bool mpi_has_ended() {
    int ended = 0;
    MPI_Finalized(&ended);
    return ended != 0;
}

inline int mpi_thread_level() {
    int level = MPI_THREAD_SINGLE;
    check_mpi(MPI_Query_thread(&level), "MPI_Query_thread");
    return level;
}

inline void check_thread_may_call_mpi() {
    if (mpi_has_ended()) throw mpi_error{"mpi_ranks cannot be used after MPI_Finalize"};
    int is_main = 0;
    check_mpi(MPI_Is_thread_main(&is_main), "MPI_Is_thread_main");
    if (is_main == 0 && mpi_thread_level() < MPI_THREAD_SERIALIZED)
        throw mpi_error{"mpi_ranks must be used on the thread that started MPI, which provides less than "
                        "MPI_THREAD_SERIALIZED"};
}

/// MPI's own wait spins. This one naps for a small share of the time waited, and leaves the core to others.
template <std::predicate Done>
void nap_until(Done done) {
    using namespace std::chrono;
    const auto began = steady_clock::now();
    while (!done()) {
        const nanoseconds waited = steady_clock::now() - began;
        if (waited > 100us) std::this_thread::sleep_for(std::min<nanoseconds>(waited / 64, 2ms));
    }
}

} // namespace cairn::detail
