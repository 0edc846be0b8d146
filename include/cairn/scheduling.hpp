#pragma once

// Multi-mode resource-constrained project scheduling. Files and charts are in io/.
#include <cairn/scheduling/floats.hpp>
#include <cairn/scheduling/generator.hpp>
#include <cairn/scheduling/job_days.hpp>
#include <cairn/scheduling/replan.hpp>
#include <cairn/scheduling/solve.hpp>
#include <cairn/scheduling/solve_trade_off.hpp>
