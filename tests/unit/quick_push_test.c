/* The tuned pushes, against the general one. */
#include "samples.h"

#include <math.h>

static bool alike(collide_push a, collide_push b) {
    return fabs(a.depth - b.depth) < 1e-9 && fabs(a.nx - b.nx) < 1e-12 &&
           fabs(a.ny - b.ny) < 1e-12 && a.x == b.x && a.y == b.y;
}

static void circles_and_rects_get_the_general_answer(void) {
    for (int round = 0; round < 20000; round++) {
        int32_t most = round / 4 % 4 ? 6 : COLLIDE_LIMIT / 2;
        collide_shape shapes[2];
        for (int slot = A; slot <= B; slot++) {
            int32_t n[4];
            for (int i = 0; i < COUNT(n); i++)
                n[i] = random_between(i < 2 ? -most : 0, most);
            shapes[slot] = round >> slot & 1 ? collide_circle_shape(n[0], n[1], n[2])
                                             : collide_rect_shape(n[0], n[1], n[2], n[3]);
        }
        collide_push quick = {0}, general = {0};
        EXPECT(collide_shapes_push(shapes[A], shapes[B], &quick) ==
                       collide_shapes_push_traced(shapes[A], shapes[B], &general, NULL) &&
                   alike(quick, general),
               "%s", shapes_text(shapes[A], shapes[B]));
    }
}

static void a_circle_and_a_rect_get_the_general_answer(void) {
    for (int round = 0; round < 20000; round++) {
        int32_t most = round % 4 ? 6 : COLLIDE_LIMIT / 2, n[7];
        for (int i = 0; i < COUNT(n); i++)
            n[i] = random_between(i < 4 ? -most : 0, most);
        collide_shape a = {COLLIDE_CIRCLE, .circle = {n[0], n[1], n[4]}},
                      b = {COLLIDE_RECT, .rect = {n[2], n[3], n[5], n[6]}};
        collide_push quick = {0}, general = {0};
        EXPECT(collide_circle_rect_push(a.circle, b.rect, &quick) ==
                       collide_shapes_push_traced(a, b, &general, NULL) &&
                   alike(quick, general),
               "mixed?a=circle,%d,%d,%d&b=rect,%d,%d,%d,%d", n[0], n[1], n[4], n[2], n[3], n[5],
               n[6]);
    }
}

/* Three or four corners anywhere, or up to the limit on a circle. */
static collide_outline random_corners(collide_point *corners, int32_t most, bool many) {
    int32_t count = many ? random_between(5, COLLIDE_POLYGON_LIMIT) : random_between(3, 4);
    double turn = random_between(0, 99), step = (random_between(0, 1) ? 6.28 : -6.28) / count;
    for (int i = 0; i < count; i++) {
        corners[i].x = many ? (int32_t)(most * cos(turn + i * step)) : random_between(-most, most);
        corners[i].y = many ? (int32_t)(most * sin(turn + i * step)) : random_between(-most, most);
    }
    return (collide_outline){corners, count};
}

static void polygons_get_the_general_answer(void) {
    int hits = 0;
    for (int round = 0; round < 30000; round++) {
        int32_t most = round % 4 ? 3 + 40 * (round % 8 == 1) : COLLIDE_LIMIT / 2;
        collide_point corners[2][COLLIDE_POLYGON_LIMIT] = {0}, at[2];
        collide_polygon polygons[2];
        collide_shape shapes[2];
        bool made = true;
        for (int slot = A; slot <= B; slot++) {
            shapes[slot] = (collide_shape){
                COLLIDE_OUTLINE, .outline = random_corners(corners[slot], most, round % 8 < 2)};
            made = collide_polygon_make(shapes[slot].outline, &polygons[slot]) && made;
            at[slot].x = random_between(-most, most) / 2;
            at[slot].y = random_between(-most, most) / 2;
            for (int i = 0; i < shapes[slot].outline.count; i++)
                corners[slot][i] = (collide_point){corners[slot][i].x + at[slot].x,
                                                   corners[slot][i].y + at[slot].y};
        }
        if (!made) continue;
        collide_push quick = {0}, general = {0};
        bool hit = collide_polygons_push(&polygons[A], at[A], &polygons[B], at[B], &quick);
        hits += hit;
        EXPECT(hit == collide_shapes_push(shapes[A], shapes[B], &general) && alike(quick, general),
               "%s, made at the origin and put at %d,%d and %d,%d",
               shapes_text(shapes[A], shapes[B]), at[A].x, at[A].y, at[B].x, at[B].y);
    }
    EXPECT(hits > 3000, "%d hits", hits);
}

static void only_a_small_convex_area_makes_a_polygon(void) {
    collide_point arc[COLLIDE_POLYGON_LIMIT + 1], dent[] = {{0, 0}, {9, 0}, {2, 2}, {0, 9}};
    collide_polygon polygon;
    for (int i = 0; i < COUNT(arc); i++)
        arc[i] = (collide_point){i, i * i};
    EXPECT(collide_polygon_make((collide_outline){arc, COLLIDE_POLYGON_LIMIT}, &polygon),
           "at the limit");
    EXPECT(!collide_polygon_make((collide_outline){arc, COUNT(arc)}, &polygon), "past it");
    EXPECT(!collide_polygon_make((collide_outline){arc, 2}, &polygon) &&
               !collide_polygon_make((collide_outline){dent, 4}, &polygon),
           "no area, or a dent");
}

const Test QUICK_PUSH_TESTS[] = {TEST(circles_and_rects_get_the_general_answer),
                                 TEST(a_circle_and_a_rect_get_the_general_answer),
                                 TEST(polygons_get_the_general_answer),
                                 TEST(only_a_small_convex_area_makes_a_polygon),
                                 {0}};
