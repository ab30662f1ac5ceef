#include "frame.h"

#include "base/json.h"

#include <math.h>
#include <string.h>

/* With only the first passes of each loop kept, no mode comes near this many steps. */
enum { TRACE_CAPACITY = 1536, PASSES_KEPT = 48 };

double (*stopwatch)(void);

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

void frame_build(Frame *frame, const Scene *scene, int32_t hovered) {
    int32_t step = scene->options[OPTION_STEP];
    *frame = (Frame){.scene = scene,
                     .a = &scene->shapes[A],
                     .b = &scene->shapes[B],
                     .interest = nearest_spot(scene)};
    frame->trace = (collide_trace){
        .steps = pool_take(&frame->pool, TRACE_CAPACITY * sizeof(collide_step)),
        .capacity = TRACE_CAPACITY,
        .detail = PASSES_KEPT,
        .focus = step,
    };
    scene->mode->run(frame);
    /* The magnifier and the zoom must not point to a contact that is hidden. */
    if (!scene->options[OPTION_ANSWER] && scene->shapes[B].kind)
        frame->interest = nearest_spot(scene);
    frame->stop = step > 0 && step < frame->trace.stops ? step : frame->trace.stops;
    frame->looked = last_step_of(frame, hovered);
    if (!frame->looked) frame->looked = last_step_of(frame, frame->stop);
}

void frame_free(Frame *frame) {
    text_free(&frame->contact);
    text_free(&frame->members);
    pool_free(&frame->pool);
}

const char *say(Frame *frame, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *words = pool_vformat(&frame->pool, format, arguments);
    va_end(arguments);
    return words;
}

void frame_fact(Frame *frame, Fact fact) {
    if (frame->fact_count < COUNT(frame->facts)) frame->facts[frame->fact_count++] = fact;
}

void frame_choice(Frame *frame, int index, int choice, Fact fact) {
    const Option *option = mode_option(frame->scene->mode, index);
    if (!fact.label) fact.label = option->choices[choice].title;
    fact.current = frame->scene->options[index] == choice;
    fact.command = say(frame, "set %s %s", option->key, option->choices[choice].name);
    frame_fact(frame, fact);
}

const char *frame_headline(const Frame *frame) {
    return frame->headline ? frame->headline : frame->hit ? "Collision" : "No collision";
}

static void contact_numbers(Frame *frame, const char *kind, const char *const *names,
                            const int32_t *values) {
    json_string(&frame->contact, "kind", kind);
    for (int i = 0; names[i]; i++)
        json_integer(&frame->contact, names[i], values[i]);
}

void frame_contact_rect(Frame *frame, collide_rect shared) {
    contact_numbers(frame, "rect", (const char *[]){"x", "y", "w", "h", NULL},
                    (int32_t[]){shared.x, shared.y, shared.w, shared.h});
    frame->interest = (Spot){shared.x, shared.y};
}

void frame_contact_point(Frame *frame, collide_exact_point point) {
    json_string(&frame->contact, "kind", "point");
    json_fraction(&frame->contact, "x", point.x);
    json_fraction(&frame->contact, "y", point.y);
    frame->interest = (Spot){fraction_value(point.x), fraction_value(point.y)};
}

void frame_contact_segments(Frame *frame, collide_segment_contact contact) {
    if (!contact.overlaps) {
        frame_contact_point(frame, contact.point);
        return;
    }
    collide_segment shared = contact.shared;
    contact_numbers(frame, "segment", (const char *[]){"x1", "y1", "x2", "y2", NULL},
                    (int32_t[]){shared.x1, shared.y1, shared.x2, shared.y2});
    frame->interest = (Spot){shared.x1, shared.y1};
}

void frame_contact_pixels(Frame *frame, collide_pixel_contact contact) {
    contact_numbers(frame, "pixel", (const char *[]){"x", "y", "count", NULL},
                    (int32_t[]){contact.first.x, contact.first.y, contact.count});
    frame->interest = spot_of(contact.first);
}

const char *point_words(Frame *frame, collide_exact_point point) {
    const char *words = say(frame, "(%s, %s)", exact(point.x).text, exact(point.y).text);
    if (point.x.den == 1 && point.y.den == 1) return words;
    return say(frame, "about (%s, %s), or exactly %s", roughly(fraction_value(point.x)).text,
               roughly(fraction_value(point.y)).text, words);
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

int32_t looked_value(const Frame *frame, const char *id) {
    const collide_step *step = frame_step_before(frame, frame->looked, id);
    return step ? (int32_t)step->left : 0;
}
