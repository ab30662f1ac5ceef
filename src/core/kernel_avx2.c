/* The tuned sprite test, four rows at a time. Only these functions are compiled for AVX2, and they
 * are called only where the processor has it. */
#include "kernel.h"

#ifdef COLLIDE_HAS_AVX2
#include <immintrin.h>

#define KERNEL(name) collide_avx2_##name
#define ENTRY __attribute__((target("avx2")))
#define TUNED BODY ENTRY
typedef __m256i lanes;
enum { LANES = 4, BLOCK = 16 };

TUNED lanes lanes_zero(void) {
    return _mm256_setzero_si256();
}

TUNED lanes lanes_shared(const uint64_t *left, const uint64_t *right, const uint64_t *b,
                         int32_t shift) {
    lanes high =
        _mm256_sllv_epi64(_mm256_loadu_si256((const lanes *)left), _mm256_set1_epi64x(shift));
    lanes low =
        _mm256_srlv_epi64(_mm256_loadu_si256((const lanes *)right), _mm256_set1_epi64x(64 - shift));
    return _mm256_and_si256(_mm256_or_si256(high, low), _mm256_loadu_si256((const lanes *)b));
}

TUNED lanes lanes_shifted_and(const uint64_t *left, const uint64_t *right, int32_t shift) {
    lanes moved =
        _mm256_sllv_epi64(_mm256_loadu_si256((const lanes *)left), _mm256_set1_epi64x(shift));
    return _mm256_and_si256(moved, _mm256_loadu_si256((const lanes *)right));
}

TUNED lanes lanes_or(lanes a, lanes b) {
    return _mm256_or_si256(a, b);
}

TUNED bool lanes_any(lanes bits) {
    return !_mm256_testz_si256(bits, bits);
}

/* AVX2 cannot count bits, so each half byte is looked up in a table. */
TUNED lanes lanes_count(lanes counts, lanes bits) {
    lanes table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    lanes half = _mm256_set1_epi8(15);
    lanes low = _mm256_shuffle_epi8(table, _mm256_and_si256(bits, half));
    lanes high = _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16(bits, 4), half));
    return _mm256_add_epi64(counts, _mm256_sad_epu8(_mm256_add_epi8(low, high), lanes_zero()));
}

TUNED int32_t lanes_total(lanes counts) {
    return (int32_t)(counts[0] + counts[1] + counts[2] + counts[3]);
}

TUNED bool hulls_meet(const collide_mask *a, const collide_mask *b, int32_t dx, int32_t dy) {
    __m128i reach =
        _mm_add_epi16(_mm_mullo_epi16(_mm_set1_epi16((short)dx), _mm_setr_epi16(HULL_XS)),
                      _mm_mullo_epi16(_mm_set1_epi16((short)dy), _mm_setr_epi16(HULL_YS)));
    const __m128i *own = (const __m128i *)a->hull, *other = (const __m128i *)b->hull;
    __m128i ahead = _mm_add_epi16(_mm_loadu_si128(own), _mm_loadu_si128(other + 1));
    __m128i behind = _mm_add_epi16(_mm_loadu_si128(own + 1), _mm_loadu_si128(other));
    __m128i signs = _mm_and_si128(_mm_sub_epi16(ahead, reach), _mm_add_epi16(behind, reach));
    return _mm_testc_si128(signs, _mm_set1_epi16(INT16_MIN));
}

TUNED __m128i four_runs(const uint32_t *runs, size_t step) {
    return _mm_setr_epi32((int)runs[0], (int)runs[step], (int)runs[2 * step], (int)runs[3 * step]);
}

TUNED bool runs_meet(const uint32_t *a, const uint32_t *b, size_t step, int32_t dx) {
    __m128i swapped = _mm_shuffle_epi8(
        four_runs(b, step), _mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
    __m128i signs = _mm_add_epi32(
        _mm_add_epi32(four_runs(a, step), _mm_set1_epi32((int)runs_moved(dx))), swapped);
    return !_mm_testz_ps(_mm_castsi128_ps(signs), _mm_castsi128_ps(_mm_slli_epi32(signs, 16)));
}

#include "kernel_loops.h"
#endif
