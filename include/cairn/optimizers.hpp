#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bayesian_optimization.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/optimizers/direct.hpp>
#include <cairn/optimizers/evolution_strategy.hpp>
#include <cairn/optimizers/frugal.hpp>
#include <cairn/optimizers/gomea.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/optimizers/hybrid_search.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/polynomial_learner.hpp>
#include <cairn/optimizers/pyramid.hpp>
#include <cairn/optimizers/suggest.hpp>
#include <cairn/optimizers/tabu_search.hpp>
