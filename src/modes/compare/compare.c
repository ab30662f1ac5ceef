#include "compare.h"

enum { EXPLAIN = OWN_OPTIONS };

/* The simpler shapes that stand in for the two sprites. */
typedef struct {
    Shape boxes[2], circles[2];
} StandIns;

static StandIns *stand_ins_for(Frame *frame) {
    const Shape *sprites = frame->scene->shapes;
    const HitMap *map = hit_map(sprites[A].cutout, sprites[B].cutout);
    StandIns *stand_ins = pool_take(&frame->pool, sizeof *stand_ins);
    for (int slot = A; slot <= B; slot++) {
        collide_rect box = collide_sprite_rect(shape_sprite(&sprites[slot]));
        collide_circle circle = map->circles[slot];
        stand_ins->boxes[slot] = (Shape){&RECT_SHAPE, box.x, box.y, box.w, box.h};
        stand_ins->circles[slot] =
            (Shape){&CIRCLE_SHAPE, box.x + circle.x, box.y + circle.y, .r = circle.r};
    }
    return stand_ins;
}

static bool ask_judge(int judge, const Shape *pair, collide_trace *trace) {
    if (judge == BY_BOX)
        return collide_rects_traced(shape_rect(&pair[A]), shape_rect(&pair[B]), trace);
    if (judge == BY_CIRCLE)
        return collide_circles_traced(shape_circle(&pair[A]), shape_circle(&pair[B]), trace);
    return collide_sprites_traced(shape_sprite(&pair[A]), shape_sprite(&pair[B]), trace);
}

static const char *work_done(Frame *frame, int judge, const collide_trace *trace) {
    if (judge == BY_BOX)
        return say(frame, TN("{count} comparison", "{count} comparisons"), trace->stops);
    if (judge == BY_CIRCLE) return tr(T("3 products, 1 comparison"));
    return say(frame, TN("box test, then {count} AND", "box test, then {count} ANDs"), trace->work);
}

static const char *example(Frame *frame) {
    static const char *const CALLS[JUDGES] = {"rects_hit", "circles_hit", "any_bit_shared"};
    return example_of_scene(frame, CALLS[frame->scene->options[EXPLAIN]]);
}

static void run(Frame *frame) {
    static const char *const PLANS[JUDGES] = {"rect.", "circle.", "bits."};
    StandIns *stand_ins = frame->detail = stand_ins_for(frame);
    const Shape *pairs[JUDGES] = {stand_ins->boxes, stand_ins->circles, frame->scene->shapes};
    int chosen = frame->scene->options[EXPLAIN];
    bool says[JUDGES];
    collide_trace counters[JUDGES] = {0};
    for (int judge = 0; judge < JUDGES; judge++)
        says[judge] = ask_judge(judge, pairs[judge], &counters[judge]);
    ask_judge(chosen, pairs[chosen], &frame->trace);
    frame->hit = says[BY_PIXELS];
    frame->a = &pairs[chosen][A];
    frame->b = &pairs[chosen][B];
    if (chosen == BY_BOX) frame->note = rect_convention(frame->scene);
    frame->pixel_offset = 0.5;
    frame_plan(frame, PLANS[chosen]);

    for (int judge = 0; judge < JUDGES; judge++) {
        Fact fact = !says[judge] ? (Fact){.value = tr(T("Miss")), .tone = TONE_MISS}
                    : frame->hit ? (Fact){.value = tr(T("Hit")), .tone = TONE_HIT}
                                 : (Fact){.value = tr(T("False alarm")), .tone = TONE_WARNING};
        fact.note = work_done(frame, judge, &counters[judge]);
        frame_choice(frame, EXPLAIN, judge, fact);
    }
    explain_sprites(frame);
    if (frame->hit) return;
    frame->reason =
        says[BY_BOX] && says[BY_CIRCLE]
            ? tr(T("Boxes and circles both say hit, but [a:A] and [b:B] share no pixel."))
        : says[BY_BOX]    ? tr(T("The boxes say hit, but [a:A] and [b:B] share no pixel."))
        : says[BY_CIRCLE] ? tr(T("The circles say hit, but [a:A] and [b:B] share no pixel."))
                          : tr(T("All three methods agree that [a:A] and [b:B] are apart."));
}

