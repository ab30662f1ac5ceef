#include "sprites.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const Shape *shape;
    const Picture *picture;
    Colour tint;
    Colour opacity; /* in the top byte */
    bool tinted;    /* the picture's lights and darks, in the shape's own colour */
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

/* Moves `at` to a solid pixel within `span` to its right or below it, if there is one. A line that
 * crosses the cell crosses one of the two. */
static bool find_solid(const collide_mask *mask, collide_point *at, int32_t span) {
    for (int32_t step = 1; step < span; step++) {
        bool across = collide_mask_get(mask, at->x + step, at->y);
        if (!across && !collide_mask_get(mask, at->x, at->y + step)) continue;
        *(across ? &at->x : &at->y) += step;
        return true;
    }
    return false;
}

static Colour colour_of(const Painting *painting, collide_point at, collide_point source) {
    Colour own = picture_colour(painting->picture, source.x, source.y), colour = painting->tint;
    if (own >> 24 && painting->tinted) {
        double light = ((own >> 16 & 255) * 3 + (own >> 8 & 255) * 6 + (own & 255)) / 2550.0;
        colour = mixed(colour, 0xFFFFFFFF, light * 0.75);
    } else if (own >> 24) {
        colour = own;
    }
    bool lost = painting->rim && looks_like(colour, painting->paper) &&
                near_edge(painting->shape->cutout->mask, at.x, at.y, painting->rim);
    return lost ? painting->tint : colour;
}

static void draw_painting(Canvas *canvas, const Painting *painting, StretchPainter *paint,
                          const char *part) {
    Text name = {0};
    text_add(&name, "%s %d %s %x %x %x %d %d %d", part, painting->shape->cutout->serial,
             painting->picture ? painting->picture->id : "", painting->tint, painting->opacity,
             painting->paper, painting->tinted, painting->rim, painting->span);
    draw_kept_cells(canvas, collide_sprite_rect(shape_sprite(painting->shape)), name.data, paint,
                    painting);
    text_free(&name);
}

/* Only solid pixels are drawn, whatever the picture holds: what is seen is what is tested. */
static void paint_sprite(const void *subject, CellStretch cells, Colour *colours) {
    const Painting painting = *(const Painting *)subject;
    const Cutout *cutout = painting.shape->cutout;
    const Picture *picture = painting.picture;
    collide_point sources[LONGEST_STRETCH];
    if (picture)
        collide_posing_sources(&cutout->posing, cells.first, cells.stride, cells.count, sources);
    for (int32_t i = 0; i < cells.count; i++) {
        collide_point at = {cells.first.x + i * cells.stride, cells.first.y};
        if (!collide_mask_get(cutout->mask, at.x, at.y)) {
            if (painting.span < 2 || !find_solid(cutout->mask, &at, painting.span)) continue;
            sources[i] = collide_posing_source(&cutout->posing, at.x, at.y);
        }
        Colour colour = picture ? colour_of(&painting, at, sources[i]) : painting.tint;
        colours[i] = (colour & 0xFFFFFF) | painting.opacity;
    }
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
    alpha *= (1 - canvas->fade) * (!painting.picture ? 0.5 : look == SHOW_BOTH ? 0.9 : 1);
    painting.opacity = (Colour)(alpha * 255) << 24;
    draw_painting(canvas, &painting, paint_sprite, "solid");
}

static void paint_left_out(const void *subject, CellStretch cells, Colour *colours) {
    const Painting painting = *(const Painting *)subject;
    const Cutout *cutout = painting.shape->cutout;
    uint32_t w = (uint32_t)cutout->posing.source_w, h = (uint32_t)cutout->posing.source_h;
    collide_point sources[LONGEST_STRETCH];
    collide_posing_sources(&cutout->posing, cells.first, cells.stride, cells.count, sources);
    for (int32_t i = 0; i < cells.count; i++) {
        collide_point at = sources[i];
        if ((uint32_t)at.x >= w || (uint32_t)at.y >= h ||
            collide_mask_get(cutout->source, at.x, at.y))
            continue;
        Colour colour = painting.picture ? picture_colour(painting.picture, at.x, at.y) : 0;
        colours[i] = colour >> 24 ? (colour & 0xFFFFFF) | painting.opacity : painting.tint;
    }
}

void sprite_draw_left_out(Canvas *canvas, const Shape *shape, const Picture *picture, Ink ink) {
    Painting painting = {shape, picture, .tint = ink_colour(canvas, ink, 0.07),
                         .opacity = 0x38000000};
    draw_painting(canvas, &painting, paint_left_out, "left out");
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
