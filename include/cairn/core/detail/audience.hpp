#pragma once

#include <cairn/core/observer.hpp>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The observers of a run.
template <solution Solution>
class audience {
public:
    /// Keeps a reference to an lvalue, and takes over a temporary.
    template <observer<Solution> Observer>
    void add(Observer&& watcher) {
        struct holder {
            Observer held;
        };
        const auto shared = std::make_shared<holder>(holder{std::forward<Observer>(watcher)});
        watchers_.push_back(
            {[shared](const evaluation_event<Solution>& event) { shared->held.on_evaluation(event); },
             [shared](const generation_event& event) { shared->held.on_generation(event); },
             [shared](const stop_event& event) { shared->held.on_stop(event); }});
    }

    void tell(const evaluation_event<Solution>& event) const { notify(&callbacks::evaluation, event); }
    void tell(const generation_event& event) const { notify(&callbacks::generation, event); }
    void tell(const stop_event& event) const { notify(&callbacks::stop, event); }

    /// The first exception is on its way to the caller, and what is still out must still be recorded.
    void ignore_further_exceptions() { failing_ = true; }

private:
    struct callbacks {
        std::function<void(const evaluation_event<Solution>&)> evaluation;
        std::function<void(const generation_event&)> generation;
        std::function<void(const stop_event&)> stop;
    };

    template <class Event>
    void notify(std::function<void(const Event&)> callbacks::* callback, const Event& event) const {
        for (const callbacks& watcher : watchers_) {
            try {
                (watcher.*callback)(event);
            } catch (...) {
                if (!failing_) throw;
            }
        }
    }

    std::vector<callbacks> watchers_;
    bool failing_ = false;
};

} // namespace cairn::detail
