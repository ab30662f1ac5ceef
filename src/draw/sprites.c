#include "sprites.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const Shape *shape;
    const Picture *picture;
    Colour tint;
    double alpha;
    bool tinted; /* the picture's lights and darks, in the shape's own colour */
    Colour paper;
    int32_t rim;  /* how far in from its edge a picture must stand out from the paper; 0 if not */
    int32_t span; /* how many of its pixels, each way, one drawn cell must answer for */
} Painting;

static bool looks_like(Colour a, Colour b) {
    enum { FAINTEST_SEEN = 45 };
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) >= FAINTEST_SEEN) return false;
    }
    return true;
}

/* Then what is left of that colour is a lossy file's fringe, and no part of the figure. */
static bool keyed_on(const Shape *shape, Colour colour) {
    const uint8_t *key = shape->rule.key;
    return shape->has_rule && shape->rule.use_key &&
           looks_like((Colour)(key[0] << 16 | key[1] << 8 | key[2]), colour);
}

static bool near_edge(const collide_mask *mask, int32_t x, int32_t y, int32_t reach) {
    return !collide_mask_get(mask, x - reach, y) || !collide_mask_get(mask, x + reach, y) ||
           !collide_mask_get(mask, x, y - reach) || !collide_mask_get(mask, x, y + reach);
}

/* Moves (x, y) to a solid pixel within `span` to its right or below it, if there is one. A line
 * that crosses the cell crosses one of the two. */
static bool find_solid(const collide_mask *mask, int32_t *x, int32_t *y, int32_t span) {
    if (collide_mask_get(mask, *x, *y)) return true;
    for (int32_t step = 1; step < span; step++) {
        bool across = collide_mask_get(mask, *x + step, *y);
        if (!across && !collide_mask_get(mask, *x, *y + step)) continue;
        *(across ? x : y) += step;
        return true;
    }
    return false;
}

/* Only solid pixels are drawn, whatever the picture holds: what is seen is what is tested. */
static Colour paint_sprite(const void *subject, int32_t x, int32_t y) {
    const Painting *painting = subject;
    const Cutout *cutout = painting->shape->cutout;
    x -= painting->shape->x;
    y -= painting->shape->y;
    if (!find_solid(cutout->mask, &x, &y, painting->span)) return 0;
    Colour colour = painting->tint;
    if (painting->picture) {
        collide_point from = cutout->mask == cutout->source
                                 ? (collide_point){x, y}
                                 : collide_posing_source(&cutout->posing, x, y);
        Colour own = picture_colour(painting->picture, from.x, from.y);
        double light = ((own >> 16 & 255) * 3 + (own >> 8 & 255) * 6 + (own & 255)) / 2550.0;
        if (own >> 24) colour = painting->tinted ? mixed(colour, 0xFFFFFFFF, light * 0.75) : own;
        if (painting->rim && looks_like(colour, painting->paper) &&
            near_edge(cutout->mask, x, y, painting->rim))
            colour = painting->tint;
    }
    return (colour & 0xFFFFFF) | (Colour)(painting->alpha * 255) << 24;
}

void sprite_draw(Canvas *canvas, const Shape *shape, Ink ink, SpriteLook look, double alpha) {
    Painting painting = {
        .shape = shape,
        .picture = look == SHOW_MASK ? NULL : sprite_picture(shape),
        .tint = ink_colour(canvas, ink, 1),
        .tinted = look == SHOW_BOTH,
        .paper = ink_colour(canvas, INK_PAPER, 1),
    };
    /* The built-in pictures are drawn to show on either paper, and at any size. */
    if (*shape->picture && !drawing_named(shape->picture)) {
        double per_dot = px(canvas, 1) / canvas->ratio;
        if (per_dot > 1) painting.span = 2 * (int32_t)per_dot;
        if (!keyed_on(shape, painting.paper)) painting.rim = (int32_t)fmax(1, ceil(px(canvas, 1)));
    }
    painting.alpha = alpha * (1 - canvas->fade) *
                     (!painting.picture   ? 0.5
                      : look == SHOW_BOTH ? 0.9
                                          : 1);
    draw_cells(canvas, collide_sprite_rect(shape_sprite(shape)), paint_sprite, &painting);
}

static Colour paint_shared(const void *subject, int32_t x, int32_t y) {
    const collide_sprite *pair = subject;
    return collide_mask_get(pair[0].mask, x - pair[0].x, y - pair[0].y) &&
                   collide_mask_get(pair[1].mask, x - pair[1].x, y - pair[1].y)
               ? HATCHED
               : 0;
}

void draw_shared_pixels(Canvas *canvas, collide_sprite a, collide_sprite b) {
    collide_rect window;
    if (!collide_rects_contact(collide_sprite_rect(a), collide_sprite_rect(b), &window)) return;
    draw_cells(canvas, window, paint_shared, (collide_sprite[]){a, b});
}
