#include "modes/bullet/bullet.h"
#include "oracles.h"
#include "samples.h"

#include <math.h>

/* Whether the point (x / den, y / den) is in a target at rest. */
static bool oracle_in(int64_t x, int64_t y, int64_t den, collide_target target) {
    if (target.kind == COLLIDE_SEGMENT) return oracle_on_segment(x, y, den, target.segment);
    if (target.kind == COLLIDE_OUTLINE) return oracle_in_outline(x, y, den, target.outline);
    if (target.kind == COLLIDE_CIRCLE) {
        int64_t dx = x - target.circle.x * den, dy = y - target.circle.y * den,
                r = target.circle.r * den;
        return dx * dx + dy * dy <= r * r;
    }
    collide_rect box =
        target.kind == COLLIDE_RECT ? target.rect : collide_sprite_rect(target.sprite);
    for (int32_t i = 0; i < box.w * box.h; i++) {
        int64_t left = (box.x + i % box.w) * den, top = (box.y + i / box.w) * den;
        bool solid = target.kind == COLLIDE_RECT ||
                     collide_mask_get(target.sprite.mask, i % box.w, i / box.w);
        if (solid && x >= left && x <= left + den && y >= top && y <= top + den) return true;
    }
    return false;
}

static bool oracle_at_time(collide_bullet bullet, collide_target target, int64_t num, int64_t den) {
    return oracle_in(bullet.x * den + (bullet.dx - target.dx) * num,
                     bullet.y * den + (bullet.dy - target.dy) * num, den, target);
}

/* Whether the whole flight meets an edge or, for a circle, is inside it where it comes closest. */
static bool oracle_brushes(collide_bullet bullet, collide_target target) {
    int32_t dx = bullet.dx - target.dx, dy = bullet.dy - target.dy;
    collide_segment flight = {bullet.x, bullet.y, bullet.x + dx * bullet.frames,
                              bullet.y + dy * bullet.frames};
    if (target.kind == COLLIDE_SEGMENT) return oracle_segments(flight, target.segment);
    if (target.kind == COLLIDE_CIRCLE) {
        int32_t num = (target.circle.x - bullet.x) * dx + (target.circle.y - bullet.y) * dy,
                den = dx * dx + dy * dy;
        return num > 0 && num < den * bullet.frames && oracle_at_time(bullet, target, num, den);
    }
    for (int32_t i = 0; target.kind == COLLIDE_OUTLINE && i < target.outline.count; i++) {
        if (oracle_segments(flight, collide_outline_edge(target.outline, i))) return true;
    }
    return false;
}

/* At speeds up to 6, a path reaches a pixel's edge only at a whole sixtieth of a frame. */
static void check_flight(const Scene *scene) {
    collide_bullet bullet = bullet_of(scene);
    collide_target target = shape_target(&scene->shapes[B]);
    int32_t first = -1, frame = -1, first_frame = -1;
    for (int32_t tick = bullet.frames * 60; tick >= 0; tick--) {
        if (!oracle_at_time(bullet, target, tick, 60)) continue;
        first = tick;
        if (tick % 60 == 0) first_frame = tick / 60;
    }
    bool hit = first >= 0 || oracle_brushes(bullet, target),
         sampled = collide_bullet_sampled(bullet, target, &frame);
    collide_impact impact = {0};
    EXPECT(sampled == (first_frame >= 0) && (!sampled || frame == first_frame), "%s",
           text_of(scene));
    EXPECT(collide_bullet_sampled_traced(bullet, target, fresh_trace()) == sampled, "%s",
           text_of(scene));
    EXPECT(collide_bullet_swept_contact(bullet, target, &impact) == hit, "%s", text_of(scene));
    EXPECT(collide_bullet_swept_traced(bullet, target, fresh_trace()) == hit, "%s", text_of(scene));
    collide_segment path = collide_bullet_path(bullet, target, impact.frame);
    EXPECT(collide_path_traced(path, target, fresh_trace()) == collide_path(path, target), "%s",
           text_of(scene));
    if (!hit) return;
    EXPECT(first < 0 || impact.t <= first / 60.0 + 1e-12, "%s", text_of(scene));
    if (impact.exact) {
        collide_fraction time = impact.time;
        EXPECT(oracle_at_time(bullet, target, time.num, time.den), "%s", text_of(scene));
        EXPECT(time.num == 0 || !oracle_at_time(bullet, target, time.num * 97 - 1, time.den * 97),
               "%s", text_of(scene));
        EXPECT(same_fraction(impact.point.x, bullet.x * time.den + bullet.dx * time.num, time.den),
               "%s", text_of(scene));
    } else {
        double x = impact.x - target.dx * impact.t - target.circle.x,
               y = impact.y - target.dy * impact.t - target.circle.y;
        EXPECT(target.kind == COLLIDE_CIRCLE && fabs(hypot(x, y) - target.circle.r) < 1e-9, "%s",
               text_of(scene));
    }
}

