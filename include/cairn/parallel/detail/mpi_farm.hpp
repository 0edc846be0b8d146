#pragma once

#include <cairn/core/bytes.hpp>
#include <cairn/parallel/detail/mpi_link.hpp>
#include <cairn/parallel/remote_error.hpp>

#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn::detail {

/// What the ranks do. All but `work` are called on rank 0, and are told which worker is meant.
struct farm_duties {
    std::function<std::optional<std::string>(int worker)> next; ///< a job, or none until more results are in
    std::function<std::string(const std::string& job)> work;
    std::function<void(int worker, const std::string& result)> done;
    std::function<void(int worker)> failed;
    std::function<std::string()> conclusion; ///< what every rank gets at the end
};

/// Rank 0 hands a job to whichever worker is free. After an exception, on any rank, the jobs that are out are
/// still taken in, and then every rank throws.
class mpi_farm {
public:
    mpi_farm(mpi_link& link, farm_duties duties) : link_{link}, duties_{std::move(duties)} {}

    std::string run() {
        check_thread_may_call_mpi();
        std::string conclusion;
        if (link_.rank() == 0) {
            dispatch();
            if (!fault_) guarded([&] { conclusion = duties_.conclusion(); });
            for (int worker = 1; worker < link_.size(); ++worker)
                link_.send(worker, mpi_tag::stop, to_bytes(fault_));
        } else {
            serve();
        }
        if (own_exception_ && fault_->first == link_.rank()) std::rethrow_exception(own_exception_);
        if (fault_) throw remote_error{fault_->first, fault_->second};
        link_.broadcast(conclusion);
        return conclusion;
    }

private:
    using fault = std::optional<std::pair<int, std::string>>; ///< the first exception's rank and message

    void dispatch() {
        std::vector<int> idle;
        for (int worker = link_.size() - 1; worker > 0; --worker) idle.push_back(worker);
        for (const std::size_t workers = idle.size();;) {
            if (!fault_) guarded([&] { hand_out(idle); });
            if (idle.size() == workers) return;
            const mpi_message answer = link_.receive();
            idle.push_back(answer.rank);
            if (answer.tag == mpi_tag::error && !fault_) fault_.emplace(answer.rank, answer.bytes);
            guarded([&] {
                answer.tag == mpi_tag::error ? duties_.failed(answer.rank)
                                             : duties_.done(answer.rank, answer.bytes);
            });
        }
    }

    void hand_out(std::vector<int>& idle) const {
        for (; !idle.empty(); idle.pop_back()) {
            const std::optional<std::string> job = duties_.next(idle.back());
            if (!job) return;
            link_.send(idle.back(), mpi_tag::work, *job);
        }
    }

    void serve() {
        mpi_message order = link_.receive();
        for (; order.tag == mpi_tag::work; order = link_.receive()) {
            guarded([&] { link_.send(0, mpi_tag::result, duties_.work(order.bytes)); });
            if (fault_) link_.send(0, mpi_tag::error, fault_->second);
        }
        fault_ = from_bytes<fault>(order.bytes);
    }

    void guarded(const std::function<void()>& step) {
        try {
            step();
        } catch (const std::exception& error) {
            note(error.what());
        } catch (...) {
            note("an exception of unknown type");
        }
    }

    void note(const std::string& cause) {
        if (fault_) return;
        fault_.emplace(link_.rank(), cause);
        own_exception_ = std::current_exception();
    }

    mpi_link& link_;
    farm_duties duties_;
    fault fault_;
    std::exception_ptr own_exception_;
};

} // namespace cairn::detail
