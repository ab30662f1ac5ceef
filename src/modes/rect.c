#include "modes/drawing.h"
#include "modes/lent.h"

#include <math.h>
#include <stdlib.h>

enum { FIELDS = OWN_OPTIONS, SHADOWS, TILES };
enum { TILE = 16 };

static const char *reason_for_miss(Frame *frame) {
    static const struct {
        const char *id, *neighbours, *apart;
    } MISSES[] = {
        {"rect.right",
         T("[a:A] ends left of [b:B]. No column lies between them, but none is shared."),
         TN("[a:A] ends left of [b:B], with {count} empty column between them.",
            "[a:A] ends left of [b:B], with {count} empty columns between them.")},
        {"rect.left",
         T("[a:A] starts right of [b:B]. No column lies between them, but none is shared."),
         TN("[a:A] starts right of [b:B], with {count} empty column between them.",
            "[a:A] starts right of [b:B], with {count} empty columns between them.")},
        {"rect.bottom", T("[a:A] ends above [b:B]. No row lies between them, but none is shared."),
         TN("[a:A] ends above [b:B], with {count} empty row between them.",
            "[a:A] ends above [b:B], with {count} empty rows between them.")},
        {"rect.top", T("[a:A] starts below [b:B]. No row lies between them, but none is shared."),
         TN("[a:A] starts below [b:B], with {count} empty row between them.",
            "[a:A] starts below [b:B], with {count} empty rows between them.")},
    };
    const collide_step *last = frame_last_step(frame);
    int64_t gap = llabs(last->left - last->right) - 1;
    for (int i = 0; i < COUNT(MISSES); i++) {
        if (same(last->id, MISSES[i].id))
            return gap ? say(frame, MISSES[i].apart, gap) : tr(MISSES[i].neighbours);
    }
    return tr(frame->a->w && frame->a->h ? T("[b:B] has no pixels, so it cannot share one.")
                                         : T("[a:A] has no pixels, so it cannot share one."));
}

const char *rect_convention(const Scene *scene) {
    return tr(scene->listing == LISTING_C
                  ? T("Here right is the last pixel, x + w − 1. In pygame it is x + w, so there "
                      "you compare with >, not >=.")
                  : T("x + w is one past the last pixel, like pygame’s right, so compare with >. "
                      "The C uses x + w − 1 and >=."));
}

static const char *example(Frame *frame) {
    return example_of_scene(frame, "rects_hit");
}

static void run(Frame *frame) {
    collide_rect a = shape_rect(frame->a), b = shape_rect(frame->b), shared;
    frame->hit = collide_rects_traced(a, b, &frame->trace);
    frame_plan(frame, "rect.");
    frame->note = rect_convention(frame->scene);
    frame->gap_named = frame->scene->options[SHADOWS];
    if (!collide_rects_contact(a, b, &shared)) {
        frame->reason = reason_for_miss(frame);
        return;
    }
    frame_contact(frame, (Contact){CONTACT_RECT, .rect = shared});
    /* The shorter sentence is for widths that are read with no vowel first. */
    frame->reason =
        say(frame,
            shared.w < 8
                ? T("[a:A] and [b:B] overlap on both axes, and share a {w} × {h} patch.")
                : T("[a:A] and [b:B] overlap on both axes, and share a patch of {w} × {h} pixels."),
            shared.w, shared.h);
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
        draw_cells(canvas, b, paint_tiles,
                   &(Tiling){frame->b, picture_named(frame->scene->shelf, "brick")});
        draw_cells(canvas, a, paint_tiles,
                   &(Tiling){frame->a, picture_named(frame->scene->shelf, "robot")});
        shape_draw(canvas, frame->b, INK_B);
        shape_draw(canvas, frame->a, INK_A);
        draw_label(canvas, (Spot){a.x + a.w / 2.0, a.y}, TAG(ABOVE, INK_A, STYLE_NAME), WORDS("A"));
        draw_label(canvas, (Spot){b.x + b.w / 2.0, b.y + b.h}, TAG(BELOW, INK_B, STYLE_NAME),
                   WORDS("B"));
    } else {
        draw_pair(frame, canvas);
    }
}

static void draw(const Frame *frame, Canvas *canvas) {
    draw_rects(frame, canvas);
    if (frame->hit) hatch_area(canvas, area_of(frame->contact.rect));
    for (int axis = X_AXIS; axis <= Y_AXIS && frame->scene->options[SHADOWS]; axis++)
        draw_shadows(frame, canvas, axis, false);
}

/* One compared edge: thick on its shape, dashed across the stage, and named with its number. */
static void light_edge(const Frame *frame, Canvas *canvas, int slot, int axis, bool far,
                       Side side) {
    static const char *const IN_C[2][2] = {{"{a}.left = {value}", "{a}.right = {value}"},
                                           {"{a}.top = {value}", "{a}.bottom = {value}"}};
    static const char *const IN_GAMES[2][2] = {{"{a}.x = {value}", "{a}.x + {a}.w = {value}"},
                                               {"{a}.y = {value}", "{a}.y + {a}.h = {value}"}};
    const char *edge = (frame->scene->listing == LISTING_C ? IN_C : IN_GAMES)[axis][far];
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
    draw_label(canvas, on_axis(axis, at, across), TAG(side, slot_ink(slot)),
               WORDS(edge, slot == A ? "a" : "b",
                     (int)(slot == A ? frame->looked->left : frame->looked->right)));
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
    if (frame->gap_named) return;
    if (frame->looked->holds || length < px(canvas, 14)) return;
    double across = fmax(area_start(gap, !axis), area_end(gap, !axis)) + px(canvas, 36);
    Spot middle = on_axis(axis, area_end(gap, axis) + length / 2, across);
    draw_arrow(canvas, middle, on_axis(axis, area_start(gap, axis) - px(canvas, 2), across),
               PEN(INK_TEXT, 2));
    draw_arrow(canvas, middle, on_axis(axis, area_end(gap, axis) + px(canvas, 2), across),
               PEN(INK_TEXT, 2));
    draw_label(canvas, middle, TAG(axis == X_AXIS ? BELOW : RIGHT),
               WORDS(T("gap: {length} px"), (int)length));
}

