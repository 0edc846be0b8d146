// The journal, threads and the learning that every encoding shares.
#ifndef CAIRN_SEPARATE_COMPILATION
#error "The files in cairn/compiled need -DCAIRN_SEPARATE_COMPILATION, as do all that are linked with them."
#endif

#include <cairn/core/detail/journal.ipp>
#include <cairn/core/detail/journal_frames.ipp>
#include <cairn/core/detail/resumption.ipp>
#include <cairn/core/detail/threads.ipp>
#include <cairn/models/detail/gaussian_process/fitting.ipp>
#include <cairn/models/detail/network/learning.ipp>
#include <cairn/models/detail/polynomial/elimination.ipp>
#include <cairn/models/detail/polynomial/priced_rows.ipp>
#include <cairn/optimizers/detail/annealing/move_forecast.ipp>
#include <cairn/optimizers/detail/bayesian_optimization/key_proposer.ipp>
#include <cairn/optimizers/detail/hybrid_search/local_program.ipp>
#include <cairn/optimizers/detail/hybrid_search/quadratic_program.ipp>
