#pragma once

#include <cairn/core/stop_check.hpp>

/// Whether `work` looks at its stop check that many times, and is unwound at the last.
template <class Work>
bool stops_at_look(int look, const Work& work) {
    const cairn::stop_check stop{[&look] { return --look == 0; }};
    try {
        work(stop);
    } catch (const cairn::computation_stopped&) {
        return look == 0;
    }
    return false;
}
