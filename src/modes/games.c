#include "games.h"

#include "base/json.h"

#include <math.h>

collide_point steered_speed(const Shape *shape, Input input, double by_key, double by_pointer) {
    Spot from = shape_centre(shape), way = {input.heading.x * by_key, input.heading.y * by_key};
    if (input.aimed) {
        double share = fmin(1, by_pointer / fmax(1e-9, spot_distance(from, input.aim)));
        way = (Spot){trunc(input.aim.x - from.x) * share, trunc(input.aim.y - from.y) * share};
    }
    return (collide_point){(int32_t)lround(way.x * 10) * 100, (int32_t)lround(way.y * 10) * 100};
}

void trail_add(Trail *trail, const Shape *shape) {
    if (trail->count < LONGEST_TRAIL) trail->spots[trail->count++] = shape_centre(shape);
}

void draw_trail(Canvas *canvas, const Trail *trail) {
    for (int i = 0; trail->count > 1 && i < trail->count; i++)
        draw_dot(canvas, trail->spots[i], 2, PEN(INK_A, .alpha = 0.45));
}

void draw_banner(Canvas *canvas, Spot at, const char *news) {
    draw_label(canvas, at, TAG(CENTRED, INK_TEXT, STYLE_BANNER), WORDS("{news}", news));
}

void stand_by(Frame *frame, const char *headline, const char *reason) {
    frame->headline = headline;
    frame->reason = reason;
    frame->not_run = "";
}

const char *live_headline(const Frame *frame) {
    return tr(frame->viewer.paused ? T("Paused") : T("Playing"));
}

void report_after(const Shape *shape, Text *out) {
    json_open(out, "after", '{');
    json_integer(out, "x", shape->x);
    json_integer(out, "y", shape->y);
    form_json(&FINE_PACE.form, shape, out);
    json_close(out, '}');
}

const char *fine_pair(Frame *frame, int64_t x, int64_t y) {
    return say(frame, "({x}, {y})", thousandths(x), thousandths(y));
}

const char *thousandths_note(const Scene *scene) {
    return scene->listing == LISTING_C
               ? tr(T("The C keeps speeds in thousandths, so 750 there is 0.75."))
               : NULL;
}
