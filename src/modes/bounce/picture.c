/* The Bounce mode's stage. */
#include "bounce.h"

#include <math.h>

enum { ARROW = 72, CLEAR = 12 }; /* CSS pixels. A true frame's move would be too short to see */

static void draw_bricks(const Arena *arena, bool alike, Canvas *canvas) {
    for (int place = 0; place < arena->columns * arena->rows; place++) {
        if (!arena->bricks[place]) continue;
        int row = place / arena->columns;
        double strength = alike ? 0.4 : 0.75 - 0.45 * row / arena->rows;
        fill_area(canvas, area_grown(area_of(brick_at(arena, place)), -px(canvas, 0.75)),
                  PEN(INK_B, .alpha = strength));
    }
}

static void draw_obstacles(const Scene *scene, Canvas *canvas) {
    const Arena *arena = scene->state;
    draw_bricks(arena, physics_of(scene).steered, canvas);
    for (int slot = B; slot < SLOT_COUNT; slot++) {
        const Shape *shape = &scene->shapes[slot];
        bool is_paddle = slot == PADDLE || (slot == RIVAL && arena->sport == PONG);
        if (arena->sport != NO_GAME && shape->kind == &TURNING_RECT_SHAPE && !shape->turn) {
            fill_area(canvas, shape_bounds(shape),
                      is_paddle ? PEN(INK_B) : PEN(INK_QUIET, .alpha = 0.55));
        } else if (shape_present(shape)) {
            shape_draw(canvas, shape, INK_B);
        }
    }
}

static void draw_score(const Scene *scene, Canvas *canvas) {
    Sport sport = arena_of(scene)->sport;
    if (sport == PONG) {
        draw_line(canvas, (Spot){320, 70}, (Spot){320, 464},
                  PEN(INK_QUIET, 2, .alpha = 0.4, .dashed = true));
        draw_label(canvas, (Spot){320, 42}, TAG(CENTRED, INK_TEXT, STYLE_NAME),
                   WORDS("{score} : {against}", arena_of(scene)->score, arena_of(scene)->against));
    } else if (sport == BREAKOUT) {
        draw_label(canvas, (Spot){616, 38}, TAG(LEFT, INK_QUIET, STYLE_CAPTION),
                   WORDS(TN("{count} ball left", "{count} balls left"), arena_of(scene)->lives));
    }
}

static void draw_ball(Canvas *canvas, const Shape *ball, double alpha) {
    if (ball->kind == &RECT_SHAPE)
        fill_area(canvas, shape_bounds(ball), PEN(INK_A, .alpha = alpha));
    if (ball->kind != &RECT_SHAPE)
        fill_disc(canvas, shape_centre(ball), ball->r, PEN(INK_A, .alpha = alpha));
}

static Shape ball_at(const Frame *frame, collide_point at) {
    Shape ball = frame->scene->shapes[A];
    ball.x = at.x;
    ball.y = at.y;
    return ball;
}

static Spot centre_at(const Frame *frame, collide_point at) {
    Shape ball = ball_at(frame, at);
    return shape_centre(&ball);
}

/* So many CSS pixels from a spot, in a direction, or as far as the stage goes. */
static Spot towards(const Canvas *canvas, Spot from, Spot way, double length) {
    Area seen = area_grown(visible_world(canvas->viewport), -px(canvas, 2));
    double share = px(canvas, length) / fmax(1e-9, hypot(way.x, way.y));
    if (area_holds(seen, from) && way.x != 0)
        share = fmin(share, ((way.x < 0 ? seen.left : seen.right) - from.x) / way.x);
    if (area_holds(seen, from) && way.y != 0)
        share = fmin(share, ((way.y < 0 ? seen.top : seen.bottom) - from.y) / way.y);
    return (Spot){from.x + way.x * share, from.y + way.y * share};
}

typedef struct {
    Spot start, end;
} Shaft;

/* Where an arrow lies that starts clear of the ball, however large that is drawn. */
static Shaft shaft_from(const Canvas *canvas, const Shape *ball, Spot centre, Spot way,
                        double length) {
    double clear = fmax(CLEAR, (ball->r + fmax(ball->w, ball->h) / 2) / px(canvas, 1));
    Spot end = towards(canvas, centre, way, clear + length);
    return (Shaft){spot_along(centre, end, clear / (clear + length)), end};
}

