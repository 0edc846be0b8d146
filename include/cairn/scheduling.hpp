#pragma once

// Multi-mode resource-constrained project scheduling. Files and charts are in io/.
#include <cairn/scheduling/generator.hpp>
#include <cairn/scheduling/solve.hpp>
