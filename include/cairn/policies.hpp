#pragma once

#include <cairn/policies/acquisition.hpp>
#include <cairn/policies/by_dominance.hpp>
#include <cairn/policies/climbers.hpp>
#include <cairn/policies/mutation.hpp>
#include <cairn/policies/optimal_mixing.hpp>
#include <cairn/policies/replacement.hpp>
#include <cairn/policies/restricted_mixing.hpp>
#include <cairn/policies/selection.hpp>