static void draw_heading(Canvas *canvas, const Shape *ball) {
    Spot centre = shape_centre(ball), speed = {ball->mover.dx, ball->mover.dy};
    if (speed.x != 0 || speed.y != 0)
        draw_arrow(canvas, centre, shaft_from(canvas, ball, centre, speed, 34).end, PEN(INK_A, 2));
}

void draw_arena(const Frame *frame, Canvas *canvas) {
    draw_obstacles(frame->scene, canvas);
    draw_score(frame->scene, canvas);
    if (!bounce_ending(frame->scene)) draw_ball(canvas, frame->a, 1);
    if (!frame->viewer.live && !bounce_ending(frame->scene)) draw_heading(canvas, frame->a);
    if (game_news(frame->scene)) draw_banner(canvas, (Spot){320, 300}, game_news(frame->scene));
}

static void draw_path(const Frame *frame, Canvas *canvas, Pen pen) {
    const Rally *rally = frame->detail;
    Spot from = shape_centre(&rally->explained.shapes[A]);
    for (int i = 0; i < rally->flight.impacts && i < COUNT(rally->flight.stops); i++) {
        Spot to = centre_at(frame, rally->flight.stops[i]);
        draw_line(canvas, from, to, pen);
        from = to;
    }
    if (rally->flight.impacts <= COUNT(rally->flight.stops))
        draw_line(canvas, from, centre_at(frame, rally->flight.ball.shape.point), pen);
}

/* Where the ball is at its first impact. */
static Spot turning_point(const Frame *frame) {
    return centre_at(frame, ((const Rally *)frame->detail)->flight.stops[0]);
}

/* A sweep's steps end at its first impact, and the other methods turn in one place. */
static collide_mover speed_out(const Frame *frame) {
    const Rally *rally = frame->detail;
    collide_physics physics = physics_of(frame->scene);
    if (physics.gravity || (frame->scene->options[METHOD] != BY_SWEEP && !physics.steered))
        return rally->flight.ball.mover;
    if (!frame_step(frame, "turn.dx")) return rally->explained.shapes[A].mover;
    return (collide_mover){(int32_t)frame_step(frame, "turn.dx")->left,
                           (int32_t)frame_step(frame, "turn.dy")->left};
}

static Shaft turning_shaft(const Frame *frame, const Canvas *canvas, Spot way, double length) {
    return shaft_from(canvas, frame->a, turning_point(frame), way, length);
}

/* The way that the ball really goes. It is the longest arrow, so that its label has room. */
static void draw_aim(const Frame *frame, Canvas *canvas) {
    collide_mover sent = ((const Rally *)frame->detail)->sent;
    Spot way = {sent.dx, sent.dy};
    Shaft aim = turning_shaft(frame, canvas, way, 1.7 * ARROW);
    draw_arrow(canvas, aim.start, aim.end, PEN(INK_A, 2.5, .dashed = true));
    draw_label(canvas, aim.end, TAG(way.y < 0 ? ABOVE : BELOW, INK_A),
               WORDS(T("aimed out ({dx}, {dy})"), thousandths(sent.dx), thousandths(sent.dy)));
}

static void draw_turn(const Frame *frame, Canvas *canvas) {
    const Rally *rally = frame->detail;
    collide_mover in = rally->explained.shapes[A].mover, out = speed_out(frame);
    Spot back = {-in.dx, -in.dy}, forth = {out.dx, out.dy},
         normal = {rally->flight.touch.nx, rally->flight.touch.ny};
    Shaft coming = turning_shaft(frame, canvas, back, ARROW),
          going = turning_shaft(frame, canvas, forth, ARROW),
          facing = turning_shaft(frame, canvas, normal, ARROW);
    Ink reflection = is_aimed(rally) ? INK_QUIET : INK_A;
    if (is_aimed(rally)) draw_aim(frame, canvas);
    draw_arrow(canvas, coming.end, coming.start, PEN(INK_A, 2.5));
    draw_arrow(canvas, going.start, going.end, PEN(reflection, 2.5, .dashed = true));
    draw_arrow(canvas, facing.start, facing.end, PEN(INK_CONTACT, 3));
    draw_label(canvas, coming.end, TAG(side_of(back), INK_A),
               WORDS(T("in ({dx}, {dy})"), thousandths(in.dx), thousandths(in.dy)));
    draw_label(canvas, going.end, TAG(side_of(forth), reflection),
               WORDS(is_aimed(rally) ? T("reflected ({dx}, {dy})") : T("out ({dx}, {dy})"),
                     thousandths(out.dx), thousandths(out.dy)));
    draw_label(canvas, facing.end, TAG(side_of(normal), INK_CONTACT), WORDS(T("normal")));
}

