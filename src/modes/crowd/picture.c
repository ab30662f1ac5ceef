/* The Crowd mode's stage, and what each of its steps says and lights. */
#include "crowd.h"

#include <math.h>

static Area box_area(const Headcount *count, int32_t index) {
    return area_of(collide_box_rect(count->crowd.boxes[index]));
}

/* The crowd is painted into one picture, which costs far less than 100,000 marks. */
typedef struct {
    Colour *colours;
    collide_rect pixels; /* the device's */
    Viewport to_device;
} Sheet;

static Colour sheet_colour(const void *subject, int32_t x, int32_t y) {
    const Sheet *sheet = subject;
    return sheet->colours[(y - sheet->pixels.y) * sheet->pixels.w + x - sheet->pixels.x];
}

/* How much of the device pixel at a world position the shape covers. */
static double coverage(const Crowd *crowd, int32_t index, Spot at, double scale) {
    if (crowd->key.kind == CIRCLES) {
        collide_circle circle = crowd_circle(crowd, index);
        double x = at.x - circle.x - 0.5, y = at.y - circle.y - 0.5;
        return fmax(0, fmin(1, (circle.r - sqrt(x * x + y * y)) * scale + 0.5));
    }
    if (crowd->key.kind == RECTS) return 1;
    collide_sprite sprite = crowd_sprite(crowd, index);
    return collide_mask_get(sprite.mask, (int32_t)at.x - sprite.x, (int32_t)at.y - sprite.y);
}

static void paint_shape(Sheet *sheet, const Headcount *count, int32_t index, Colour colour,
                        int32_t stripe) {
    Area area = area_to_screen(sheet->to_device, box_area(count, index));
    bool speck = area.right - area.left < 3;
    int32_t left = (int32_t)floor(area.left + 0.5), top = (int32_t)floor(area.top + 0.5);
    collide_rect rect = {left, top, (int32_t)fmax(1, floor(area.right + 0.5) - left),
                         (int32_t)fmax(1, floor(area.bottom + 0.5) - top)};
    if (!collide_rects_contact(rect, sheet->pixels, &rect)) return;
    for (int32_t y = rect.y; y < rect.y + rect.h; y++) {
        Colour *pixel =
            &sheet->colours[(y - sheet->pixels.y) * sheet->pixels.w + rect.x - sheet->pixels.x];
        for (int32_t x = rect.x; x < rect.x + rect.w; x++, pixel++) {
            double share = speck ? 1
                                 : coverage(&count->crowd, index,
                                            to_world(sheet->to_device, (Spot){x + 0.5, y + 0.5}),
                                            sheet->to_device.scale);
            if (stripe && !speck && (x + y) / stripe % 2) share *= 0.55;
            Colour painted = (colour & 0xFFFFFF) | (Colour)((colour >> 24) * share) << 24;
            if (painted >> 24 > *pixel >> 24) *pixel = painted;
        }
    }
}

static void draw_shapes(const Headcount *count, Canvas *canvas, bool show_hits) {
    Viewport world = canvas->viewport, device = {world.clip, {0, 0}, 1 / canvas->ratio};
    Area clip = visible_world(device), seen = visible_world(world);
    Sheet sheet = {.pixels = {(int32_t)clip.left, (int32_t)clip.top,
                              (int32_t)fmax(1, clip.right - clip.left),
                              (int32_t)fmax(1, clip.bottom - clip.top)},
                   .to_device = {clip,
                                 {world.origin.x * canvas->ratio, world.origin.y * canvas->ratio},
                                 world.scale * canvas->ratio}};
    sheet.colours =
        pool_take(&canvas->pool, (size_t)sheet.pixels.w * (size_t)sheet.pixels.h * sizeof(Colour));
    Colour plain = ink_colour(canvas, INK_QUIET, 0.4), hit = ink_colour(canvas, INK_CONTACT, 1);
    for (int32_t i = 0; i < count->crowd.key.count; i++) {
        collide_box box = count->crowd.boxes[i];
        if (box.right + 1 < seen.left || box.left > seen.right || box.bottom + 1 < seen.top ||
            box.top > seen.bottom)
            continue;
        bool marked = show_hits && count->in_hit[i];
        paint_shape(&sheet, count, i, marked ? hit : plain,
                    marked ? (int32_t)ceil(2 * canvas->ratio) : 0);
    }
    canvas->viewport = device;
    draw_cells(canvas, sheet.pixels, sheet_colour, &sheet);
    canvas->viewport = world;
}

/* Where the method looks for the watched shape's partners. */
static Area searched_area(const Headcount *count) {
    Area box = box_area(count, count->survey.watched);
    double side = crowd_side(count->crowd.key.count), cell = COLLIDE_CELL;
    if (count->survey.method == COLLIDE_SWEEP) return (Area){box.left, 0, box.right, side};
    if (count->survey.method == COLLIDE_EVERY_PAIR) return (Area){0, 0, side, side};
    return (Area){floor(box.left / cell) * cell, floor(box.top / cell) * cell,
                  ceil(box.right / cell) * cell, ceil(box.bottom / cell) * cell};
}

