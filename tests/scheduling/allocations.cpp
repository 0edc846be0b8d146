#include "projects.hpp"
#include "support/catch.hpp"

#include <cstdlib>
#include <new>

// Sanitizers bring an operator new of their own.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAIRN_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define CAIRN_SANITIZED
#endif
#endif

#ifndef CAIRN_SANITIZED

namespace {
thread_local std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size + (size == 0 ? 1 : 0))) return memory;
    throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

TEST_CASE("the decoder allocates nothing in a call") {
    for (const int longest : {10, 1'000'000}) {
        const scheduling::order_and_modes space{
            scheduling::generate({.nonrenewable = {.strength = 0.1}, .longest_duration = longest})};
        scheduling::decoder decoder{space};
        cairn::random_engine random;
        for (int call = 0; call < 20; ++call) {
            const std::size_t at_first = allocations;
            const scheduling::plan x = space.random(random);
            const std::size_t before = allocations;
            decoder.decode(x);
            const std::size_t after = allocations;
            REQUIRE(before > at_first);
            REQUIRE(after == before);
        }
    }
}

#endif