static const char *const TARGETS[] = {"rect,#,#,@,@", "circle,#,#,@", "line,#,#,#,#",
                                      "outline,#,#,#,#,#,#,#,#,#,#", "pixel,#,#,*0**.0**0.**0*"};

static void small_flights_match_the_oracle(void) {
    Text pattern = {0};
    for (int round = 0; round < 25000; round++) {
        text_clear(&pattern);
        text_add(&pattern, "bullet?a=#,#,#,#&b=%s%s&frames=%d", TARGETS[round % 5],
                 round % 3 ? "" : "&b.speed=#,#", round % 4);
        check_flight(random_scene(pattern.data, 3));
        shelf_sweep(&test_shelf);
    }
    text_free(&pattern);
}

static void swept_never_misses_what_sampled_finds(void) {
    Text pattern = {0};
    int sampled = 0;
    for (int round = 0; round < 5000; round++) {
        text_clear(&pattern);
        text_add(&pattern, "bullet?a=#,#,0,0&b=%s&frames=%d", TARGETS[round % 5], round % 40 + 1);
        Scene *scene = random_scene(pattern.data, round % 2 ? 8000 : 12);
        Shape *gun = &scene->shapes[A];
        gun->dx = (random_coordinate() - gun->x) / scene->options[TICKS] / (round % 2 ? 1 : 500);
        gun->dy = (random_coordinate() - gun->y) / scene->options[TICKS] / (round % 2 ? 1 : 500);
        collide_bullet bullet = bullet_of(scene);
        collide_target target = shape_target(&scene->shapes[B]);
        collide_impact impact;
        int32_t frame;
        bool swept = collide_bullet_swept_contact(bullet, target, &impact);
        collide_segment back = {bullet.x + bullet.dx * bullet.frames,
                                bullet.y + bullet.dy * bullet.frames, bullet.x, bullet.y};
        EXPECT(collide_bullet_valid(bullet, target) && collide_path(back, target) == swept, "%s",
               text_of(scene));
        if (collide_bullet_sampled(bullet, target, &frame)) {
            EXPECT(swept && impact.t <= frame + 1e-9, "%s", text_of(scene));
            sampled++;
        }
        shelf_sweep(&test_shelf);
    }
    EXPECT(sampled > 300, "only %d were hits", sampled);
    text_free(&pattern);
}

/* Whether the first part / whole of a path meets a capsule. Scaling up keeps the numbers whole. */
static bool oracle_part_meets(collide_segment path, int32_t part, int32_t whole,
                              collide_capsule c) {
    int32_t x = path.x1 * whole, y = path.y1 * whole;
    return oracle_shapes(
        collide_segment_shape(x, y, x + (path.x2 - path.x1) * part, y + (path.y2 - path.y1) * part),
        collide_capsule_shape(c.x1 * whole, c.y1 * whole, c.x2 * whole, c.y2 * whole, c.r * whole));
}

static double distance_from_middle(double x, double y, collide_capsule c) {
    double dx = c.x2 - c.x1, dy = c.y2 - c.y1;
    double t = fmax(0, fmin(1, ((x - c.x1) * dx + (y - c.y1) * dy) / fmax(1, dx * dx + dy * dy)));
    return hypot(c.x1 + t * dx - x, c.y1 + t * dy - y);
}

/* Bullet's scenes have neither kind of target, so this is the path in Mixed, and the rest in words.
 */
