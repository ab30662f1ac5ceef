/* Flipping, scaling and turning, in whole numbers. */
#include "mask.h"

#include <stdlib.h>

#define ONE (INT64_C(1) << 24)

/* round(sin(degrees) * ONE) for 0 to 90. A table, because C libraries differ in sin's last bit. */
static const int32_t SINES[91] = {
    0,        292803,   585516,   878052,   1170319,  1462231,  1753697,  2044628,  2334937,
    2624535,  2913333,  3201244,  3488179,  3774052,  4058776,  4342263,  4624427,  4905183,
    5184445,  5462127,  5738146,  6012416,  6284856,  6555381,  6823909,  7090358,  7354647,
    7616697,  7876426,  8133756,  8388608,  8640905,  8890570,  9137527,  9381700,  9623016,
    9861400,  10096781, 10329086, 10558244, 10784187, 11006844, 11226149, 11442034, 11654434,
    11863283, 12068519, 12270079, 12467901, 12661926, 12852093, 13038346, 13220627, 13398880,
    13573053, 13743091, 13908942, 14070557, 14227886, 14380881, 14529495, 14673684, 14813402,
    14948609, 15079262, 15205322, 15326749, 15443509, 15555564, 15662880, 15765426, 15863169,
    15956081, 16044131, 16127295, 16205546, 16278861, 16347217, 16410594, 16468971, 16522332,
    16570661, 16613941, 16652161, 16685309, 16713374, 16736348, 16754223, 16766996, 16774661,
    16777216};

static int64_t sine(int64_t degrees) {
    degrees = (degrees % 360 + 360) % 360;
    int64_t half = degrees % 180;
    int64_t size = SINES[half <= 90 ? half : 180 - half];
    return degrees < 180 ? size : -size;
}

static int64_t cosine(int64_t degrees) {
    return sine(degrees + 90);
}

collide_point collide_point_turned(collide_point point, int32_t degrees) {
    int64_t c = cosine(degrees), s = sine(degrees);
    return (collide_point){(int32_t)divide_down(point.x * c - point.y * s + ONE / 2, ONE),
                           (int32_t)divide_down(point.x * s + point.y * c + ONE / 2, ONE)};
}

collide_posing collide_posing_of(int32_t w, int32_t h, collide_pose pose) {
    if (pose.scale <= 0) pose.scale = 100;
    int64_t c = cosine(pose.turn), s = sine(pose.turn), unit = 100 * ONE;
    return (collide_posing){
        .w = (int32_t)(((w * llabs(c) + h * llabs(s)) * pose.scale + unit - 1) / unit),
        .h = (int32_t)(((w * llabs(s) + h * llabs(c)) * pose.scale + unit - 1) / unit),
        .source_w = w,
        .source_h = h,
        .pose = pose,
        .cosine = c,
        .sine = s,
    };
}

/* Where a posed pixel's centre is in the original, before any flip, in pixels of `unit`. */
typedef struct {
    vector at, step; /* the step is to the next posed pixel on the right */
    int64_t unit;
} sample;

/* Asking where each new pixel comes from leaves no gaps; sending each old pixel to its new place
 * would. */
static sample sample_at(const collide_posing *posing, int32_t x, int32_t y) {
    /* From the picture's centre to the pixel's, in half pixels. */
    int64_t across = 2 * x + 1 - posing->w, down = 2 * y + 1 - posing->h;
    int64_t turned_x = (across * posing->cosine + down * posing->sine) * 100;
    int64_t turned_y = (down * posing->cosine - across * posing->sine) * 100;
    int64_t half = posing->pose.scale * ONE;
    return (sample){{turned_x + posing->source_w * half, turned_y + posing->source_h * half},
                    {200 * posing->cosine, -200 * posing->sine},
                    2 * half};
}

collide_point collide_posing_source(const collide_posing *posing, int32_t x, int32_t y) {
    sample from = sample_at(posing, x, y);
    int32_t across = (int32_t)divide_down(from.at.x, from.unit),
            down = (int32_t)divide_down(from.at.y, from.unit);
    return (collide_point){posing->pose.flip_x ? posing->source_w - 1 - across : across,
                           posing->pose.flip_y ? posing->source_h - 1 - down : down};
}

