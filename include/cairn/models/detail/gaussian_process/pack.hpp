#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// Sixteen numbers that go through the same arithmetic side by side. No sum runs across them, and no product
/// is fused with a sum, so every compiler and instruction set rounds alike.
struct pack {
    static constexpr std::size_t width = 16;
    using quarter = float __attribute__((vector_size(16)));
    using whole_quarter = std::int32_t __attribute__((vector_size(16)));

    quarter a{}, b{}, c{}, d{};

    [[gnu::always_inline]] static pack of(float value) {
        const quarter all{value, value, value, value};
        return {all, all, all, all};
    }

    float operator[](std::size_t lane) const {
        return (lane < 4 ? a : lane < 8 ? b : lane < 12 ? c : d)[lane % 4];
    }
    void set(std::size_t lane, double value) {
        (lane < 4 ? a : lane < 8 ? b : lane < 12 ? c : d)[lane % 4] = static_cast<float>(value);
    }

    double sum() const {
        const quarter all = (a + b) + (c + d);
        return (all[0] + all[1]) + (all[2] + all[3]);
    }

    [[gnu::always_inline]] friend pack operator+(const pack& x, const pack& y) {
        return {x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d};
    }
    [[gnu::always_inline]] friend pack operator-(const pack& x, const pack& y) {
        return {x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d};
    }
    [[gnu::always_inline]] friend pack operator*(const pack& x, const pack& y) {
        return {times(x.a, y.a), times(x.b, y.b), times(x.c, y.c), times(x.d, y.d)};
    }

    [[gnu::always_inline]] pack magnitude() const {
        return {without_sign(a), without_sign(b), without_sign(c), without_sign(d)};
    }

    /// `value` where this is not 0.
    [[gnu::always_inline]] pack where_not_zero(const pack& value) const {
        return {masked(value.a, a != 0), masked(value.b, b != 0), masked(value.c, c != 0),
                masked(value.d, d != 0)};
    }

    /// 2 to the power of minus each number, which must not be negative, to seven digits.
    pack halvings() const { return {halvings(a), halvings(b), halvings(c), halvings(d)}; }

private:
    [[gnu::always_inline]] static quarter times(quarter x, quarter y) {
#if defined(__x86_64__)
        quarter product = x * y;
        __asm__("" : "+x"(product));
#else
        const volatile quarter product = x * y;
#endif
        return product;
    }

    [[gnu::always_inline]] static quarter masked(quarter x, whole_quarter mask) {
        return __builtin_bit_cast(quarter, __builtin_bit_cast(whole_quarter, x) & mask);
    }
    [[gnu::always_inline]] static quarter without_sign(quarter x) {
        return masked(x, whole_quarter{} + INT32_MAX);
    }

    /// Past 30 it is 0, since products of smaller numbers soon are subnormal, and so slow.
    static quarter halvings(quarter x) {
        const whole_quarter in_range = x < 30;
        x = masked(x, in_range);
        const auto nearest = __builtin_convertvector(x + 0.5F, whole_quarter);
        const quarter rest = times(__builtin_convertvector(nearest, quarter) - x, quarter{} + 0.69314718F);
        quarter series = times(rest, quarter{} + 1.0F / 720) + 1.0F / 120;
        series = times(rest, times(rest, series) + 1.0F / 24) + 1.0F / 6;
        series = times(rest, times(rest, times(rest, series) + 0.5F) + 1) + 1;
        return masked(times(series, __builtin_bit_cast(quarter, (127 - nearest) << 23)), in_range);
    }
};

inline std::size_t packs_for(std::size_t count) { return (count + pack::width - 1) / pack::width; }

} // namespace cairn::detail
