#include "pixel.h"

#include <stdlib.h>

typedef struct {
    int serial; /* of the cutout that it was made for */
    collide_point *points;
} PointList;

static void release_points(void *list) {
    free(((PointList *)list)->points);
}

/* The list is made once for each mask, as the method intends. */
static const collide_point *points_of(const Cutout *cutout) {
    static const Stock POINT_LIST = {sizeof(PointList), release_points};
    PointList *list = shelf_cache(cutout->shelf, &POINT_LIST);
    if (list->serial != cutout->serial) {
        free(list->points);
        *list = (PointList){cutout->serial, zeroed((size_t)collide_mask_solid(cutout->mask) *
                                                   sizeof(collide_point))};
        collide_mask_points(cutout->mask, list->points);
    }
    return list->points;
}

static bool run_method(Frame *frame, int method, collide_trace *trace) {
    collide_sprite a = shape_sprite(frame->a), b = shape_sprite(frame->b);
    if (method == BY_BITS) return collide_sprites_traced(a, b, trace);
    if (method == BY_SCAN) return collide_sprites_by_scan(a, b, trace);
    if (method == BY_POINTS)
        return collide_sprites_by_points(a, points_of(frame->a->cutout), b, trace);
    collide_rect window = {0};
    sprite_window(frame, &window);
    return collide_sprites_by_overlay(
        a, b, pool_take(&frame->pool, 2 * (size_t)window.w * (size_t)window.h), trace);
}

/* What the overlay would count. It is by far the slowest, so it is run only when it is chosen. */
static bool count_overlay(const Frame *frame, collide_trace *counter) {
    collide_rect window;
    collide_point first;
    if (!sprite_window(frame, &window)) return false;
    bool hit = collide_sprites_first(shape_sprite(frame->a), shape_sprite(frame->b), &first);
    int64_t size = (int64_t)window.w * window.h;
    bool blank =
        !collide_mask_solid(frame->a->cutout->mask) || !collide_mask_solid(frame->b->cutout->mask);
    if (!blank)
        counter->work =
            3 * size +
            (hit ? (int64_t)(first.y - window.y) * window.w + first.x - window.x + 1 : size);
    return hit;
}

/* In the order in which they are offered. */
static const struct {
    int method;
    const char *prefix, *function, *work;
} METHODS[] = {
    {BY_SCAN, "scan.", "sprites_hit", TN("{count} pixel", "{count} pixels")},
    {BY_POINTS, "points.", "any_point_lands", TN("{count} point", "{count} points")},
    {BY_OVERLAY, "overlay.", "shows_through", TN("{count} pixel", "{count} pixels")},
    {BY_BITS, "bits.", "any_bit_shared", TN("{count} AND", "{count} ANDs")},
};

static const char *example(Frame *frame) {
    int i = 0;
    while (METHODS[i].method != frame->scene->options[METHOD])
        i++;
    return example_of_scene(frame, METHODS[i].function);
}

static void run(Frame *frame) {
    for (int i = 0; i < COUNT(METHODS); i++) {
        int method = METHODS[i].method;
        bool chosen = method == frame->scene->options[METHOD];
        collide_trace counter = {0}, *trace = chosen ? &frame->trace : &counter;
        bool hit = method == BY_OVERLAY && !chosen ? count_overlay(frame, trace)
                                                   : run_method(frame, method, trace);
        const char *work = say(frame, METHODS[i].work, trace->work);
        frame_choice(frame, METHOD, method,
                     (Fact){NULL, work, tr(hit ? T("to find a hit") : T("to find no hit")),
                            .aside = !frame->scene->options[COUNTS]});
        if (!chosen) continue;
        frame->hit = hit;
        frame_plan(frame, "window.");
        frame_plan(frame, METHODS[i].prefix);
    }
    explain_sprites(frame);
}

static void draw_sprites(const Frame *frame, Canvas *canvas) {
    SpriteLook look = (SpriteLook)frame->scene->options[SHOW];
    sprite_draw(canvas, frame->b, INK_B, look, 1);
    sprite_draw(canvas, frame->a, INK_A, look, 1);
    scene_draw_names(frame->scene, canvas);
    if (frame->scene->options[BOXES]) draw_bounds(frame, canvas);
}

static void draw(const Frame *frame, Canvas *canvas) {
    collide_rect window;
    draw_sprites(frame, canvas);
    draw_shared_pixels(canvas, shape_sprite(frame->a), shape_sprite(frame->b));
    if (frame->scene->options[BOXES] && sprite_window(frame, &window))
        draw_area(canvas, area_of(window), PEN(INK_TEXT, 1.5));
}

