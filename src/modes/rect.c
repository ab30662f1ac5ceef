#include "modes/drawing.h"

#include <math.h>

enum { FIELDS = OWN_OPTIONS, SHADOWS, TILES };
enum { TILE = 16 };

static const char *reason_for_miss(Frame *frame) {
    const collide_step *last = frame_last_step(frame);
    if (same(last->id, "rect.empty")) {
        return say(frame, "%s has no pixels, so it cannot share one.",
                   frame->a->w && frame->a->h ? "B" : "A");
    }
    bool columns = same(last->id, "rect.right") || same(last->id, "rect.left");
    bool before = last->left < last->right;
    const char *where = columns  ? before ? "ends left of" : "starts right of"
                        : before ? "ends above"
                                 : "starts below";
    int64_t gap = (before ? last->right - last->left : last->left - last->right) - 1;
    if (gap == 0)
        return say(frame, "A %s B. No %s lies between them, but none is shared.", where,
                   columns ? "column" : "row");
    return say(frame, "A %s B, with %s between them.", where,
               counted(gap, columns ? "empty column" : "empty row").text);
}

/* An eight, an eleven, an eighteen thousand. */
static const char *article(int32_t number) {
    int32_t lead = number >= 1000 ? number / 1000 : number;
    return lead == 11 || lead == 18 || grouped(lead).text[0] == '8' ? "an" : "a";
}

static void run(Frame *frame) {
    collide_rect a = shape_rect(frame->a), b = shape_rect(frame->b), shared;
    frame->hit = collide_rects_traced(a, b, &frame->trace);
    frame->plan[0] = "rect.";
    if (!collide_rects_contact(a, b, &shared)) {
        frame->reason = reason_for_miss(frame);
        return;
    }
    frame_contact_rect(frame, shared);
    frame->reason =
        say(frame, "A and B overlap on both axes, and share %s %d × %d patch of pixels.",
            article(shared.w), shared.w, shared.h);
}

/* Repeats a 16-pixel picture over a rect. */
typedef struct {
    const Shape *shape;
    const Picture *picture;
} Tiling;

static Colour paint_tiles(const void *subject, int32_t x, int32_t y) {
    const Tiling *tiling = subject;
    return picture_colour(tiling->picture, (x - tiling->shape->x) % TILE,
                          (y - tiling->shape->y) % TILE);
}

static void draw_rects(const Frame *frame, Canvas *canvas) {
    collide_rect a = shape_rect(frame->a), b = shape_rect(frame->b);
    if (frame->scene->options[TILES]) {
        draw_cells(canvas, b, paint_tiles, &(Tiling){frame->b, picture_named("brick")});
        draw_cells(canvas, a, paint_tiles, &(Tiling){frame->a, picture_named("robot")});
        shape_draw(canvas, frame->b, INK_B);
        shape_draw(canvas, frame->a, INK_A);
        draw_label(canvas, (Spot){a.x + a.w / 2.0, a.y}, TAG(ABOVE, INK_A, STYLE_NAME), "A");
        draw_label(canvas, (Spot){b.x + b.w / 2.0, b.y + b.h}, TAG(BELOW, INK_B, STYLE_NAME), "B");
    } else {
        draw_pair(frame, canvas);
    }
}

static void draw(const Frame *frame, Canvas *canvas) {
    collide_rect shared;
    draw_rects(frame, canvas);
    if (collide_rects_contact(shape_rect(frame->a), shape_rect(frame->b), &shared))
        hatch_area(canvas, area_of(shared));
    for (int axis = X_AXIS; axis <= Y_AXIS && frame->scene->options[SHADOWS]; axis++)
        draw_shadows(frame, canvas, axis, false);
}

/* One compared edge: thick on its shape, dashed across the stage, and named with its number. */
static void light_edge(const Frame *frame, Canvas *canvas, int slot, int axis, bool far,
                       Side side) {
    static const char *const EDGES[2][2] = {{"left", "right"}, {"top", "bottom"}};
    Area bounds = shape_bounds(slot == A ? frame->a : frame->b),
         seen = visible_world(canvas->viewport);
    double at = far ? area_end(bounds, axis) : area_start(bounds, axis);
    draw_line(canvas, on_axis(axis, at, area_start(seen, !axis)),
              on_axis(axis, at, area_end(seen, !axis)), PEN(slot_ink(slot), .dashed = true));
    double inside = at + px(canvas, far ? -2 : 2);
    light_line(canvas, on_axis(axis, inside, area_start(bounds, !axis) + px(canvas, 2)),
               on_axis(axis, inside, area_end(bounds, !axis) - px(canvas, 2)), slot_ink(slot));
    double across = area_end(seen, !axis) - px(canvas, axis == X_AXIS ? 52 : 62);
    if (area_holds(area_grown(canvas->covered, 30),
                   to_screen(canvas->viewport, on_axis(axis, at, across)))) {
        across -= px(canvas, 180); /* out from under the magnifier */
    }
    draw_label(canvas, on_axis(axis, at, across), TAG(side, slot_ink(slot)), "%c.%s = %d",
               "ab"[slot], EDGES[axis][far],
               (int)(slot == A ? frame->looked->left : frame->looked->right));
}

