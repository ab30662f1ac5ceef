/* Rays. The grid walk is held to the test of every wall, and that to Bullet's test of a path. */
#include "test.h"

#include <math.h>

static const char *ray_text(collide_segment ray, collide_level level) {
    static Text text;
    text_clear(&text);
    text_add(&text, "ray?a=%d,%d,%d,%d&tile=%d&map=", ray.x1, ray.y1, ray.x2, ray.y2, level.size);
    for (int32_t place = 0; place < level.columns * level.rows; place++)
        text_add(&text, "%s%d", place && place % level.columns == 0 ? "." : "", level.tiles[place]);
    return text.data;
}

static bool expect_alike(collide_segment ray, collide_level level) {
    collide_ray_hit walked = {0}, tested = {0};
    collide_court none = {0};
    bool hit = collide_raycast(ray, none, level, &walked);
    bool alike =
        hit == collide_raycast_by((collide_ray_method){true}, ray, none, level, &tested, NULL) &&
        walked.t == tested.t && walked.index == tested.index && walked.nx == tested.nx &&
        walked.ny == tested.ny;
    bool seen_back = collide_can_see((collide_point){ray.x2, ray.y2},
                                     (collide_point){ray.x1, ray.y1}, none, level);
    EXPECT(alike && seen_back == !hit, "%s", ray_text(ray, level));
    return hit;
}

/* Every ray in and around a map of 2 by 2, for every map of solid tiles and for each lone slope. */
static void the_walk_finds_what_every_wall_does_on_small_grids(void) {
    for (int map = 1; map < 24; map++) {
        uint8_t tiles[4];
        for (int i = 0; i < 4; i++)
            tiles[i] = (uint8_t)(map < 16       ? map >> i & 1
                                 : i == map % 4 ? COLLIDE_TILE_RISING + map / 20
                                                : 0);
        collide_level level = {tiles, 2, 2, 2, .slopes = true};
        for (int32_t ends = 0; ends < 7 * 7 * 7 * 7; ends++)
            expect_alike((collide_segment){ends % 7 - 1, ends / 7 % 7 - 1, ends / 49 % 7 - 1,
                                           ends / 343 - 1},
                         level);
    }
}

static void the_walk_finds_what_every_wall_does_at_the_limits(void) {
    int hits = 0;
    for (int round = 0; round < 4000; round++) {
        uint8_t tiles[64];
        for (int i = 0; i < COUNT(tiles); i++)
            tiles[i] =
                (uint8_t)(random_between(0, 3) ? 0 : random_between(1, COLLIDE_TILE_FALLING));
        int32_t size = round % 4 ? COLLIDE_LIMIT / 8 - round % 2 * random_between(0, 999) : 7;
        int32_t ends[4];
        for (int i = 0; i < 4; i++)
            ends[i] = random_between(0, 2) ? size * random_between(0, 8) : random_coordinate();
        hits += expect_alike((collide_segment){ends[0], ends[1], ends[2], ends[3]},
                             (collide_level){tiles, 8, 8, size, .slopes = true});
    }
    EXPECT(hits > 1000 && hits < 3900, "%d hits", hits);
}

