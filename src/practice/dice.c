#include "dice.h"

int32_t roll(Dice *dice, int32_t low, int32_t high) {
    uint64_t mixed = dice->state += UINT64_C(0x9E3779B97F4A7C15); /* SplitMix64 */
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return low + (int32_t)((mixed ^ mixed >> 31) % (uint64_t)(high - low + 1));
}

void roll_shape(Dice *dice, Shape *shape, const Range ranges[]) {
    int32_t values[MOST_FIELDS];
    for (int i = 0; shape->kind->form.names[i]; i++)
        values[i] = roll(dice, ranges[i].low, ranges[i].high);
    shape->kind->form.set(shape, values);
}