static void light_edges(const Frame *frame, Canvas *canvas) {
    const char *id = frame->looked->id;
    int axis = same(id, "rect.right") || same(id, "rect.left") ? X_AXIS : Y_AXIS;
    bool a_far = same(id, "rect.right") || same(id, "rect.bottom");
    bool a_first = frame->looked->left < frame->looked->right;
    Side before = axis == X_AXIS ? LEFT : ABOVE, after = axis == X_AXIS ? RIGHT : BELOW;
    light_edge(frame, canvas, A, axis, a_far, a_first ? before : after);
    light_edge(frame, canvas, B, axis, !a_far, a_first ? after : before);

    Area gap = area_shared(shape_bounds(frame->a), shape_bounds(frame->b));
    double length = area_start(gap, axis) - area_end(gap, axis);
    if (frame->looked->holds || length < px(canvas, 14)) return;
    double across = fmax(area_start(gap, !axis), area_end(gap, !axis)) + px(canvas, 36);
    Spot middle = on_axis(axis, area_end(gap, axis) + length / 2, across);
    draw_arrow(canvas, middle, on_axis(axis, area_start(gap, axis) - px(canvas, 2), across),
               PEN(INK_TEXT, 2));
    draw_arrow(canvas, middle, on_axis(axis, area_end(gap, axis) + px(canvas, 2), across),
               PEN(INK_TEXT, 2));
    draw_label(canvas, middle, TAG(axis == X_AXIS ? BELOW : RIGHT), "gap: %d px", (int)length);
}

#define EDGE_NUMBERS "[a:{left}] {op} [b:{right}]"

const Wording RECT_WORDING[] = {
    {"rect.empty", "Is every side at least one pixel long?", .unlisted = true,
     .light = light_bounds},
    {"rect.right", "Does A reach B’s left edge?", EDGE_NUMBERS, .light = light_edges},
    {"rect.left", "Does A start before B ends?", EDGE_NUMBERS, .light = light_edges},
    {"rect.bottom", "Does A reach down to B’s top edge?", EDGE_NUMBERS, .light = light_edges},
    {"rect.top", "Does A start above B’s bottom edge?", EDGE_NUMBERS, .light = light_edges},
    {0},
};

static const Form *form(const Scene *scene) {
    return scene->options[FIELDS] ? &RECT_CORNERS : NULL;
}

static int32_t tile_pitch(const Scene *scene) {
    return scene->options[TILES] ? TILE : 0;
}

const Mode RECT_MODE = {
    .name = "rect",
    .title = "Rect",
    .primary = true,
    .slots = {{"a", "120,100,180,140", {&RECT_SHAPE}}, {"b", "240,300,240,120", {&RECT_SHAPE}}},
    .options =
        {
            [FIELDS] = {"fields", "Fields", CONTROL_CHOICE, .lasting = true, .incidental = true,
                        .choices = {{"size", "Corner and size"}, {"corners", "Two corners"}}},
            [SHADOWS] = {"shadows", "Shadows", CONTROL_SWITCH, .of_view = true, .fallback = 1,
                         .lasting = true},
            [TILES] = {"tiles", .max = 1},
        },
    .presets =
        {
            {"Side by side",
             "They look as if they touch. Which pixel is A’s last, and which is B’s first?",
             "a=120,160,160,140&b=280,200,180,160&magnifier=1"},
            {"One pixel in", "One shared column is enough. Move A one pixel left and it is gone.",
             "a=121,160,160,140&b=280,200,180,160&magnifier=1"},
            {"One inside the other", "No edges cross, and the same four tests still find it.",
             "a=330,230,90,70&b=140,110,340,260"},
            {"The cross",
             "No corner of either is inside the other, so testing corners would miss this.",
             "a=110,210,420,70&b=350,80,80,330"},
            {"Corner to corner", "The shadows meet end to end on both axes. Is that a hit?",
             "a=300,240,170,140&b=140,110,160,130&magnifier=1"},
            {"Tile grid",
             "Early platform games did this. Click the robot, then press ↓ to sink it into the "
             "floor.",
             "a=40,48,16,16&b=16,64,80,16&tiles=1"},
            {"No width", "With a width of 0, A has no pixels, so it hits nothing even here.",
             "a=260,170,0,140&b=180,130,280,220"},
        },
    .wordings = {RECT_WORDING},
    .about =
        {
            .idea = "Each rect casts a shadow on the x axis and another on the y axis. Two rects "
                    "share a pixel only if their shadows overlap on both. So look for a way to "
                    "miss: A could be left of B, right of it, above it or below it. If it is none "
                    "of these, they collide.",
            .cost = "At most four comparisons, and often only one, because the first “no” ends the "
                    "test.",
            .use =
                "Tiles, platforms, buttons and anything boxy. Also as a quick first check before a "
                "slower test: the smallest rect around a shape is called its bounding box.",
            .fails = "Round, thin or turned shapes leave empty corners in their box, and those "
                     "cause hits that the player cannot see. Watch for the off-by-one: the last "
                     "pixel is x + w − 1.",
        },
    .run = run,
    .draw = draw,
    .draw_question = draw_rects,
    .form = form,
    .grid_pitch = tile_pitch,
};
