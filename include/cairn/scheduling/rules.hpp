#pragma once

#include <string>

namespace cairn::scheduling {

enum class rule {
    every_job,
    known_mode,
    start_time,
    precedence,
    capacity,
    budget,
    makespan,
    lag,
    release,
    deadline,
    fixed_start,
    fixed_mode
};

struct broken_rule {
    rule which = rule::every_job;
    std::string message{};
};

} // namespace cairn::scheduling
