#include "game_marks.h"

#include "scene/sprite/cutout.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD = 5, MOST_SCREENS = 100, FAR = 1000000, PICTURE_COST = 4 };

typedef struct {
    Canvas *canvas;
    Shelf *shelf;
    GameMarks marks;
    Area screen;    /* in the game's pixels */
    double covered; /* likewise */
    Colour colour;
    double width;
} Easel;

static double tamed(double value, double low, double high) {
    return value > low ? fmin(value, high) : low;
}

static Spot spot_at(const double *values) {
    return (Spot){tamed(values[0], -FAR, FAR), tamed(values[1], -FAR, FAR)};
}

static Spot on_stage(const Easel *easel, Spot at) {
    return (Spot){easel->marks.origin.x + at.x * easel->marks.scale,
                  easel->marks.origin.y + at.y * easel->marks.scale};
}

static Area area_on_stage(const Easel *easel, Area area) {
    Spot from = on_stage(easel, (Spot){area.left, area.top});
    Spot to = on_stage(easel, (Spot){area.right, area.bottom});
    return (Area){from.x, from.y, to.x, to.y};
}

static double size_of(Area area) {
    return fmax(0, area.right - area.left) * fmax(0, area.bottom - area.top);
}

static Area box_at(const double *values) {
    Spot from = spot_at(values), size = spot_at(values + 2);
    return area_between(from, (Spot){from.x + size.x, from.y + size.y});
}

static Area bounds_of(const double *values, int count) {
    Area bounds = area_between(spot_at(values), spot_at(values));
    for (int i = 2; i + 1 < count; i += 2)
        bounds = area_joined(bounds, area_between(spot_at(values + i), spot_at(values + i)));
    return bounds;
}

static Mark *add(Easel *easel, MarkKind kind, Area area) {
    Mark *mark = canvas_mark(easel->canvas, kind, area_on_stage(easel, area),
                             PEN(.width = easel->width * easel->marks.scale));
    mark->colour = easel->colour;
    return mark;
}

static void add_lines(Easel *easel, const double *values, int count) {
    double across = easel->screen.right - easel->screen.left,
           down = easel->screen.bottom - easel->screen.top;
    for (int i = 0; i + 3 < count; i += 2) {
        Spot from = spot_at(values + i), to = spot_at(values + i + 2);
        add(easel, MARK_LINE, (Area){from.x, from.y, to.x, to.y});
        easel->covered +=
            (fmin(spot_distance(from, to), across + down) + easel->width) * (easel->width + 4);
    }
}

static void add_circle(Easel *easel, const double *values) {
    Area square =
        area_grown(area_between(spot_at(values), spot_at(values)), tamed(values[2], 0, FAR));
    add(easel, easel->width > 0 ? MARK_RING : MARK_DISC, square);
    easel->covered += size_of(area_shared(area_grown(square, easel->width), easel->screen));
}

static void add_polygon(Easel *easel, const double *values, int count) {
    Spot *corners = pool_take(&easel->canvas->pool, (size_t)count / 2 * sizeof *corners);
    for (int i = 0; i + 1 < count; i += 2)
        corners[i / 2] = on_stage(easel, spot_at(values + i));
    Area bounds = bounds_of(values, count);
    Mark *mark = add(easel, MARK_POLYGON, bounds);
    mark->columns = count / 2;
    mark->data = corners;
    easel->covered += size_of(area_shared(bounds, easel->screen)) * (1 + count / 200.0);
}

static const Picture *picture_at(const Easel *easel, double place) {
    const char *id = easel->marks.pictures;
    for (int left = (int)tamed(place, 0, FAR); left > 0 && id; left--) {
        id = strchr(id, ' ');
        if (id) id++;
    }
    char own[sizeof(Picture){0}.id] = {0};
    if (!id || strcspn(id, " ") >= sizeof own) return NULL;
    memcpy(own, id, strcspn(id, " "));
    return picture_named(easel->shelf, own);
}