static void outline_obstacle(const Rally *rally, Canvas *canvas, int32_t index, Ink ink) {
    int owner = rally->obstacles.owners[index];
    collide_shape obstacle = rally->obstacles.court.obstacles[index];
    if (obstacle.kind == COLLIDE_RECT) draw_area(canvas, area_of(obstacle.rect), PEN(ink, 3));
    if (obstacle.kind != COLLIDE_RECT) shape_draw(canvas, &rally->explained.shapes[owner], ink);
}

void draw_rally(const Frame *frame, Canvas *canvas) {
    const Rally *rally = frame->detail;
    if (!frame->looked) {
        draw_arena(frame, canvas);
        return;
    }
    draw_obstacles(&rally->explained, canvas);
    draw_score(frame->scene, canvas);
    draw_trail(canvas, &rally->trail);
    for (int32_t i = 0; i < rally->obstacles.court.count; i++) {
        if (rally->obstacles.court.struck[i]) outline_obstacle(rally, canvas, i, INK_CONTACT);
    }
    draw_path(frame, canvas, PEN(INK_A, 1.5, .alpha = 0.6));
    Shape ending = ball_at(frame, rally->flight.ball.shape.point),
          turning = ball_at(frame, rally->flight.stops[0]);
    draw_ball(canvas, &ending, 0.25);
    if (frame->hit) draw_ball(canvas, &turning, 0.4);
    if (rally->trail.count > 1) draw_ball(canvas, &rally->after.shapes[A], 0.25);
    draw_ball(canvas, frame->a, 1);
    bool splits = physics_of(frame->scene).bounciness < COLLIDE_PIXEL && !is_aimed(rally);
    if (frame->hit && splits)
        draw_parts(canvas, turning_point(frame), rally->explained.shapes[A].mover, speed_out(frame),
                   rally->flight.touch);
    if (frame->hit && !splits) draw_turn(frame, canvas);
    if (!frame->hit) draw_heading(canvas, frame->a);
}

void light_ball(const Frame *frame, Canvas *canvas) {
    const Rally *rally = frame->detail;
    bool moved = frame->scene->options[METHOD] != BY_SWEEP && !frame->hit;
    Shape ball =
        moved ? ball_at(frame, rally->flight.ball.shape.point) : rally->explained.shapes[A];
    light_area(canvas, shape_bounds(&ball));
}

void light_path(const Frame *frame, Canvas *canvas) {
    draw_path(frame, canvas, PEN(INK_LIGHT, 9, .alpha = 0.5));
}

void light_obstacle(const Frame *frame, Canvas *canvas) {
    const collide_step *step = frame->looked;
    int32_t index =
        step->kind == COLLIDE_CHECK ? looked_value(frame, "fly.i") : (int32_t)step->left;
    outline_obstacle(frame->detail, canvas, index, INK_LIGHT);
}

void light_turn(const Frame *frame, Canvas *canvas) {
    collide_mover out = speed_out(frame);
    Spot way = {out.dx, out.dy};
    if (same(frame->looked->id, "turn.inward"))
        way = (Spot){-looked_value(frame, "turn.in_x"), -looked_value(frame, "turn.in_y")};
    Shaft lit = turning_shaft(frame, canvas, way, ARROW);
    draw_line(canvas, lit.start, lit.end, PEN(INK_LIGHT, 11, .alpha = 0.35));
}

bool is_aimed(const Rally *rally) {
    collide_mover bounced = rally->flight.ball.mover;
    return rally->flight.bounces > 0 &&
           (rally->sent.dx != bounced.dx || rally->sent.dy != bounced.dy);
}