/* A quotient and its remainder, which are stepped on together so that no pixel needs a division. */
typedef struct {
    int64_t whole, rest, whole_step, rest_step;
} stepper;

BODY stepper stepper_of(int64_t at, int64_t step, int64_t unit) {
    int64_t whole = divide_down(at, unit), whole_step = divide_down(step, unit);
    return (stepper){whole, at - whole * unit, whole_step, step - whole_step * unit};
}

BODY int32_t take_step(stepper *along, int64_t unit) {
    int64_t whole = along->whole, rest = along->rest + along->rest_step - unit,
            short_of = -(int64_t)(rest < 0);
    along->whole += along->whole_step + 1 + short_of;
    along->rest = rest + (unit & short_of);
    return (int32_t)whole;
}

void collide_posing_sources(const collide_posing *posing, collide_point first, int32_t stride,
                            int32_t count, collide_point *sources) {
    sample from = sample_at(posing, first.x, first.y);
    stepper on_x = stepper_of(from.at.x, from.step.x * stride, from.unit),
            on_y = stepper_of(from.at.y, from.step.y * stride, from.unit);
    int32_t x_start = posing->pose.flip_x ? posing->source_w - 1 : 0,
            x_way = posing->pose.flip_x ? -1 : 1;
    int32_t y_start = posing->pose.flip_y ? posing->source_h - 1 : 0,
            y_way = posing->pose.flip_y ? -1 : 1;
    for (int32_t i = 0; i < count; i++)
        sources[i] = (collide_point){x_start + x_way * take_step(&on_x, from.unit),
                                     y_start + y_way * take_step(&on_y, from.unit)};
}

/* 1 or 0 if all the pixels in the box between two points are so, and else -1. It tries only short
 * spans. */
static int one_value_between(const collide_mask *mask, collide_point one, collide_point other) {
    collide_box box = box_around((collide_segment){one.x, one.y, other.x, other.y});
    if (box.right - box.left >= 64) return -1;
    uint64_t wanted = UINT64_MAX << (63 - (box.right - box.left)),
             first = collide_mask_bits(mask, box.left, box.top) & wanted;
    if (first != 0 && first != wanted) return -1;
    for (int32_t y = box.top + 1; y <= box.bottom; y++) {
        if ((collide_mask_bits(mask, box.left, y) & wanted) != first) return -1;
    }
    return first != 0;
}

/* Most words lie wholly inside the figure or outside it, and need no look at each pixel. */
static uint64_t posed_word(const collide_mask *mask, const collide_posing *posing,
                           collide_point at) {
    collide_point sources[64];
    int32_t count = min(64, posing->w - at.x);
    collide_posing_sources(posing, at, count - 1, 2, sources);
    int value = one_value_between(mask, sources[0], sources[1]);
    uint64_t word = value > 0 ? UINT64_MAX : 0;
    if (value < 0) collide_posing_sources(posing, at, 1, count, sources);
    for (int32_t i = 0; value < 0 && i < count; i++)
        word = word << 1 | pixel_at(mask, sources[i].x, sources[i].y);
    return word << (64 - count);
}

/* Enlarged and not turned, a row comes from the same row as the one above it, more often than not.
 */
static bool repeats_last_row(const collide_posing *posing, int32_t y) {
    return y > 0 && posing->sine == 0 &&
           collide_posing_source(posing, 0, y).y == collide_posing_source(posing, 0, y - 1).y;
}

collide_mask *collide_mask_posed(const collide_mask *mask, collide_pose pose) {
    collide_posing posing = collide_posing_of(mask->w, mask->h, pose);
    collide_mask *posed = collide_mask_new(posing.w, posing.h);
    if (!posed) return NULL;
    for (int32_t y = 0; y < posing.h; y++) {
        bool repeats = repeats_last_row(&posing, y);
        for (int32_t strip = 0; strip < posed->strips; strip++) {
            uint64_t *word = strip_words(posed, strip) + y;
            *word = repeats ? word[-1] : posed_word(mask, &posing, (collide_point){64 * strip, y});
        }
    }
    collide_mask_take_notes(posed);
    return posed;
}
