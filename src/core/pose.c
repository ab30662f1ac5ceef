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

/* Asking where each new pixel comes from leaves no gaps; sending each old pixel to its new place
 * would. */
collide_point collide_posing_source(const collide_posing *posing, int32_t x, int32_t y) {
    /* From the picture's centre to the pixel's, in half pixels. */
    int64_t across = 2 * x + 1 - posing->w, down = 2 * y + 1 - posing->h;
    int64_t turned_x = (across * posing->cosine + down * posing->sine) * 100;
    int64_t turned_y = (down * posing->cosine - across * posing->sine) * 100;
    int64_t unit = posing->pose.scale * ONE;
    x = (int32_t)divide_down(turned_x + posing->source_w * unit, 2 * unit);
    y = (int32_t)divide_down(turned_y + posing->source_h * unit, 2 * unit);
    return (collide_point){posing->pose.flip_x ? posing->source_w - 1 - x : x,
                           posing->pose.flip_y ? posing->source_h - 1 - y : y};
}

collide_mask *collide_mask_posed(const collide_mask *mask, collide_pose pose) {
    collide_posing posing = collide_posing_of(mask->w, mask->h, pose);
    collide_mask *posed = collide_mask_new(posing.w, posing.h);
    if (!posed) return NULL;
    for (int32_t y = 0; y < posing.h; y++) {
        for (int32_t x = 0; x < posing.w; x++) {
            collide_point from = collide_posing_source(&posing, x, y);
            if (collide_mask_get(mask, from.x, from.y)) collide_mask_set(posed, x, y, true);
        }
    }
    return posed;
}
