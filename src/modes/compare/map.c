/* The Compare mode's maps: every position of A around B, judged by each method. */
#include "compare.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 220 }; /* in cells */

static uint8_t judge_position(const HitMap *map, collide_sprite a, collide_sprite b) {
    collide_circle a_circle = map->circles[A];
    a_circle.x += a.x;
    a_circle.y += a.y;
    return (uint8_t)(collide_rects(collide_sprite_rect(a), collide_sprite_rect(b)) << BY_BOX |
                     collide_circles(a_circle, map->circles[B]) << BY_CIRCLE |
                     collide_sprites(a, b) << BY_PIXELS);
}

static void release_map(void *map) {
    free(((HitMap *)map)->cells);
}

static HitMap make_map(const Cutout *a, const Cutout *b) {
    collide_sprite mover = {a->mask, 0, 0}, still = {b->mask, 0, 0};
    collide_circle a_circle = collide_sprite_circle(mover), b_circle = collide_sprite_circle(still);
    Spot concentric = {b_circle.x - a_circle.x, b_circle.y - a_circle.y};
    Area span =
        area_joined((Area){-a->posing.w, -a->posing.h, b->posing.w, b->posing.h},
                    area_grown(area_between(concentric, concentric), a_circle.r + b_circle.r));
    span = area_grown(span, 2);
    double w = span.right - span.left + 1, h = span.bottom - span.top + 1;
    /* Odd, so that the samples of a regular pattern do not all fall alike. */
    int32_t stride = (int32_t)ceil(fmax(w, h) / LONGEST_SIDE) | 1;
    HitMap map = {{a->serial, b->serial},
                  {a_circle, b_circle},
                  {(int32_t)span.left, (int32_t)span.top},
                  stride,
                  (int32_t)ceil(w / stride),
                  (int32_t)ceil(h / stride)};
    map.cells = zeroed((size_t)map.columns * (size_t)map.rows);
    for (int32_t i = 0; i < map.columns * map.rows; i++) {
        mover.x = map.first.x + i % map.columns * stride;
        mover.y = map.first.y + i / map.columns * stride;
        map.cells[i] = judge_position(&map, mover, still);
        for (int judge = 0; judge < JUDGES; judge++)
            map.hits[judge] += map.cells[i] >> judge & 1;
    }
    return map;
}

const HitMap *hit_map(const Cutout *a, const Cutout *b) {
    static const Stock HIT_MAP = {sizeof(HitMap), release_map};
    HitMap *map = shelf_cache(a->shelf, &HIT_MAP);
    if (map->serials[A] == a->serial && map->serials[B] == b->serial) return map;
    release_map(map);
    *map = make_map(a, b);
    return map;
}

/* Of the positions where a method says hit. It reads 0% or 100% only when it is. */
static const char *false_alarm_share(const HitMap *map, int judge, Pool *pool) {
    int32_t false_alarms = map->hits[judge] - map->hits[BY_PIXELS];
    long percent = false_alarms ? lround(100.0 * false_alarms / map->hits[judge]) : 0;
    const char *hedge = map->stride > 1 && judge != BY_PIXELS ? "≈" : "";
    if (percent == 0 && false_alarms) hedge = "<", percent = 1;
    if (percent == 100 && map->hits[BY_PIXELS]) hedge = ">", percent = 99;
    return pool_say(pool, T("{share} false alarms"), pool_format(pool, "%s%ld%%", hedge, percent));
}

typedef struct {
    const HitMap *map;
    int judge;
    Colour false_alarm;
} Shading;

static Colour paint_map(const void *subject, int32_t x, int32_t y) {
    const Shading *shading = subject;
    uint8_t cell = shading->map->cells[y * shading->map->columns + x];
    return cell >> BY_PIXELS & 1 ? HATCHED : cell >> shading->judge & 1 ? shading->false_alarm : 0;
}

void draw_hit_maps(const Frame *frame, Canvas *canvas) {
    static const char *const NAMES[] = {T("Box"), T("Circle"), T("Pixels")};
    const Shape *a = &frame->scene->shapes[A], *b = &frame->scene->shapes[B];
    const HitMap *map = hit_map(a->cutout, b->cutout);
    collide_rect all = {0, 0, map->columns, map->rows};
    Spot here = {(a->x - b->x - map->first.x + 0.5) / map->stride,
                 (a->y - b->y - map->first.y + 0.5) / map->stride};
    Area panel = canvas->panel;
    bool tall = panel.bottom - panel.top > panel.right - panel.left;
    static const Key KEYS[] = {
        {INK_CONTACT, T("real hit")}, {INK_LIGHT, T("false alarm")}, {INK_A, T("A now")}, {0}};
    draw_legend(canvas,
                tall ? (Spot){panel.left + 24, panel.bottom - 40}
                     : (Spot){panel.left + 8, panel.bottom - 6},
                !tall, KEYS);
    panel.bottom -= tall ? 50 : 20;
    for (int judge = 0; judge < JUDGES; judge++) {
        const char *share = false_alarm_share(map, judge, &canvas->pool);
        const char *caption =
            tall ? pool_format(&canvas->pool, "%s: %s", tr(NAMES[judge]), share) : tr(NAMES[judge]);
        Area part = panel_part(panel, judge, JUDGES);
        if (tall) part.bottom += 16; /* no footnote needs the room */
        inset_begin(canvas, area_of(all), part, caption);
        draw_cells(canvas, all, paint_map,
                   &(Shading){map, judge, ink_colour(canvas, INK_LIGHT, 0.75)});
        draw_dot(canvas, here, 6, PEN(INK_PAPER));
        draw_dot(canvas, here, 4, PEN(INK_A));
        inset_end(canvas, tall ? NULL : share);
    }
}
