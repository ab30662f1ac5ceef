/* The strip under Bullet's stage: every speed in this direction, flown past the target. */
#include "bullet.h"

#include <math.h>
#include <stdlib.h>

typedef enum { MISSES, CAUGHT, TUNNELS } Fate;

static int32_t speed_of(collide_bullet bullet) {
    return abs(bullet.dx) > abs(bullet.dy) ? abs(bullet.dx) : abs(bullet.dy);
}

static int32_t top_speed(collide_bullet bullet) {
    int32_t top = 160;
    while (top < speed_of(bullet))
        top *= 2;
    return top;
}

/* The longer axis gets `speed`, and the other is rounded. */
static collide_bullet rescaled(collide_bullet bullet, int32_t speed) {
    double share = (double)speed / speed_of(bullet);
    bullet.dx = (int32_t)lround(bullet.dx * share);
    bullet.dy = (int32_t)lround(bullet.dy * share);
    return bullet;
}

/* Rounding at a low speed loses the direction, so a click on the strip notes it. The note holds for
 * as long as the bullet agrees with it. */
static collide_bullet aim_of(const Scene *scene) {
    collide_bullet bullet = bullet_of(scene),
                   aim = {bullet.x, bullet.y, scene->options[AIM_X], scene->options[AIM_Y]};
    if (speed_of(aim) == 0) return bullet;
    collide_bullet rounded = rescaled(aim, speed_of(bullet));
    return rounded.dx == bullet.dx && rounded.dy == bullet.dy ? aim : bullet;
}

/* It flies until it is past the target, or as far as the limits let it. */
static collide_bullet at_speed(const Scene *scene, int32_t speed) {
    collide_bullet bullet = rescaled(aim_of(scene), speed);
    collide_target target = shape_target(&scene->shapes[B]);

    Area bounds = shape_bounds(&scene->shapes[B]);
    double dx = bullet.dx - target.dx, dy = bullet.dy - target.dy;
    double frames = fabs(dx) > fabs(dy) ? ((dx > 0 ? bounds.right : bounds.left) - bullet.x) / dx
                    : dy != 0           ? ((dy > 0 ? bounds.bottom : bounds.top) - bullet.y) / dy
                                        : 0;
    bullet.frames = (int32_t)fmax(1, fmin(MOST_TICKS, floor(frames) + 1));
    while (bullet.frames > 0 && !collide_bullet_valid(bullet, target))
        bullet.frames -= 1 + bullet.frames / 16;
    return bullet;
}

static Fate fate_of(collide_bullet bullet, collide_target target) {
    if (!collide_bullet_valid(bullet, target)) return MISSES;
    /* The frames' paths are in line, so one test of the whole flight stands for them all. */
    collide_segment end = collide_bullet_path(bullet, target, bullet.frames);
    if (!collide_path((collide_segment){bullet.x, bullet.y, end.x1, end.y1}, target)) return MISSES;
    return collide_bullet_sampled(bullet, target, &(int32_t){0}) ? CAUGHT : TUNNELS;
}

bool would_hit_later(const Scene *scene) {
    int32_t speed = speed_of(bullet_of(scene));
    return speed > 0 && fate_of(at_speed(scene, speed), shape_target(&scene->shapes[B])) != MISSES;
}

static Area bar_in(Area panel) {
    return (Area){panel.left, panel.top + 20, panel.right, panel.bottom - 12};
}

static void draw_scale(Canvas *canvas, Area bar, int32_t top, int32_t speed) {
    double cell = (bar.right - bar.left) / top, here = bar.left + (speed - 0.5) * cell;
    draw_area(canvas, bar, PEN(INK_QUIET));
    draw_line(canvas, (Spot){here, bar.top - 2}, (Spot){here, bar.bottom + 2}, PEN(INK_A, 3));
    draw_label(canvas, (Spot){here, bar.bottom}, TAG(BELOW, INK_A, STYLE_CAPTION),
               WORDS("{speed}", speed));
    for (int32_t mark = top / 8; mark <= top; mark += top / 8) {
        draw_label(canvas, (Spot){bar.left + (mark - 0.5) * cell, bar.bottom},
                   TAG(BELOW, INK_QUIET, STYLE_RULER), WORDS("{speed}", mark));
    }
}

void draw_speed_strip(const Frame *frame, Canvas *canvas) {
    const Flight *flight = frame->detail;
    Area bar = bar_in(canvas->panel);
    Spot heading = {area_centre(bar).x, bar.top};
    if (speed_of(flight->bullet) == 0) {
        draw_label(canvas, heading, TAG(ABOVE, INK_QUIET, STYLE_CAPTION),
                   WORDS(T("The bullet has no direction yet")));
        return;
    }
    int32_t top = top_speed(flight->bullet), tunnels = 0;
    double cell = (bar.right - bar.left) / top;
    for (int32_t speed = 1; speed <= top; speed++) {
        Fate fate = fate_of(at_speed(frame->scene, speed), flight->target);
        Area area = {bar.left + (speed - 1) * cell, bar.top, bar.left + speed * cell, bar.bottom};
        if (fate == TUNNELS) fill_area(canvas, area, PEN(INK_LIGHT));
        if (fate == CAUGHT)
            hatch_area(canvas, (Area){area.left, area_centre(area).y, area.right, area.bottom});
        tunnels += fate == TUNNELS;
    }
    static const Key KEYS[] = {{INK_LIGHT, T("tunnels")}, {INK_CONTACT, T("caught")}, {0}};
    draw_label(canvas, (Spot){bar.left, bar.top - 11}, TAG(RIGHT, INK_TEXT, STYLE_CAPTION),
               WORDS(T("{some} of {all} speeds tunnel"), tunnels, top));
    draw_legend(canvas, (Spot){bar.right - 142, bar.top - 11}, true, KEYS);
    draw_scale(canvas, bar, top, speed_of(flight->bullet));
}

void click_speed_strip(Scene *scene, Spot click, Area panel) {
    collide_bullet bullet = bullet_of(scene);
    if (!area_holds(panel, click) || speed_of(bullet) == 0) return;
    double top = top_speed(bullet), share = (click.x - panel.left) / (panel.right - panel.left);
    bullet = at_speed(scene, (int32_t)fmin(top, 1 + share * top));
    collide_bullet aim = aim_of(scene);
    scene->options[AIM_X] = aim.dx;
    scene->options[AIM_Y] = aim.dy;
    scene->shapes[A].dx = bullet.dx;
    scene->shapes[A].dy = bullet.dy;
    scene->options[TICKS] = bullet.frames;
}
