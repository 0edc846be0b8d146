#pragma once

#include <cairn/problems/blocks.hpp>
#include <cairn/problems/disguised.hpp>
#include <cairn/problems/graphs.hpp>
#include <cairn/problems/hiff.hpp>
#include <cairn/problems/max_sat.hpp>
#include <cairn/problems/nk.hpp>
#include <cairn/problems/polynomials.hpp>