/* With the far edge one past the last pixel, reaching it is not enough. */
static void end_past_the_pixels(collide_step *step) {
    bool a_is_far = same(step->op, ">=");
    *(a_is_far ? &step->left : &step->right) += 1;
    step->op = a_is_far ? ">" : "<";
}

#define EDGE_NUMBERS "[a:{left}] {op} [b:{right}]"

const Wording RECT_WORDING[] = {
    {"rect.empty", T("Is every side at least one pixel long?"), .unlisted = true,
     .light = light_bounds},
    {"rect.right", T("Does A reach B’s first column?"), EDGE_NUMBERS,
     .restate = end_past_the_pixels, .light = light_edges},
    {"rect.left", T("Does A start before B ends?"), EDGE_NUMBERS, .restate = end_past_the_pixels,
     .light = light_edges},
    {"rect.bottom", T("Does A reach down to B’s first row?"), EDGE_NUMBERS,
     .restate = end_past_the_pixels, .light = light_edges},
    {"rect.top", T("Does A start above B’s bottom edge?"), EDGE_NUMBERS,
     .restate = end_past_the_pixels, .light = light_edges},
    {0},
};

static const Form *form(const Scene *scene) {
    if (!scene->options[FIELDS]) return NULL;
    return scene->listing == LISTING_C ? &RECT_CORNERS : &RECT_EDGES;
}

static int32_t tile_pitch(const Scene *scene) {
    return scene->options[TILES] ? TILE : 0;
}

static const Slot SLOTS[] = {
    {"a", "120,100,180,140", KINDS(&RECT_SHAPE)},
    {"b", "240,300,240,120", KINDS(&RECT_SHAPE)},
    {0},
};

static const Option OPTIONS[] = {
    [FIELDS] = {"fields", T("Fields"), CONTROL_CHOICE, .of_view = true, .lasting = true,
                .incidental = true,
                .choices = CHOICES({"size", T("Corner and size")}, {"corners", T("Two corners")})},
    [SHADOWS] = {"shadows", T("Shadows"), CONTROL_SWITCH, .of_view = true, .fallback = 1,
                 .lasting = true},
    [TILES] = {"tiles", .max = 1},
    {0},
};

static const Preset PRESETS[] = {
    {T("Side by side"),
     T("They look as if they touch. Which pixel is A’s last, and which is B’s first?"),
     "a=120,160,160,140&b=280,200,180,160&magnifier=1"},
    {T("One pixel in"), T("One shared column is enough. Move A one pixel left and it is gone."),
     "a=121,160,160,140&b=280,200,180,160&magnifier=1"},
    {T("One inside the other"), T("No edges cross, and the same four tests still find it."),
     "a=330,230,90,70&b=140,110,340,260"},
    {T("The cross"),
     T("No corner of either is inside the other, so testing corners would miss this."),
     "a=110,210,420,70&b=350,80,80,330"},
    {T("Corner to corner"), T("The shadows meet end to end on both axes. Is that a hit?"),
     "a=300,240,170,140&b=140,110,160,130&magnifier=1"},
    {T("Tile grid"),
     T("Early platform games did this. Click the robot, then press ↓ to sink it into the "
       "floor."),
     "a=40,48,16,16&b=16,64,80,16&tiles=1"},
    {T("No width"), T("With a width of 0, A has no pixels, so it hits nothing even here."),
     "a=260,170,0,140&b=180,130,280,220"},
    {0},
};

const Mode RECT_MODE = {
    .schema = {.name = "rect", .slots = SLOTS, .options = OPTIONS, .form = form},
    .title = T("Rect"),
    .primary = true,
    .presets = PRESETS,
    .wordings = WORDINGS(RECT_WORDING),
    .about =
        {
            .idea =
                T("Each rect casts a shadow on the x axis and another on the y axis. Two rects "
                  "share a pixel only if their shadows overlap on both. So look for a way to "
                  "miss: A could be left of B, right of it, above it or below it. If it is none "
                  "of these, they collide."),
            .cost =
                T("At most four comparisons, and often only one, because the first “no” ends the "
                  "test."),
            .use = T(
                "Tiles, platforms, buttons and anything boxy. Also as a quick first check before a "
                "slower test: the smallest rect around a shape is called its bounding box."),
            .fails = T("Round, thin or turned shapes leave empty corners in their box, and those "
                       "cause hits that the player cannot see. Watch for the off-by-one: the last "
                       "pixel is x + w − 1."),
        },
    .run = run,
    .example = example,
    .draw = draw,
    .draw_question = draw_rects,
    .grid_pitch = tile_pitch,
};