static void draw_cells_of_grid(const Headcount *count, Canvas *canvas) {
    double side = crowd_side(count->crowd.key.count);
    if (px(canvas, 5) > COLLIDE_CELL) {
        Area seen = visible_world(canvas->viewport);
        draw_label(canvas, (Spot){area_centre(seen).x, seen.top}, TAG(BELOW),
                   WORDS(T("Zoom in to see the cells")));
        return;
    }
    for (int32_t at = 0; at <= side; at += COLLIDE_CELL) {
        draw_line(canvas, (Spot){at, 0}, (Spot){at, side}, PEN(INK_QUIET, .alpha = 0.55));
        draw_line(canvas, (Spot){0, at}, (Spot){side, at}, PEN(INK_QUIET, .alpha = 0.55));
    }
}

/* Each shape's interval on x, under the ruler. In a large crowd, only those that matter. */
static void draw_intervals(const Headcount *count, Canvas *canvas) {
    enum { LANES = 8, MOST_INTERVALS = 400 };
    double top = visible_world(canvas->viewport).top;
    fill_area(canvas,
              (Area){0, top, crowd_side(count->crowd.key.count), top + px(canvas, 4 * LANES + 4)},
              PEN(INK_PAPER, .alpha = 0.7));
    for (int32_t i = 0; i < count->crowd.key.count; i++) {
        Ink ink = i == count->survey.watched     ? INK_A
                  : count->survey.tested_with[i] ? INK_B
                                                 : INK_QUIET;
        if (ink == INK_QUIET && count->crowd.key.count > MOST_INTERVALS) continue;
        Area box = box_area(count, i);
        double y = top + px(canvas, 2 + 4 * (i % LANES));
        fill_area(canvas, (Area){box.left, y, box.right, y + px(canvas, 3)}, PEN(ink));
    }
}

static void draw_watched(const Headcount *count, Canvas *canvas) {
    enum { MOST_LINES = 60, MOST_OUTLINES = 200 };
    Area own = box_area(count, count->survey.watched);
    int32_t partners = 0;
    for (int32_t i = 0; i < count->crowd.key.count; i++)
        partners += count->survey.tested_with[i];
    for (int32_t i = 0; i < count->crowd.key.count && partners <= MOST_OUTLINES; i++) {
        if (!count->survey.tested_with[i]) continue;
        draw_area(canvas, box_area(count, i), PEN(INK_B, partners <= MOST_LINES ? 2 : 1));
        if (partners <= MOST_LINES)
            draw_line(canvas, area_centre(own), area_centre(box_area(count, i)),
                      PEN(INK_B, .alpha = 0.7));
    }
    draw_area(canvas, area_grown(own, px(canvas, 1)), PEN(INK_A, 3));
    if (own.right - own.left < px(canvas, 8)) /* too small to be found in the crowd */
        draw_circle(canvas, area_centre(own), px(canvas, 11), PEN(INK_A, 2.5));
    draw_label(canvas, area_centre(own), TAG(.style = STYLE_SPACE, .pitch = 26), WORDS(""));
    draw_label(canvas, (Spot){own.right, area_centre(own).y}, TAG(RIGHT, INK_A),
               WORDS("{number}", count->survey.watched));
    if (count->survey.skipped) return;
    Area seen = visible_world(canvas->viewport);
    draw_label(canvas, (Spot){seen.right, seen.bottom - px(canvas, 17)},
               TAG(LEFT, INK_A, STYLE_CAPTION),
               WORDS(T("shape {number}: tested against {others}"), count->survey.watched,
                     grouped(partners)));
}

void draw_plain_crowd(const Frame *frame, Canvas *canvas) {
    draw_area(canvas, mode_of(frame->scene)->world(frame->scene), PEN(INK_QUIET));
    draw_shapes(frame->detail, canvas, false);
}

void draw_crowd(const Frame *frame, Canvas *canvas) {
    const Headcount *count = frame->detail;
    collide_method method = count->survey.method;
    draw_area(canvas, mode_of(frame->scene)->world(frame->scene), PEN(INK_QUIET));
    if (method != COLLIDE_EVERY_PAIR)
        fill_area(canvas, searched_area(count), PEN(INK_A, .alpha = 0.14));
    if (method == COLLIDE_GRID) draw_cells_of_grid(count, canvas);
    draw_shapes(count, canvas, true);
    if (method == COLLIDE_SWEEP && !canvas->mute) draw_intervals(count, canvas);
    draw_watched(count, canvas);
}

static void light_search(const Frame *frame, Canvas *canvas) {
    light_area(canvas, searched_area(frame->detail));
}

static void light_test(const Frame *frame, Canvas *canvas) {
    const Headcount *count = frame->detail;
    Area own = box_area(count, count->survey.watched),
         other = box_area(count, looked_value(frame, "other"));
    draw_line(canvas, area_centre(own), area_centre(other), PEN(INK_LIGHT, 3));
    light_area(canvas, other);
}

static const char *pairs_worked(Frame *frame, const collide_step *step) {
    int32_t shapes = frame->scene->options[SHAPE_COUNT];
    return say(frame, "{shapes} × {others} ÷ 2 = {pairs}", grouped(shapes), grouped(shapes - 1),
               grouped(step->left));
}

const Wording CROWD_WORDING[] = {
    {"every.tests", T("How many pairs are there in all?"), .worked = pairs_worked,
     .light = light_search},
    {"grid.listed", T("Which cells does each shape touch? List it in each."), T("{left} entries"),
     .light = light_search},
    {"sweep.sorted", T("What order are they in? Sort them by their left edges."),
     T("{left} sorted"), .light = light_search},
    {"test.other", T("Which shapes is the watched one tested against?"),
     .place = T("test {number} of {all}")},
    {"test.boxes", T("Does its box meet this one’s?"), T("[b:shape {other}]"), .light = light_test},
    {0},
};
