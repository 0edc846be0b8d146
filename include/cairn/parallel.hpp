#pragma once

// parallel/mpi.hpp is left out, since it needs MPI.

#include <cairn/parallel/command.hpp>