#define SHOT                                                                                   \
    "%s, in %d frames, with the target's speed %d,%d added to both", shapes_text(line, shape), \
        bullet.frames, target.dx, target.dy

static bool check_shot(collide_bullet bullet, collide_shape shape, collide_point speed,
                       int32_t ticks) {
    collide_target target = collide_shape_target(shape, speed.x, speed.y);
    collide_point at = shape.point;
    collide_capsule capsule =
        shape.kind == COLLIDE_POINT ? (collide_capsule){at.x, at.y, at.x, at.y} : shape.capsule;
    collide_shape line =
        collide_segment_shape(bullet.x, bullet.y, bullet.x + (bullet.dx - speed.x) * bullet.frames,
                              bullet.y + (bullet.dy - speed.y) * bullet.frames);
    collide_impact impact;
    bool hit = oracle_shapes(line, shape), inside = oracle_part_meets(line.segment, 0, 1, capsule);
    bool found = collide_bullet_swept_contact(bullet, target, &impact);
    EXPECT(found == hit && collide_path_traced(line.segment, target, fresh_trace()) == hit, SHOT);
    EXPECT(collide_point_in((collide_point){bullet.x, bullet.y}, target) == inside, SHOT);
    if (!hit || !found) return false;

    double tick = impact.t / bullet.frames * ticks;
    double away =
        distance_from_middle(impact.x - speed.x * impact.t, impact.y - speed.y * impact.t, capsule);
    EXPECT(inside ? impact.t == 0 && impact.exact : fabs(away - capsule.r) < 1e-7, SHOT);
    EXPECT(inside || !oracle_part_meets(line.segment, (int32_t)(tick - 1e-6), ticks, capsule),
           SHOT);
    EXPECT(oracle_part_meets(line.segment, (int32_t)ceil(tick + 1e-6), ticks, capsule), SHOT);
    EXPECT(!impact.exact ||
               fabs((double)impact.time.num / (double)impact.time.den - impact.t) < 1e-12,
           SHOT);
    return !inside;
}

static void capsules_and_points_are_hit_at_their_first_contact(void) {
    int arrivals[2][2] = {0};
    for (int round = 0; round < 30000; round++) {
        bool small = round % 2, point = round % 5 == 0;
        Sample target = random_sample(point ? COLLIDE_POINT : COLLIDE_CAPSULE,
                                      small ? small_coordinate : random_coordinate, NULL);
        collide_segment path =
            random_sample(COLLIDE_SEGMENT, random_coordinate, NULL).shape.segment;
        collide_bullet bullet = {path.x1, path.y1, path.x2 - path.x1, path.y2 - path.y1, 1};
        int32_t n[6];
        for (int i = 0; i < COUNT(n); i++)
            n[i] = random_between(-5, 5);
        if (small) bullet = (collide_bullet){n[0], n[1], n[2], n[3], 1 + round % 3};
        collide_point speed = {small * n[4] / 3, small * n[5] / 3};
        arrivals[small][point] += check_shot(bullet, target.shape, speed, small ? 4096 : 16);
    }
    EXPECT(arrivals[0][0] > 1000 && arrivals[1][0] > 1000 && arrivals[0][1] && arrivals[1][1],
           "%d, %d, %d and %d arrivals", arrivals[0][0], arrivals[1][0], arrivals[0][1],
           arrivals[1][1]);
}

static void any_shape_makes_a_target(void) {
    collide_mask *mask = random_mask(3, 3, 60);
    for (int round = 0; round < 200 * KIND_COUNT; round++) {
        Sample path = random_sample(COLLIDE_SEGMENT, small_coordinate, NULL);
        Sample b = random_sample((collide_kind)(round % KIND_COUNT), small_coordinate, mask);
        collide_target target = collide_shape_target(shape_in(&b), 0, 0);
        EXPECT(collide_path(path.shape.segment, target) == oracle_shapes(path.shape, b.shape), "%s",
               pair_text(path, b));
    }
    collide_mask_free(mask);
}

const Test BULLET_TESTS[] = {
    TEST(small_flights_match_the_oracle),
    TEST(swept_never_misses_what_sampled_finds),
    TEST(capsules_and_points_are_hit_at_their_first_contact),
    TEST(any_shape_makes_a_target),
    {0},
};
