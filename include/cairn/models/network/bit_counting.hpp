#pragma once

#include <cairn/encodings/bit_string.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace cairn {

/// The code that counts. All three give the same counts.
enum class instruction_set { portable, avx2, avx512 };

/// The widest code that this processor runs. It is chosen at run time, since a library of headers
/// has no say in its users' compiler flags.
inline instruction_set widest_instruction_set() {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vpopcntdq"))
        return instruction_set::avx512;
    if (__builtin_cpu_supports("avx2")) return instruction_set::avx2;
#endif
    return instruction_set::portable;
}

namespace detail {

/// 512 rows of one column, aligned for the widest load.
struct alignas(64) bit_block {
    std::array<std::uint64_t, 8> words{};
};

using bit_column = std::span<const bit_block>;

/// Counts the rows that `column` shares with each of two masks. The first count is in the low half of the
/// result and the second in the high half, so that one horizontal sum serves both.
using common_row_counter = std::uint64_t (*)(bit_column column, const bit_block* first,
                                             const bit_block* second);

inline std::uint64_t count_common_portable(bit_column column, const bit_block* first,
                                           const bit_block* second) {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    for (std::size_t block = 0; block < column.size(); ++block) {
        for (std::size_t word = 0; word < 8; ++word) {
            low += count_ones(column[block].words[word] & first[block].words[word]);
            high += count_ones(column[block].words[word] & second[block].words[word]);
        }
    }
    return low + (high << 32U);
}

#if defined(__x86_64__)

[[gnu::target("avx2")]] inline std::uint64_t sum_of_lanes(__m256i lanes) {
    const __m128i halves = _mm256_castsi256_si128(lanes) + _mm256_extracti128_si256(lanes, 1);
    return static_cast<std::uint64_t>(halves[0] + halves[1]);
}

/// AVX2 has no population count, so each half byte looks its count up (Mula, Kurz and Lemire, 2018).
[[gnu::target("avx2")]] inline __m256i ones_by_byte(__m256i bits) {
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i low_half = _mm256_set1_epi8(0x0f);
    return _mm256_shuffle_epi8(counts, bits & low_half) +
           _mm256_shuffle_epi8(counts, _mm256_srli_epi16(bits, 4) & low_half);
}

[[gnu::target("avx2")]] inline __m256i common_by_lane(const bit_block& a, const bit_block& b) {
    const auto* left = reinterpret_cast<const __m256i*>(&a);
    const auto* right = reinterpret_cast<const __m256i*>(&b);
    return _mm256_sad_epu8(ones_by_byte(left[0] & right[0]) + ones_by_byte(left[1] & right[1]), __m256i{});
}

[[gnu::target("avx2")]] inline std::uint64_t count_common_avx2(bit_column column, const bit_block* first,
                                                               const bit_block* second) {
    __m256i low{};
    __m256i high{};
    for (std::size_t block = 0; block < column.size(); ++block) {
        low += common_by_lane(column[block], first[block]);
        high += common_by_lane(column[block], second[block]);
    }
    return sum_of_lanes(low + (high << 32));
}

[[gnu::target("avx512f,avx512vpopcntdq")]] inline std::uint64_t
count_common_avx512(bit_column column, const bit_block* first, const bit_block* second) {
    __m512i low{};
    __m512i high{};
    for (std::size_t block = 0; block < column.size(); ++block) {
        const __m512i rows = _mm512_load_si512(&column[block]);
        low += _mm512_popcnt_epi64(rows & _mm512_load_si512(first + block));
        high += _mm512_popcnt_epi64(rows & _mm512_load_si512(second + block));
    }
    const __m512i both = low + (high << 32);
    return sum_of_lanes(__builtin_shufflevector(both, both, 0, 1, 2, 3) +
                        __builtin_shufflevector(both, both, 4, 5, 6, 7));
}

#endif

inline common_row_counter counter_for([[maybe_unused]] instruction_set instructions) {
#if defined(__x86_64__)
    if (instructions == instruction_set::avx512) return count_common_avx512;
    if (instructions == instruction_set::avx2) return count_common_avx2;
#endif
    return count_common_portable;
}

} // namespace detail
} // namespace cairn