/* Each pixel of the screen that it may cover is looked up in the picture. */
static void add_picture(Easel *easel, const double *values) {
    const Picture *picture = picture_at(easel, values[0]);
    Spot from = spot_at(values + 1), top = spot_at(values + 3), side = spot_at(values + 5);
    double spread = top.x * side.y - top.y * side.x;
    Area all = {floor(from.x + fmin(0, top.x) + fmin(0, side.x)),
                floor(from.y + fmin(0, top.y) + fmin(0, side.y)),
                ceil(from.x + fmax(0, top.x) + fmax(0, side.x)),
                ceil(from.y + fmax(0, top.y) + fmax(0, side.y))};
    all = area_shared(all, easel->screen);
    if (!picture || fabs(spread) < 1e-6 || size_of(all) < 1) return;
    Mark *mark = add(easel, MARK_CELLS, all);
    mark->columns = (int32_t)(all.right - all.left);
    mark->rows = (int32_t)(all.bottom - all.top);
    Colour *cell = pool_take(&easel->canvas->pool, (size_t)size_of(all) * sizeof *cell);
    mark->data = cell;
    for (int32_t row = 0; row < mark->rows; row++) {
        for (int32_t column = 0; column < mark->columns; column++, cell++) {
            double x = all.left + column + 0.5 - from.x, y = all.top + row + 0.5 - from.y;
            double u = (x * side.y - y * side.x) / spread, v = (y * top.x - x * top.y) / spread;
            if (u >= 0 && u < 1 && v >= 0 && v < 1)
                *cell =
                    picture_colour(picture, (int32_t)(u * picture->w), (int32_t)(v * picture->h));
        }
    }
    easel->covered += PICTURE_COST * size_of(all);
}

static void add_mark(Easel *easel, int kind, const double *values, int count) {
    if (kind == GAME_SCREEN && count == 4) {
        Area given = box_at(values);
        easel->screen =
            (Area){floor(given.left), floor(given.top), ceil(given.right), ceil(given.bottom)};
        canvas_look_at_screen(easel->canvas, area_on_stage(easel, given));
    } else if (kind == GAME_BOX && count == 4) {
        add(easel, MARK_BOX, box_at(values));
        easel->covered += size_of(area_shared(box_at(values), easel->screen));
    } else if (kind == GAME_LINES) {
        add_lines(easel, values, count);
    } else if (kind == GAME_CIRCLE && count == 3) {
        add_circle(easel, values);
    } else if (kind == GAME_POLYGON && count >= 6) {
        add_polygon(easel, values, count);
    } else if (kind == GAME_PICTURE && count == 7) {
        add_picture(easel, values);
    }
}

bool draw_game(Canvas *canvas, Shelf *shelf, GameMarks marks) {
    enum { SMALL_SCREEN = 640 * 480 };
    Easel easel = {canvas, shelf, marks};
    const double *at = marks.numbers, *end = at + marks.count;
    for (int count; end - at >= HEAD; at += HEAD + count) {
        count = (int)tamed(at[4], 0, (double)(end - at - HEAD));
        easel.colour = (Colour)tamed(at[1], 0, 0xFFFFFF) | (Colour)(tamed(at[2], 0, 1) * 255) << 24;
        easel.width = tamed(at[3], 0, FAR);
        /* Only the page may say where the screen is. */
        if ((at[0] == GAME_SCREEN) == (at == marks.numbers))
            add_mark(&easel, (int)tamed(at[0], -1, FAR), at + HEAD, count);
        if (easel.covered > MOST_SCREENS * fmax(SMALL_SCREEN, size_of(easel.screen))) return false;
    }
    return true;
}

SpritePixels *sprite_pixels(Shelf *shelf, const char *name) {
    char *copy = duplicate(name), *rest = copy;
    const char *text = next_piece(&rest, ' '), *id = next_piece(&rest, ' ');
    Problem problem = {0};
    const Cutout *cutout = cutout_read(shelf, text, &problem);
    const Picture *picture = picture_named(shelf, id ? id : text);
    problem_free(&problem);
    free(copy);
    if (!cutout) return NULL;
    int32_t w = collide_mask_width(cutout->source), h = collide_mask_height(cutout->source);
    SpritePixels *pixels = zeroed(sizeof *pixels + (size_t)w * (size_t)h * 4);
    pixels->w = w;
    pixels->h = h;
    for (int32_t i = 0; i < w * h; i++) {
        if (!collide_mask_get(cutout->source, i % w, i / w)) continue;
        Colour colour = picture ? picture_colour(picture, i % w, i / w) : 0;
        if (colour >> 24 == 0) colour = letter_colour('t');
        memcpy(pixels->rgba + 4 * (size_t)i,
               (uint8_t[]){colour >> 16 & 255, colour >> 8 & 255, colour & 255, 255}, 4);
    }
    return pixels;
}