static void a_ray_stops_where_a_bullet_does_with_a_normal_that_faces_it(void) {
    static const char *const PATTERNS[] = {"ray?a=#,#,#,#&b=rect,#,#,@,@",
                                           "ray?a=#,#,#,#&b=circle,#,#,@",
                                           "ray?a=#,#,#,#&b=line,#,#,#,#",
                                           "ray?a=#,#,#,#&b=capsule,#,#,#,#,@",
                                           "ray?a=#,#,#,#&b=outline,#,#,#,#,#,#,#,#",
                                           "ray?a=#,#,#,#&b=point,#,#"};
    for (int round = 0; round < 3000; round++) {
        Pool pool = {0};
        Scene *scene = random_scene(PATTERNS[round % COUNT(PATTERNS)], round % 7 ? 4 : 8000);
        collide_segment ray = shape_segment(&scene->shapes[A]);
        collide_shape wall = shape_solid(&scene->shapes[B], &pool);
        collide_bullet bullet = {ray.x1, ray.y1, ray.x2 - ray.x1, ray.y2 - ray.y1, 1};
        collide_impact impact = {0};
        collide_ray_hit hit = {0};
        bool found = collide_raycast(ray, (collide_court){&wall, 1}, (collide_level){0}, &hit);
        bool alike = found == collide_bullet_swept_contact(bullet, collide_shape_target(wall, 0, 0),
                                                           &impact);
        EXPECT(alike && fabs(hit.t - impact.t) < 1e-9 &&
                   fabs(hypot(hit.nx, hit.ny) - (hit.t > 0)) < 1e-6 &&
                   hit.nx * bullet.dx + hit.ny * bullet.dy < 1e-3,
               "%s", text_of(scene));
        pool_free(&pool);
        if (round % 50 == 0) shelf_sweep(&test_shelf);
    }
}

static void a_seam_is_as_flat_as_its_wall(void) {
    collide_level floor = {(const uint8_t[]){1, 1, 1, 1}, 4, 1, 8};
    collide_mask *mask = collide_mask_from_bits((const uint64_t[]){~UINT64_C(0)}, 32, 1);
    collide_shape sprite = collide_sprite_shape(mask, 0, 0);
    for (int32_t dx = -12; dx <= 12; dx++) {
        collide_segment ray = {16 - dx, -2, 16 + dx, 2};
        collide_ray_hit on_tiles = {0}, on_pixels = {0};
        collide_raycast(ray, (collide_court){0}, floor, &on_tiles);
        collide_raycast(ray, (collide_court){&sprite, 1}, (collide_level){0}, &on_pixels);
        EXPECT(on_tiles.ny == -1 && on_pixels.ny == -1 && on_pixels.t == 0.5, "%s",
               ray_text(ray, floor));
    }
    collide_mask_free(mask);
}

static void a_corner_gives_the_side_that_is_met_more_squarely(void) {
    static const int32_t CASES[][4] = {{3, 1, -1, 0}, {1, 3, 0, -1}, {2, 2, 0, -1}, {3, -1, -1, 0}};
    collide_rect wall = {0, 0, 8, 8};
    for (int i = 0; i < COUNT(CASES); i++) {
        collide_segment ray = {-CASES[i][0], -CASES[i][1], CASES[i][0], CASES[i][1]};
        collide_ray_hit hit = {0};
        collide_raycast(ray, (collide_court){0}, (collide_level){.walls = &wall, .wall_count = 1},
                        &hit);
        EXPECT(hit.on == COLLIDE_ON_WALL && hit.nx == CASES[i][2] && hit.ny == CASES[i][3],
               "case %d", i);
    }
}

static void the_walk_costs_no_more_on_a_wider_map(void) {
    static uint8_t tiles[2 * 400] = {[6] = 1};
    for (int32_t columns = 40; columns <= 400; columns *= 10) {
        collide_trace *trace = fresh_trace();
        collide_raycast_by((collide_ray_method){0}, (collide_segment){4, 4, 9000, 5},
                           (collide_court){0}, (collide_level){tiles, columns, 2, 16}, NULL, trace);
        EXPECT(trace->work == 7, "%d columns", columns);
    }
}

const Test RAY_TESTS[] = {
    TEST(the_walk_finds_what_every_wall_does_on_small_grids),
    TEST(the_walk_finds_what_every_wall_does_at_the_limits),
    TEST(a_ray_stops_where_a_bullet_does_with_a_normal_that_faces_it),
    TEST(a_seam_is_as_flat_as_its_wall),
    TEST(a_corner_gives_the_side_that_is_met_more_squarely),
    TEST(the_walk_costs_no_more_on_a_wider_map),
    {0},
};
