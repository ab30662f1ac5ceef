/* The Pool mode's stage. */
#include "pool.h"

#include <math.h>

static Spot arrow_tip(collide_pool_ball ball) {
    Spot centre = ball_centre(ball);
    return (Spot){centre.x + ball.mover.dx * FRAMES_IN_AN_ARROW / 1000.0,
                  centre.y + ball.mover.dy * FRAMES_IN_AN_ARROW / 1000.0};
}

static void draw_ball(const Frame *frame, Canvas *canvas, int slot) {
    const Shape *shape = &frame->scene->shapes[slot];
    collide_pool_ball ball = pool_ball_of(shape);
    Spot centre = ball_centre(ball);
    Ink ink = slot_ink(slot);
    bool of_two = slot <= B && !is_ball(&frame->scene->shapes[B + 1]);
    bool large = of_two && ball.circle.r > px(canvas, 18) && !frame->viewer.live;
    fill_disc(canvas, centre, ball.circle.r, PEN(ink, .alpha = large ? 0.16 : 0.75));
    if (large) draw_circle(canvas, centre, ball.circle.r, PEN(ink, 2.5));
    if (frame->viewer.live) return;
    draw_speed_arrow(canvas, centre, arrow_tip(ball), large || slot == A ? ink : INK_QUIET);
    if (!of_two) return;
    const Shape *other = &frame->scene->shapes[!slot];
    /* Its name is on the far side from the other ball, unless arrows are likely to be there. */
    bool level = !is_ball(other) || other->y == shape->y;
    Side side = level ? ABOVE : shape->x <= other->x ? LEFT : RIGHT;
    Spot rim = {centre.x + (level          ? 0
                            : side == LEFT ? -ball.circle.r
                                           : ball.circle.r),
                centre.y - (level ? ball.circle.r : 0)};
    const char *name = slot == A ? "A" : "B";
    if (scene_shows_mass(frame->scene, slot)) {
        draw_label(canvas, rim, TAG(side, ink, STYLE_CAPTION),
                   WORDS(T("{name}: mass {mass}"), name, thousandths(ball.mass)));
    } else {
        draw_label(canvas, rim, TAG(side, ink, STYLE_NAME), WORDS("{name}", name));
    }
}

void draw_table(const Frame *frame, Canvas *canvas) {
    for (int slot = POOL_SLOTS - 1; slot >= A; slot--) {
        const Shape *shape = &frame->scene->shapes[slot];
        if (is_ball(shape)) {
            draw_ball(frame, canvas, slot);
        } else if (shape->kind == &TURNING_RECT_SHAPE && !shape->turn) {
            fill_area(canvas, shape_bounds(shape), PEN(INK_QUIET, .alpha = 0.55));
        } else if (shape_present(shape)) {
            shape_draw(canvas, shape, INK_QUIET);
        }
    }
}

static Spot contact_of(const Shot *shot) {
    double one = shot->struck[0].circle.r, other = shot->struck[1].circle.r;
    return spot_along(ball_centre(shot->struck[0]), ball_centre(shot->struck[1]),
                      one / fmax(1, one + other));
}

/* Where it is at the meeting, if that is not where it is now, and how it leaves. */
static void draw_outcome(const Frame *frame, Canvas *canvas, int which) {
    const Shot *shot = frame->detail;
    collide_pool_ball ball = shot->struck[which];
    Spot now = ball_centre(pool_ball_of(&frame->scene->shapes[shot->meeting.slots[which]]));
    Spot then = ball_centre(ball), tip = arrow_tip(ball);
    Ink ink = slot_ink(shot->meeting.slots[which]);
    if (spot_distance(now, then) > px(canvas, 2)) {
        draw_line(canvas, now, then, PEN(ink, 1, .alpha = 0.6, .dashed = true));
        draw_circle(canvas, then, ball.circle.r, PEN(ink, 1.5, .dashed = true));
    }
    if (spot_distance(then, tip) > px(canvas, 4))
        draw_arrow(canvas, then, tip, PEN(ink, 2.5, .dashed = true));
    Side side = fabs(tip.x - then.x) > fabs(tip.y - then.y) ? tip.x < then.x ? LEFT : RIGHT
                : tip.y < then.y                            ? ABOVE
                                                            : BELOW;
    draw_label(
        canvas, tip, TAG(side, ink),
        WORDS(T("out ({dx}, {dy})"), thousandths(ball.mover.dx), thousandths(ball.mover.dy)));
}

void draw_shot(const Frame *frame, Canvas *canvas) {
    const Shot *shot = frame->detail;
    draw_table(frame, canvas);
    if (!frame->hit) return;
    draw_line(canvas, ball_centre(shot->struck[0]), ball_centre(shot->struck[1]),
              PEN(INK_CONTACT, 2));
    draw_outcome(frame, canvas, 0);
    draw_outcome(frame, canvas, 1);
    draw_contact(canvas, contact_of(shot));
}

void light_centres(const Frame *frame, Canvas *canvas) {
    const Shot *shot = frame->detail;
    Spot from = ball_centre(shot->struck[0]), to = ball_centre(shot->struck[1]);
    draw_line(canvas, from, to, PEN(INK_LIGHT, 10, .alpha = 0.45));
    if (!same(frame->looked->id, "pool.nx")) return;
    draw_arrow(canvas, from, to, PEN(INK_CONTACT, 3));
    draw_label(canvas, to, TAG(RIGHT, INK_CONTACT), WORDS(T("normal")));
}

/* From a ball's centre along the normal, as far as this speed would go in an arrow's frames. */
static Spot along_normal(const Shot *shot, int which, double speed) {
    Spot from = ball_centre(shot->struck[0]), to = ball_centre(shot->struck[1]);
    Spot centre = which ? to : from;
    double share = speed * FRAMES_IN_AN_ARROW / spot_distance(from, to);
    return (Spot){centre.x + (to.x - from.x) * share, centre.y + (to.y - from.y) * share};
}

/* Each ball's speed, dropped on to the normal. */
void light_closing(const Frame *frame, Canvas *canvas) {
    const Shot *shot = frame->detail;
    Spot from = ball_centre(shot->struck[0]), to = ball_centre(shot->struck[1]);
    for (int which = 0; which < 2; which++) {
        collide_pool_ball ball = shot->meeting.balls[which];
        double part = (ball.mover.dx * (to.x - from.x) + ball.mover.dy * (to.y - from.y)) /
                      (1000 * spot_distance(from, to));
        Spot foot = along_normal(shot, which, part);
        draw_line(canvas, arrow_tip(ball), foot, PEN(INK_QUIET, 1.5, .dashed = true));
        draw_line(canvas, ball_centre(ball), foot, PEN(INK_LIGHT, 10, .alpha = 0.45));
    }
}

void light_impulse(const Frame *frame, Canvas *canvas) {
    const Shot *shot = frame->detail;
    for (int which = 0; which < 2; which++) {
        double change = (double)frame->looked->left / shot->struck[which].mass;
        Spot centre = ball_centre(shot->struck[which]),
             tip = along_normal(shot, which, which ? change : -change);
        draw_line(canvas, centre, tip, PEN(INK_LIGHT, 10, .alpha = 0.45));
        draw_arrow(canvas, centre, tip, PEN(INK_CONTACT, 3));
    }
}

void light_new_speed(const Frame *frame, Canvas *canvas) {
    collide_pool_ball ball =
        ((const Shot *)frame->detail)->struck[same(frame->looked->id, "pool.b_dx")];
    draw_line(canvas, ball_centre(ball), arrow_tip(ball), PEN(INK_LIGHT, 11, .alpha = 0.35));
}
