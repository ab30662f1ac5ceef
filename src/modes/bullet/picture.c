/* The Bullet mode's stage, and what each of its steps says and lights. */
#include "bullet.h"

#include <math.h>

static Spot bullet_at(collide_bullet bullet, double time) {
    return (Spot){bullet.x + bullet.dx * time, bullet.y + bullet.dy * time};
}

/* The bullet as B sees it. */
static collide_bullet relative(const Flight *flight) {
    collide_bullet bullet = flight->bullet;
    bullet.dx -= flight->target.dx;
    bullet.dy -= flight->target.dy;
    return bullet;
}

static void draw_target_at(const Frame *frame, Canvas *canvas, double time, double alpha) {
    Viewport world = canvas->viewport, shifted = world;
    shifted.origin.x += frame->b->dx * time * world.scale;
    shifted.origin.y += frame->b->dy * time * world.scale;
    canvas->viewport = shifted;
    canvas->fade = 1 - alpha;
    shape_draw(canvas, frame->b, INK_B);
    if (alpha == 1) shape_draw_name(canvas, frame->b, INK_B, "B", BELOW);
    canvas->fade = 0;
    canvas->viewport = world;
}

static void draw_moving_target(const Frame *frame, Canvas *canvas, int32_t shown) {
    const Flight *flight = frame->detail;
    int32_t frames = flight->bullet.frames;
    /* Many copies of an outline with many corners are only a blur. */
    int32_t copies = frame->b->corner_count > 16 ? 1 + 128 / frame->b->corner_count : 16;
    for (int32_t i = frames; i > 0; i -= 1 + frames / copies)
        draw_target_at(frame, canvas, i, 0.2);
    if (shown > 0) draw_target_at(frame, canvas, shown, 1);
    Spot start = bullet_at(flight->bullet, 0), end = bullet_at(relative(flight), frames);
    draw_line(canvas, start, end, PEN(INK_TEXT, 1.5, .dashed = true));
    draw_label(canvas, spot_along(start, end, 0.42), TAG(ABOVE), WORDS(T("the path as B sees it")));
}

static void draw_ghosts(const Flight *flight, Canvas *canvas) {
    collide_bullet bullet = flight->bullet;
    double apart = hypot(bullet.dx, bullet.dy) / px(canvas, 1);
    int32_t numbered = (int32_t)fmin(MOST_TICKS + 1, ceil(26 / fmax(0.01, apart)));
    int32_t drawn = 0; /* the last frame with a dot. Another right on top of it would not show */
    bool was_inside = false;
    for (int32_t i = 1; i <= bullet.frames; i++) {
        Spot at = bullet_at(bullet, i);
        if (!area_holds(visible_world(canvas->viewport), at)) continue;
        collide_segment seen = collide_bullet_path(bullet, flight->target, i);
        bool inside = collide_point_in((collide_point){seen.x1, seen.y1}, flight->target);
        double radius = apart > 12 ? 5.5 : 2;
        if (inside != was_inside || (i - drawn) * apart >= 2) {
            draw_dot(canvas, at, radius, PEN(inside ? INK_CONTACT : INK_A));
            drawn = i;
        }
        was_inside = inside;
        if (!inside && radius > 2) draw_dot(canvas, at, radius - 1.7, PEN(INK_PAPER));
        if (i % numbered == 0)
            draw_label(canvas, (Spot){at.x, at.y + px(canvas, 7)}, TAG(BELOW, INK_A),
                       WORDS(inside && apart > 50 ? T("{number}: in B") : "{number}", i));
    }
}

static int32_t shown_tick(const Scene *scene) {
    const int32_t *options = scene->options;
    return options[SHOWN_TICK] < options[TICKS] ? options[SHOWN_TICK] : options[TICKS];
}

