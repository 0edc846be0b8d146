// Owning the loop: ask for candidates, have them measured anywhere, and tell the values in any order.

#include "support/checked_output.hpp"

#include <cairn/optimize.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/problems/blocks.hpp>

#include <iostream>
#include <vector>

int main() {
    const auto measure = cairn::trap(20);
    cairn::run run{cairn::direction::maximize,
                   cairn::bits(20),
                   cairn::mboa{},
                   {.seed = 1, .max_evaluations = 50'000, .target = 20, .batch = 96}};

    int plates = 0;
    while (!run.ended()) {
        // A laboratory measures a plate of up to 96 samples at a time.
        std::vector<cairn::candidate<cairn::bit_string>> plate;
        while (const auto candidate = run.ask()) plate.push_back(*candidate);
        for (const auto& candidate : plate) run.tell(candidate, measure(candidate.solution));
        ++plates;
    }

    const auto result = run.result();
    std::cout << result.best << " has fitness " << result.fitness << ", after " << result.evaluations
              << " samples on " << plates << " plates\n";
}
