#include "test.h"

#include <math.h>
#include <stdlib.h>

#define SCENE "circle?a=%d,%d,%d&b=%d,%d,%d", a.x, a.y, a.r, b.x, b.y, b.r

/* The oracle takes the root. A double's is correctly rounded, and at these sizes it cannot round
 * to a whole number that it is not. */
static void check_pair(collide_circle a, collide_circle b) {
    double dx = b.x - a.x, dy = b.y - a.y;
    int64_t reach = a.r + b.r;
    bool hit = sqrt(dx * dx + dy * dy) <= (double)reach;
    bool near = abs(b.x - a.x) <= reach && abs(b.y - a.y) <= reach;
    collide_nearness nearness = hit ? COLLIDE_HIT : near ? COLLIDE_NEAR : COLLIDE_FAR;
    collide_exact_point at;
    EXPECT(collide_circles(a, b) == hit && collide_circles(b, a) == hit, SCENE);
    EXPECT(collide_circles_traced(a, b, fresh_trace()) == hit, SCENE);
    EXPECT(collide_circles_staged(a, b) == nearness, SCENE);
    EXPECT(collide_circles_staged_traced(b, a, fresh_trace()) == nearness, SCENE);
    EXPECT(collide_circles_contact(a, b, &at) == hit, SCENE);
    if (!hit || reach == 0) return;
    EXPECT(same_fraction(at.x, (int64_t)a.x * b.r + (int64_t)b.x * a.r, reach), SCENE);
    EXPECT(same_fraction(at.y, (int64_t)a.y * b.r + (int64_t)b.y * a.r, reach), SCENE);
}

static void small_circles_match_the_square_root_anywhere(void) {
    static const int32_t ORIGINS[] = {0, -16370, 16370};
    for (int i = 0; i < 3 * 29 * 29 * 64; i++) {
        int32_t origin = ORIGINS[i % 3], n = i / 3;
        check_pair(
            (collide_circle){origin, -origin, n % 8},
            (collide_circle){origin + n / 64 % 29 - 14, -origin + n / 64 / 29 - 14, n / 8 % 8});
    }
}

static void large_circles_are_exact_within_a_pixel_of_touching(void) {
    for (int i = 0; i < 50000; i++) {
        collide_circle a = {random_coordinate(), random_coordinate()};
        collide_circle b = {random_coordinate(), random_coordinate()};
        int32_t reach = (int32_t)hypot(b.x - a.x, b.y - a.y) + random_between(0, 1);
        reach = reach > 2 * COLLIDE_LIMIT ? 2 * COLLIDE_LIMIT : reach;
        a.r = reach / 2;
        b.r = reach - a.r;
        check_pair(a, b);
    }
}

const Test CIRCLE_TESTS[] = {
    TEST(small_circles_match_the_square_root_anywhere),
    TEST(large_circles_are_exact_within_a_pixel_of_touching),
    {0},
};
