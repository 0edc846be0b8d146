#pragma once

#include <cairn/parallel/detail/mpi_session.hpp>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace cairn::detail {

enum class mpi_tag : int { work, result, error, stop };

struct mpi_message {
    int rank;
    mpi_tag tag;
    std::string bytes;
};

/// Messages between ranks, on a communicator of its own, so that they never meet the program's.
class mpi_link {
public:
    explicit mpi_link(MPI_Comm ranks) {
        mpi_session::of_process().enter(ranks);
        check(MPI_Comm_dup(ranks, &ranks_), "MPI_Comm_dup");
        check(MPI_Comm_rank(ranks_, &rank_), "MPI_Comm_rank");
        check(MPI_Comm_size(ranks_, &size_), "MPI_Comm_size");
    }

    mpi_link(const mpi_link&) = delete;
    mpi_link& operator=(const mpi_link&) = delete;

    ~mpi_link() {
        if (abandoned_ || mpi_has_ended()) return;
        MPI_Comm_free(&ranks_);
        mpi_session::of_process().leave();
    }

    /// Leaves MPI unfinished, so that the launcher ends the other ranks when this one exits.
    void abandon() { abandoned_ = true; }

    int rank() const { return rank_; }
    int size() const { return size_; }

    void send(int to, mpi_tag tag, const std::string& bytes) {
        if (bytes.size() > INT_MAX) throw std::length_error{"a message between ranks must be under 2 GB"};
        check(MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, to, static_cast<int>(tag),
                       ranks_),
              "MPI_Send");
    }

    mpi_message receive() {
        MPI_Status status;
        nap_until([&] {
            int arrived = 0;
            // The first probe may only fetch the message that the second reports.
            for (int probe = 0; probe < 2 && arrived == 0; ++probe)
                check(MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, ranks_, &arrived, &status), "MPI_Iprobe");
            return arrived != 0;
        });
        int length = 0;
        check(MPI_Get_count(&status, MPI_BYTE, &length), "MPI_Get_count");
        mpi_message message{status.MPI_SOURCE, mpi_tag{status.MPI_TAG}, std::string(length, '\0')};
        check(MPI_Recv(message.bytes.data(), length, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, ranks_,
                       MPI_STATUS_IGNORE),
              "MPI_Recv");
        return message;
    }

    /// Gives every rank the bytes of rank 0.
    void broadcast(std::string& bytes) {
        std::uint64_t length = bytes.size();
        check(MPI_Bcast(&length, 1, MPI_UINT64_T, 0, ranks_), "MPI_Bcast");
        bytes.resize(length);
        for (std::uint64_t sent = 0; sent < length; sent += INT_MAX)
            check(MPI_Bcast(&bytes[sent], static_cast<int>(std::min<std::uint64_t>(length - sent, INT_MAX)),
                            MPI_BYTE, 0, ranks_),
                  "MPI_Bcast");
    }

private:
    /// After a failed call, another rank may be waiting for a message that never comes.
    void check(int code, const char* call) {
        if (code != MPI_SUCCESS) abandon();
        check_mpi(code, call);
    }

    MPI_Comm ranks_ = MPI_COMM_NULL;
    int rank_ = 0;
    int size_ = 1;
    bool abandoned_ = false;
};

} // namespace cairn::detail
