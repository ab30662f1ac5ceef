#include "pixel.h"

#include <stdlib.h>

/* The list is made once for each mask, as the method intends. */
static const collide_point *points_of(const Cutout *cutout) {
    static collide_point *points;
    static int serial;
    if (serial != cutout->serial) {
        free(points);
        points = zeroed((size_t)collide_mask_solid(cutout->mask) * sizeof *points);
        collide_mask_points(cutout->mask, points);
        serial = cutout->serial;
    }
    return points;
}

static bool run_method(Frame *frame, int method, collide_trace *trace) {
    collide_sprite a = shape_sprite(frame->a), b = shape_sprite(frame->b);
    if (method == BY_BITS) return collide_sprites_traced(a, b, trace);
    if (method == BY_POINTS)
        return collide_sprites_by_points(a, points_of(frame->a->cutout), b, trace);
    collide_rect window = {0};
    sprite_window(frame, &window);
    return collide_sprites_by_overlay(
        a, b, pool_take(&frame->pool, 2 * (size_t)window.w * (size_t)window.h), trace);
}

static void run(Frame *frame) {
    static const struct {
        const char *prefix, *unit;
    } METHODS[] = {[BY_OVERLAY] = {"overlay.", "pixel"},
                   [BY_POINTS] = {"points.", "point"},
                   [BY_BITS] = {"bits.", "AND"}};
    for (int method = 0; method < COUNT(METHODS); method++) {
        bool chosen = method == frame->scene->options[METHOD];
        collide_trace counter = {0}, *trace = chosen ? &frame->trace : &counter;
        bool hit = run_method(frame, method, trace);
        const char *work = say(frame, "%s", counted(trace->work, METHODS[method].unit).text);
        frame_choice(frame, METHOD, method,
                     (Fact){NULL, work, hit ? "to find a hit" : "to find no hit"});
        if (!chosen) continue;
        frame->hit = hit;
        frame->plan[0] = "window.";
        frame->plan[1] = METHODS[method].prefix;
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

const Mode PIXEL_MODE = {
    .name = "pixel",
    .title = "Pixel",
    .primary = true,
    .home = {0, 0, 57, 64},
    .slots = {{"a", "8,14,moon", {&SPRITE_SHAPE}}, {"b", "18,29,oval", {&SPRITE_SHAPE}}},
    .options =
        {
            [METHOD] = {"method", .fallback = BY_BITS, .lasting = true,
                        .choices = {{"overlay", "Mask overlay"},
                                    {"points", "Point list"},
                                    {"bits", "Packed bits"}}},
            [SHOW] = {"show", "Show", CONTROL_CHOICE, .of_view = true, .fallback = SHOW_BOTH,
                      .lasting = true,
                      .choices = {[SHOW_MASK] = {"masks", "Masks"},
                                  [SHOW_PICTURE] = {"pictures", "Pictures"},
                                  [SHOW_BOTH] = {"both", "Both"}}},
            [BOXES] = {"boxes", "Boxes", CONTROL_SWITCH, .of_view = true, .fallback = 1,
                       .lasting = true},
        },
    .presets =
        {
            {"Boxes hit, pixels miss",
             "The boxes overlap, yet the ship is clear. With boxes alone you would lose a life.",
             "a=4,6,ship&b=23,24,asteroid"},
            {"Through the ring",
             "Misses are the most work: every row of the window must be looked at.",
             "a=25,25,coin&b=14,14,ring"},
            {"One pixel",
             "One shared pixel is a hit. Can you move B so that there are exactly two?",
             "a=4,24,sword&b=35,15,plant"},
            {"Two ovals",
             "Step through the overlay: B’s negative hides all of A but the shared pixels.",
             "a=8,28,oval&b=27,6,tall&method=overlay"},
            {"Late hit", "The list runs from A’s top row down, so a hit at the feet is found last.",
             "a=20,10,figure&b=22,32,crate&method=points"},
            {"Early hit", "Here A’s very first point lands in B. Compare the counts with Late hit.",
             "a=20,28,figure&b=18,10,crate&method=points"},
            {"Blank", "With no solid pixel, A is skipped at once.",
             "a=24,24,00000000.00000000.00000000.00000000.00000000.00000000&b=18,18,crate"},
        },
    .wordings = {WINDOW_WORDING, OVERLAY_WORDING, POINTS_WORDING, BITS_WORDING},
    .about =
        {
            .idea = "The mask of a picture records, for each pixel, only whether it is solid. Two "
                    "sprites collide if some pixel is solid in both, and that can only be in the "
                    "window where their boxes overlap. Mask overlay covers A with B’s negative and "
                    "looks for what shows through. Point list takes each solid point of A into B "
                    "and looks there; Gary Rosenzweig described it for Director in 2000. Packed "
                    "bits keeps 64 pixels in one number, and tests them all with one AND.",
            .cost =
                "It swings with the size of the window and the place of the first hit. Overlay "
                "handles every pixel of the window three times before it scans. Point list may try "
                "all of A’s points. Packed bits needs one AND for every 64 pixels of a row.",
            .use = "Odd shapes, where a near miss must feel fair. Always test the boxes first.",
            .fails = "It tells you that they hit, not which way to bounce. Turning or scaling a "
                     "sprite needs a new mask, and stray pixels can snag on scenery.",
        },
    .run = run,
    .draw = draw,
    .draw_question = draw_sprites,
    .draw_panel = draw_pixel_panel,
};
