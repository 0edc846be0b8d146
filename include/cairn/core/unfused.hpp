#pragma once

namespace cairn {

/// Keeps `unfused(a * b) + c` from becoming a fused multiply-add, which rounds once where other builds
/// round twice, and so would let compiler flags steer a seeded run.
inline double unfused(double product) {
#if defined(__x86_64__)
    __asm__("" : "+x"(product));
    return product;
#else
    const volatile double rounded = product;
    return rounded;
#endif
}

} // namespace cairn