static void draw_stand_ins(const Frame *frame, Canvas *canvas) {
    const StandIns *stand_ins = frame->detail;
    const Shape *sprites = frame->scene->shapes;
    for (int slot = B; slot >= A; slot--) {
        const Shape *circle = &stand_ins->circles[slot];
        shape_draw(canvas, &sprites[slot], slot_ink(slot));
        draw_circle(canvas, (Spot){circle->x + 0.5, circle->y + 0.5}, circle->r,
                    PEN(slot_ink(slot), 1.5));
    }
    draw_bounds(frame, canvas);
    scene_draw_names(frame->scene, canvas);
}

static void draw(const Frame *frame, Canvas *canvas) {
    const Shape *sprites = frame->scene->shapes;
    draw_stand_ins(frame, canvas);
    draw_shared_pixels(canvas, shape_sprite(&sprites[A]), shape_sprite(&sprites[B]));
}

static const Slot SLOTS[] = {
    {"a", "8,10,ship", KINDS(&SPRITE_SHAPE)},
    {"b", "30,30,asteroid", KINDS(&SPRITE_SHAPE)},
    {0},
};

static const Option OPTIONS[] = {
    [EXPLAIN] = {"explain", .fallback = BY_PIXELS, .incidental = true,
                 .choices = CHOICES({"box", T("Bounding box")}, {"circle", T("Bounding circle")},
                                    {"pixels", T("Pixels")})},
    {0},
};

static const Preset PRESETS[] = {
    {T("Crate and wall"), T("Boxes are right here, and cheapest. See how often circles are wrong."),
     "a=14,26,crate&b=40,15,wall&explain=box"},
    {T("Two balls"), T("Circles are nearly always right here. Boxes hit at their empty corners."),
     "a=12,12,ball&b=32,32,ball&explain=circle"},
    {T("Sword thrust"), T("The blade passes just over the cap. Only pixels know that it missed."),
     "a=16,15,sword&a.turn=325&b=34,28,figure"},
    {T("Coin in a ring"), T("No box or circle has a hole in it."), "a=30,30,coin&b=19,19,ring"},
    {T("All agree"), T("Cheap tests never miss a true hit, which is why they can go first."),
     "a=22,20,crate&b=28,28,asteroid&explain=box"},
    {T("Turned sword"), T("Turning a long sprite fills its box with empty space."),
     "a=14,16,sword&a.turn=45&b=38,16,coin"},
    {0},
};

const Mode COMPARE_MODE = {
    .schema = {.name = "compare", .slots = SLOTS, .options = OPTIONS},
    .title = T("Compare"),
    .group = T("Which test fits my shapes?"),
    .question = T("Box, circle or pixels?"),
    .home = {0, 0, 67, 70},
    .presets = PRESETS,
    .wordings = WORDINGS(RECT_WORDING, CIRCLE_WORDING, WINDOW_WORDING, BITS_WORDING),
    .about =
        {
            .idea = T(
                "Games often swap a sprite for a simpler shape that holds it: its bounding box or "
                "its bounding circle. The simpler shape never misses a true hit, but its empty "
                "space causes false alarms. The maps try A in every place around B, and count what "
                "share of each method’s hits are false. Click a method above to see its steps."),
            .cost =
                T("Boxes take up to four comparisons, and circles three multiplications. Pixels "
                  "take a box test and then an AND for each row of the overlap."),
            .use =
                T("Pick the cheapest shape that the player cannot tell from the truth: boxes for "
                  "crates and walls, circles for balls, pixels for thin, hollow or spiky things."),
            .fails =
                T("False alarms feel unfair. Many games shrink the player’s box on purpose, and "
                  "accept a few missed hits instead."),
        },
    .run = run,
    .example = example,
    .report = report_sprites,
    .draw = draw,
    .draw_question = draw_stand_ins,
    .draw_panel = draw_hit_maps,
};