static const Slot SLOTS[] = {
    {"a", "14,26,ship", KINDS(&SPRITE_SHAPE)},
    {"b", "33,6,asteroid", KINDS(&SPRITE_SHAPE)},
    {0},
};

static const Option OPTIONS[] = {
    [METHOD] = {"method", .fallback = BY_BITS, .lasting = true,
                .choices = CHOICES({"overlay", T("Mask overlay")}, {"points", T("Point list")},
                                   {"bits", T("Packed bits")}, {"scan", T("Pixel by pixel")})},
    [SHOW] = {"show", T("Show"), CONTROL_CHOICE, .of_view = true, .fallback = SHOW_BOTH,
              .for_pictures = SHOW_PICTURE, .lasting = true,
              .choices = CHOICES([SHOW_MASK] = {"masks", T("Masks")},
                                 [SHOW_PICTURE] = {"pictures", T("Pictures")},
                                 [SHOW_BOTH] = {"both", T("Both")})},
    [BOXES] = {"boxes", T("Boxes"), CONTROL_SWITCH, .of_view = true, .fallback = 1,
               .lasting = true},
    [COUNTS] = {"counts", T("Compare the methods"), CONTROL_SWITCH, .fallback = 1,
                .second_idea = true, .lasting = true},
    {0},
};

static const Preset PRESETS[] = {
    {T("Boxes hit, pixels miss"),
     T("The boxes overlap, yet the ship is clear. With boxes alone you would lose a life."),
     "a=4,6,ship&b=23,24,asteroid"},
    {T("Through the ring"), T("Misses are the most work: nothing lets the test stop early."),
     "a=25,25,coin&b=14,14,ring"},
    {T("One pixel"), T("One shared pixel is a hit. Can you move B so that there are exactly two?"),
     "a=4,24,sword&b=35,15,plant"},
    {T("Two ovals"),
     T("Step through the overlay: B’s negative hides all of A but the shared pixels."),
     "a=8,28,oval&b=27,6,tall&method=overlay&show=both&counts=1"},
    {T("Late hit"), T("The list runs from A’s top row down, so a hit at the feet is found last."),
     "a=20,10,figure&b=22,32,crate&method=points&counts=1"},
    {T("Early hit"), T("Here A’s very first point lands in B. Compare the counts with Late hit."),
     "a=20,28,figure&b=18,10,crate&method=points&counts=1"},
    {T("Blank"), T("With no solid pixel, A is skipped at once."),
     "a=24,24,00000000.00000000.00000000.00000000.00000000.00000000&b=18,18,crate"},
    {0},
};

const Mode PIXEL_MODE = {
    .schema = {.name = "pixel",
               .opening = "method=scan&show=pictures&counts=0",
               .slots = SLOTS,
               .options = OPTIONS},
    .title = T("Pixel"),
    .primary = true,
    .home = {0, 0, 66, 60},
    .presets = PRESETS,
    .wordings =
        WORDINGS(WINDOW_WORDING, SCAN_WORDING, OVERLAY_WORDING, POINTS_WORDING, BITS_WORDING),
    .about =
        {
            .idea =
                T("The mask of a picture records, for each pixel, only whether it is solid. Two "
                  "sprites collide if some pixel is solid in both, and that can only be in the "
                  "window where their boxes overlap. The plainest method looks at that window "
                  "pixel by pixel. Mask overlay covers A with B’s negative and "
                  "looks for what shows through. Point list takes each solid point of A into B "
                  "and looks there; Gary Rosenzweig described it for Director in 2000. Packed "
                  "bits keeps 64 pixels in one number, and tests them all with one AND."),
            .cost = T(
                "It swings with the size of the window and the place of the first hit. Overlay "
                "handles every pixel of the window three times before it scans. Point list may try "
                "all of A’s points. Packed bits needs one AND for every 64 pixels of a row."),
            .use = T("Odd shapes, where a near miss must feel fair. Always test the boxes first."),
            .fails = T("It tells you that they hit, not which way to bounce. Turning or scaling a "
                       "sprite needs a new mask, and stray pixels can snag on scenery."),
        },
    .run = run,
    .example = example,
    .report = report_sprites,
    .draw = draw,
    .draw_question = draw_sprites,
    .draw_panel = draw_pixel_panel,
};