static void draw_gun(const Frame *frame, Canvas *canvas) {
    collide_bullet bullet = bullet_of(frame->scene);
    shape_draw(canvas, &frame->scene->shapes[A], INK_A);
    draw_label(canvas, (Spot){bullet.x, bullet.y - px(canvas, 10)}, TAG(ABOVE, INK_A, STYLE_NAME),
               WORDS("A"));
    draw_dot(canvas, bullet_at(bullet, shown_tick(frame->scene)), 9.5, PEN(INK_A));
}

void draw_one_tick(const Frame *frame, Canvas *canvas) {
    draw_target_at(frame, canvas, shown_tick(frame->scene), 1);
    draw_gun(frame, canvas);
}

void draw_flight(const Frame *frame, Canvas *canvas) {
    const Flight *flight = frame->detail;
    int32_t shown = shown_tick(frame->scene);
    bool moving = frame->b->dx || frame->b->dy;
    draw_target_at(frame, canvas, 0, moving && shown > 0 ? 0.5 : 1);
    if (moving) draw_moving_target(frame, canvas, shown);
    draw_line(canvas, bullet_at(flight->bullet, 0),
              bullet_at(flight->bullet, flight->bullet.frames), PEN(INK_A, 1.5, .alpha = 0.6));
    draw_ghosts(flight, canvas);
    draw_gun(frame, canvas);
    if (frame->hit) draw_contact(canvas, frame->interest);
}

/* A halo, so that the ghosts and the contact still show. */
static void glow(Canvas *canvas, Spot from, Spot to) {
    draw_line(canvas, from, to, PEN(INK_LIGHT, 13, .alpha = 0.4));
}

static void light_position(const Frame *frame, Canvas *canvas) {
    Spot at = bullet_at(relative(frame->detail), looked_value(frame, "frame"));
    draw_circle(canvas, at, px(canvas, 14), PEN(INK_LIGHT, 4));
}

static void light_tick_path(const Frame *frame, Canvas *canvas) {
    collide_bullet bullet = relative(frame->detail);
    glow(canvas, bullet_at(bullet, looked_value(frame, "frame")),
         bullet_at(bullet, looked_value(frame, "next")));
}

static Spot path_at(const Frame *frame, double share) {
    return spot_along(spot_of(frame->a->corners[0]), spot_of(frame->a->corners[1]), share);
}

static void light_path(const Frame *frame, Canvas *canvas) {
    glow(canvas, path_at(frame, 0), path_at(frame, 1));
}

static void light_path_and_box(const Frame *frame, Canvas *canvas) {
    light_path(frame, canvas);
    light_area(canvas, shape_bounds(frame->b));
    if (same(frame->looked->id, "slab.boxes"))
        draw_area(canvas, shape_bounds(frame->a), PEN(INK_A, 1.5, .dashed = true));
}

/* The two bands that the rect lies in, and the stretch of the path that is in both. */
static void light_slabs(const Frame *frame, Canvas *canvas) {
    Area rect = shape_bounds(frame->b), seen = visible_world(canvas->viewport);
    fill_area(canvas, (Area){rect.left, seen.top, rect.right, seen.bottom},
              PEN(INK_LIGHT, .alpha = 0.09));
    fill_area(canvas, (Area){seen.left, rect.top, seen.right, rect.bottom},
              PEN(INK_LIGHT, .alpha = 0.09));
    double ticks = looked_value(frame, "ticks");
    light_path(frame, canvas);
    draw_line(canvas, path_at(frame, (double)frame->looked->left / ticks),
              path_at(frame, (double)frame->looked->right / ticks),
              PEN(frame->looked->holds ? INK_CONTACT : INK_TEXT, 4));
}

static void light_distance(const Frame *frame, Canvas *canvas) {
    Spot centre = shape_centre(frame->b), from = path_at(frame, 0), to = path_at(frame, 1);
    double dx = to.x - from.x, dy = to.y - from.y;
    double share =
        ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / fmax(1, dx * dx + dy * dy);
    if (same(frame->looked->id, "round.start")) share = 0;
    if (same(frame->looked->id, "round.end")) share = 1;
    light_path(frame, canvas);
    light_line(canvas, centre, path_at(frame, share), INK_TEXT);
}

