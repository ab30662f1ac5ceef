/* The tuned sprite test for WebAssembly built with -msimd128, two rows at a time. */
#include "kernel.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

#define KERNEL(name) collide_simd128_##name
#define ENTRY
#define TUNED BODY ENTRY
typedef v128_t lanes;
enum { LANES = 2, BLOCK = 8 };

TUNED lanes lanes_zero(void) {
    return wasm_i64x2_const(0, 0);
}

TUNED lanes lanes_shared(const uint64_t *left, const uint64_t *right, const uint64_t *b,
                         int32_t shift) {
    lanes high = wasm_i64x2_shl(wasm_v128_load(left), (uint32_t)shift);
    lanes low = wasm_u64x2_shr(wasm_v128_load(right), (uint32_t)(64 - shift));
    return wasm_v128_and(wasm_v128_or(high, low), wasm_v128_load(b));
}

TUNED lanes lanes_shifted_and(const uint64_t *left, const uint64_t *right, int32_t shift) {
    return wasm_v128_and(wasm_i64x2_shl(wasm_v128_load(left), (uint32_t)shift),
                         wasm_v128_load(right));
}

TUNED lanes lanes_or(lanes a, lanes b) {
    return wasm_v128_or(a, b);
}

TUNED bool lanes_any(lanes bits) {
    return wasm_v128_any_true(bits);
}

TUNED lanes lanes_count(lanes counts, lanes bits) {
    lanes pairs = wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt(bits));
    return wasm_i32x4_add(counts, wasm_u32x4_extadd_pairwise_u16x8(pairs));
}

TUNED int32_t lanes_total(lanes counts) {
    return counts[0] + counts[1] + counts[2] + counts[3];
}

#include "kernel_notes.h"

#include "kernel_loops.h"
#endif
