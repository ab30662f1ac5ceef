/* Two times with roots are compared by squaring twice, which takes up to 270 bits. */
#include "moment.h"

enum { LIMBS = 9 };

/* In two's complement, the lowest limb first. */
typedef struct {
    uint32_t limbs[LIMBS];
} wide;

static wide widened(uint64_t bits, bool negative) {
    wide number = {{(uint32_t)bits, (uint32_t)(bits >> 32)}};
    for (int i = 2; i < LIMBS; i++)
        number.limbs[i] = negative ? UINT32_MAX : 0;
    return number;
}

static wide wide_of(int64_t value) {
    return widened((uint64_t)value, value < 0);
}

static wide minus(wide a, wide b) {
    uint64_t carry = 1;
    for (int i = 0; i < LIMBS; i++) {
        carry += (uint64_t)a.limbs[i] + (uint32_t)~b.limbs[i];
        a.limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return a;
}

static wide times(wide a, wide b) {
    wide product = {{0}};
    for (int i = 0; i < LIMBS; i++) {
        uint64_t carry = 0;
        for (int j = 0; i + j < LIMBS; j++) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + product.limbs[i + j];
            product.limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
    }
    return product;
}

static int sign_of(wide number) {
    if (number.limbs[LIMBS - 1] >> 31) return -1;
    for (int i = 0; i < LIMBS; i++) {
        if (number.limbs[i]) return 1;
    }
    return 0;
}

/* The sign of lead + the root of `added` - the root of `taken`, where lead is not negative. */
static int sign_with_roots(wide lead, wide added, wide taken) {
    wide lead2 = times(lead, lead), left = minus(minus(taken, lead2), added);
    if (sign_of(left) < 0) return 1;
    return sign_of(minus(times(wide_of(4), times(lead2, added)), times(left, left)));
}

moment collide_moment(int64_t num, uint64_t root, int64_t den) {
    double value = ((double)num - root_of((double)root)) / (double)den;
    return den < 0 ? (moment){-num, -den, root, value} : (moment){num, den, root, value};
}

int collide_moment_order(moment a, moment b) {
    double margin = 1e-5 * (1 + (a.value < 0 ? -a.value : a.value));
    if (a.value < b.value - margin) return -1;
    if (a.value > b.value + margin) return 1;
    if (a.num == b.num && a.root == b.root && a.den == b.den) return 0;

    wide a_den = wide_of(a.den), b_den = wide_of(b.den);
    wide lead = minus(times(wide_of(a.num), b_den), times(wide_of(b.num), a_den));
    if (a.root == 0 && b.root == 0) return sign_of(lead);
    wide of_a = times(times(b_den, b_den), widened(a.root, false));
    wide of_b = times(times(a_den, a_den), widened(b.root, false));
    return sign_of(lead) >= 0 ? sign_with_roots(lead, of_b, of_a)
                              : -sign_with_roots(minus(wide_of(0), lead), of_a, of_b);
}