static void light_start(const Frame *frame, Canvas *canvas) {
    draw_circle(canvas, path_at(frame, 0), px(canvas, 14), PEN(INK_LIGHT, 4));
}

static void light_edge(const Frame *frame, Canvas *canvas) {
    light_path(frame, canvas);
    light_segment(canvas,
                  collide_outline_edge(shape_target(frame->b).outline, looked_value(frame, "i")),
                  INK_B);
}

static void light_row(const Frame *frame, Canvas *canvas) {
    Area box = shape_bounds(frame->b);
    double y = looked_value(frame, "y");
    light_path(frame, canvas);
    light_area(canvas, (Area){box.left, y, box.right, y + 1});
}

static const char *slabs_worked(Frame *frame, const collide_step *step) {
    static const char *const ENDS[] = {"x_enter", "x_leave", "y_enter", "y_leave"};
    double times[COUNT(ENDS)], ticks = (double)step_value(frame, step, "ticks");
    for (int i = 0; i < COUNT(ENDS); i++)
        times[i] = ((const Flight *)frame->detail)->path_start +
                   (double)step_value(frame, step, ENDS[i]) / ticks;
    return say(frame, T("on x from time {x_from} to {x_to}\non y from time {y_from} to {y_to}"),
               times[0], times[1], times[2], times[3]);
}

/* The code compares squares, each times the same amount. The picture shows the lengths. */
static const char *distance_worked(Frame *frame, const collide_step *step) {
    double radius = frame->b->r, length = spot_distance(path_at(frame, 0), path_at(frame, 1));
    double distance = sqrt((double)step->left) / (same(step->id, "round.close") ? length : 1);
    return say(frame, T("distance {distance} ≤ radius [b:{radius}]"),
               step->left == step->right ? radius : distance, radius);
}

const Wording BULLET_WORDING[] = {
    {"sampled.frame", T("Is the bullet in B in any frame?"),
     .place = T("position {number} of {all}")},
    {"sampled.in", T("Is it in frame {frame}?"), "", .light = light_position},
    {"swept.frame", T("Does its path meet B between any two frames?"),
     .place = T("path {number} of {all}")},
    {"swept.next", .unlisted = true},
    {"swept.meets", T("Does it from frame {frame} to frame {next}?"), "", .light = light_tick_path},
    {"slab.empty", T("Has B any area?"), .unlisted = true, .light = light_path_and_box},
    {"slab.boxes", T("Does the box around this path meet B?"), "", .light = light_path_and_box},
    {"slab.ticks", .unlisted = true},
    {"slab.x_enter", .unlisted = true, .per = "ticks"},
    {"slab.x_leave", .unlisted = true, .per = "ticks"},
    {"slab.y_enter", .unlisted = true, .per = "ticks"},
    {"slab.y_leave", .unlisted = true, .per = "ticks"},
    {"slab.both", T("Is it ever level with B on x and on y at the same time?"),
     .worked = slabs_worked, .per = "ticks", .light = light_slabs},
    {"round.start", T("Does this path start in B?"), .worked = distance_worked,
     .light = light_distance},
    {"round.end", T("Does it end in B?"), .worked = distance_worked, .light = light_distance},
    {"round.passes", T("Does it pass the centre on its way?"), "", .light = light_distance},
    {"round.close", T("Does it pass within the radius?"), .worked = distance_worked,
     .light = light_distance},
    {"shell.inside", T("Does this path start inside B?"), "", .light = light_start},
    {"shell.i", T("Does this path cross any edge of B?"), .place = T("edge {number} of {all}")},
    {"shell.edge", T("Does it cross this one?"), "", .light = light_edge},

    {"trail.box", T("Does this path meet the box around B?"), "", .light = light_path_and_box},
    {"trail.y", T("Does this path touch a solid pixel in any row?"),
     .place = T("row {number} of {all}")},
    {"trail.solid", T("Does it at y = {y}?"), "", .light = light_row},

    {0},
};
