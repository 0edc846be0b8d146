// The entry point for libFuzzer. tests/fuzz/run builds it, and names the target in FUZZ_TARGET.

#include "fuzz/targets.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const target = std::getenv("FUZZ_TARGET");
    fuzz::accepts(target != nullptr ? target : "unnamed", {data, data + size});
    return 0;
}
