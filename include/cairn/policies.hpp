#pragma once

#include <cairn/policies/first_improvement.hpp>
#include <cairn/policies/mutation.hpp>
#include <cairn/policies/replacement.hpp>
#include <cairn/policies/selection.hpp>
#include <cairn/policies/stagnation.hpp>
