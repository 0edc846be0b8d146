#pragma once

#include <cairn/parallel/detail/mpi_calls.hpp>

#include <atomic>

namespace cairn::detail {

/// MPI can be started only once in a process. So if the program has not started it, this does, and finishes
/// it when the process exits.
class mpi_session {
public:
    static mpi_session& of_process() {
        static mpi_session only;
        return only;
    }

    mpi_session(const mpi_session&) = delete;
    mpi_session& operator=(const mpi_session&) = delete;

    /// Finishing waits for all ranks. If some are not about to, this one just exits, and the launcher ends
    /// the job.
    ~mpi_session() {
        if (world_ == MPI_COMM_NULL || links_ > 0 || mpi_has_ended()) return;
        if (all_ranks_agree(false)) MPI_Finalize();
    }

    void enter(MPI_Comm ranks) {
        check_thread_may_call_mpi();
        ++links_;
        if (world_ != MPI_COMM_NULL && ranks == MPI_COMM_WORLD && !all_ranks_agree(true))
            throw mpi_error{"mpi_ranks needs every rank, and another one has left the program"};
    }

    /// Not called by a link that may have left other ranks waiting.
    void leave() { --links_; }

private:
    mpi_session() {
        int started = 0;
        MPI_Initialized(&started);
        if (started != 0) return;
        int provided = 0;
        check_mpi(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided), "MPI_Init_thread");
        check_mpi(MPI_Comm_dup(MPI_COMM_WORLD, &world_), "MPI_Comm_dup");
    }

    /// Whether all go on, or else all exit.
    bool all_ranks_agree(bool going_on) const {
        const int own = going_on ? 1 : 2;
        int all = 0;
        MPI_Request request = MPI_REQUEST_NULL;
        int code = MPI_Iallreduce(&own, &all, 1, MPI_INT, MPI_BOR, world_, &request);
        nap_until([&] {
            int done = 0;
            if (code == MPI_SUCCESS) code = MPI_Test(&request, &done, MPI_STATUS_IGNORE);
            return code != MPI_SUCCESS || done != 0;
        });
        return code == MPI_SUCCESS && all == own;
    }

    MPI_Comm world_ = MPI_COMM_NULL; ///< only if MPI was started here
    std::atomic<int> links_ = 0;
};

} // namespace cairn::detail
