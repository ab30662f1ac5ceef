/* The untraced sprite tests, by the fastest kernel that this machine has. */
#include "kernel.h"

/* A direct call to each, which is quicker than one through a pointer. */
#if defined(COLLIDE_HAS_AVX2)
#define FASTEST(name, ...)                                             \
    (__builtin_cpu_supports("avx2") ? collide_avx2_##name(__VA_ARGS__) \
                                    : collide_portable_##name(__VA_ARGS__))
#define FASTEST_NAME (__builtin_cpu_supports("avx2") ? "avx2" : "portable")
#elif defined(__wasm_simd128__)
#define FASTEST(name, ...) collide_simd128_##name(__VA_ARGS__)
#define FASTEST_NAME "simd128"
#else
#define FASTEST(name, ...) collide_portable_##name(__VA_ARGS__)
#define FASTEST_NAME "portable"
#endif

const char *collide_sprites_kernel(void) {
    return FASTEST_NAME;
}

bool collide_sprites(collide_sprite a, collide_sprite b) {
    return FASTEST(hit, a.mask, b.mask, b.x - a.x, b.y - a.y);
}

bool collide_sprites_first(collide_sprite a, collide_sprite b, collide_point *first) {
    if (!FASTEST(first, a.mask, b.mask, b.x - a.x, b.y - a.y, first)) return false;
    first->x += a.x;
    first->y += a.y;
    return true;
}

int32_t collide_sprites_count(collide_sprite a, collide_sprite b) {
    return FASTEST(count, a.mask, b.mask, b.x - a.x, b.y - a.y);
}

bool collide_sprites_contact(collide_sprite a, collide_sprite b, collide_pixel_contact *contact) {
    if (!collide_sprites_first(a, b, &contact->first)) return false;
    contact->count = collide_sprites_count(a, b);
    return true;
}
