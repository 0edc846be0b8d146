#pragma once

#include <cairn/core/outcome.hpp>

#include <concepts>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>

namespace cairn::detail {

/// What an outcome took. A candidate takes several calls if it is tried again, or scored by a mean.
struct receipt {
    double clock = 0; ///< the run's time when it was finished
    std::int64_t calls = 1;
};

/// Whoever waits for the outcome of a proposal.
template <solution Solution>
struct listener {
    virtual void hear(const outcome<Solution>& result, const score& quality, receipt paid) = 0;

protected:
    ~listener() = default;
};

template <cairn::solution Solution>
struct proposal {
    const Solution* solution;
    cairn::cutoff cutoff;
    listener<Solution>* waiting;
};

/// First in and first out: some items are out for evaluation, and the rest wait.
template <class Item>
class dispatch_queue {
public:
    void push(const Item& next) { queue_.push_back(next); }
    bool has_waiting() const { return out_ < queue_.size(); }
    bool empty() const { return queue_.empty(); }
    std::size_t out() const { return out_; }
    const Item& next_waiting() const { return queue_[out_]; }
    const Item& send_out() { return queue_[out_++]; }
    void drop_waiting() { queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(out_), queue_.end()); }

    Item take_back() {
        const Item oldest = queue_.front();
        queue_.pop_front();
        --out_;
        return oldest;
    }

private:
    std::deque<Item> queue_;
    std::size_t out_ = 0;
};

template <solution Solution>
using proposal_queue = dispatch_queue<proposal<Solution>>;

/// Suspends a coroutine until `Members`, one individual or a population, has been scored.
template <solution Solution, class Members>
class [[nodiscard]] scoring final : listener<Solution> {
public:
    scoring(proposal_queue<Solution>& queue, Members members, cutoff limit)
        : queue_{&queue}, members_{std::move(members)}, cutoff_{limit} {}

    bool await_ready() { return all().empty(); }
    void await_suspend(std::coroutine_handle<> waiter) {
        waiter_ = waiter;
        for (const individual<Solution>& member : all()) queue_->push({&member.solution, cutoff_, this});
    }
    Members await_resume() { return std::move(members_); }

private:
    std::span<individual<Solution>> all() {
        if constexpr (std::same_as<Members, individual<Solution>>)
            return {&members_, 1};
        else
            return members_;
    }

    void hear(const outcome<Solution>& result, const score& quality, receipt /*paid*/) override {
        individual<Solution>& member = all()[heard_++];
        member.score = quality;
        if (result.improved) member.solution = *result.improved;
        if (heard_ == all().size()) waiter_.resume();
    }

    proposal_queue<Solution>* queue_;
    Members members_;
    cutoff cutoff_;
    std::size_t heard_ = 0;
    std::coroutine_handle<> waiter_;
};

} // namespace cairn::detail
