#include "frame.h"

#include <math.h>
#include <string.h>

enum { FIRST_CAPACITY = 512, PASSES_KEPT = 48 };

/* The point of A that is nearest to B. */
static Spot nearest_spot(const Scene *scene) {
    if (!scene->shapes[B].kind) return (Spot){0, 0};
    Area a = shape_bounds(&scene->shapes[A]);
    Spot between = area_centre(area_shared(a, shape_bounds(&scene->shapes[B])));
    return (Spot){fmin(fmax(between.x, a.left), a.right), fmin(fmax(between.y, a.top), a.bottom)};
}

static const collide_step *last_step_of(const Frame *frame, int32_t stop) {
    for (int32_t i = frame->trace.count - 1; i >= 0; i--) {
        if (frame->trace.steps[i].stop == stop) return &frame->trace.steps[i];
    }
    return NULL;
}

static void run_mode(Frame *frame, const Scene *scene, Viewer viewer, int32_t capacity) {
    *frame = (Frame){.scene = scene,
                     .viewer = viewer,
                     .a = &scene->shapes[A],
                     .b = &scene->shapes[B],
                     .interest = nearest_spot(scene)};
    frame->trace = (collide_trace){
        .steps = pool_take(&frame->pool, (size_t)capacity * sizeof(collide_step)),
        .capacity = capacity,
        .detail = PASSES_KEPT,
        .focus = scene->options[OPTION_STEP],
    };
    mode_of(scene)->run(frame);
}

static void restate(Frame *frame) {
    size_t bytes = (size_t)frame->trace.count * sizeof(collide_step);
    frame->ran = frame->trace.steps;
    if (frame->scene->listing == LISTING_C) return;
    frame->ran = memcpy(pool_take(&frame->pool, bytes), frame->trace.steps, bytes);
    for (int32_t i = 0; i < frame->trace.count; i++) {
        const Wording *wording = mode_wording(mode_of(frame->scene), frame->trace.steps[i].id);
        if (wording && wording->restate) wording->restate(&frame->trace.steps[i]);
    }
}

void frame_build(Frame *frame, const Scene *scene, Viewer viewer) {
    int32_t step = scene->options[OPTION_STEP];
    run_mode(frame, scene, viewer, FIRST_CAPACITY);
    for (int32_t room = FIRST_CAPACITY; frame->trace.dropped > 0;) {
        if (room > INT32_MAX / 1024) give_up("a trace's loops are too long, or nest too deep");
        frame_free(frame);
        run_mode(frame, scene, viewer, room *= 4);
    }
    restate(frame);
    /* The zoom must not point to a contact that is hidden. */
    if (!scene->options[OPTION_ANSWER] && scene->shapes[B].kind)
        frame->interest = nearest_spot(scene);
    frame->stop = step > 0 && step < frame->trace.stops ? step : frame->trace.stops;
    frame->looked = last_step_of(frame, viewer.hovered);
    if (!frame->looked) frame->looked = last_step_of(frame, frame->stop);
}

void frame_free(Frame *frame) {
    pool_free(&frame->pool);
}

void frame_plan(Frame *frame, const char *prefix) {
    POOL_ADD(&frame->pool, frame->plan, frame->plan_count) = prefix;
}

void frame_contact(Frame *frame, Contact contact) {
    frame->contact = contact;
    frame->interest = contact_spot(&contact);
}

void frame_fact(Frame *frame, Fact fact) {
    POOL_ADD(&frame->pool, frame->facts, frame->fact_count) = fact;
}

void frame_choice(Frame *frame, int index, int choice, Fact fact) {
    if (!fact.label)
        fact.label = tr(schema_option(frame->scene->schema, index)->choices[choice].title);
    fact.current = frame->scene->options[index] == choice;
    fact.option = index;
    fact.choice = choice;
    frame_fact(frame, fact);
}

const char *frame_headline(const Frame *frame) {
    return frame->headline ? frame->headline : tr(frame->hit ? T("Collision") : T("No collision"));
}

const collide_step *frame_last_step(const Frame *frame) {
    return frame->trace.count ? &frame->trace.steps[frame->trace.count - 1] : NULL;
}

const collide_step *frame_step_before(const Frame *frame, const collide_step *from,
                                      const char *id) {
    for (ptrdiff_t i = from ? from - frame->trace.steps : -1; i >= 0; i--) {
        const collide_step *step = &frame->trace.steps[i];
        if (same(step->id, id) || same(strchr(step->id, '.') + 1, id)) return step;
    }
    return NULL;
}

const collide_step *frame_step(const Frame *frame, const char *id) {
    return frame_step_before(frame, frame_last_step(frame), id);
}

int64_t step_value(const Frame *frame, const collide_step *from, const char *id) {
    const collide_step *step = frame_step_before(frame, from, id);
    return step ? step->left : 0;
}

int32_t looked_value(const Frame *frame, const char *id) {
    return (int32_t)step_value(frame, frame->looked, id);
}
