#include "oracles.h"

#include <string.h>

#define SCENE "line?a=%d,%d,%d,%d&b=%d,%d,%d,%d", a.x1, a.y1, a.x2, a.y2, b.x1, b.y1, b.x2, b.y2

static collide_segment reversed(collide_segment s) {
    return (collide_segment){s.x2, s.y2, s.x1, s.y1};
}

static collide_segment moved(collide_segment s, int32_t dx, int32_t dy) {
    return (collide_segment){s.x1 + dx, s.y1 + dy, s.x2 + dx, s.y2 + dy};
}

static void check_verdict(collide_segment a, collide_segment b) {
    bool hit = oracle_segments(a, b);
    collide_segment_contact contact, swapped;
    EXPECT(collide_segments(a, b) == hit && collide_segments(b, a) == hit, SCENE);
    EXPECT(collide_segments(reversed(a), b) == hit && collide_segments(a, reversed(b)) == hit,
           SCENE);
    EXPECT(collide_segments_traced(a, b, fresh_trace()) == hit, SCENE);
    EXPECT(collide_segments_contact(a, b, &contact) == hit, SCENE);
    if (!hit) return;
    collide_segments_contact(reversed(b), a, &swapped);
    EXPECT(memcmp(&contact.point, &swapped.point, sizeof contact.point) == 0, SCENE);
}

static void check_contact(collide_segment a, collide_segment b) {
    collide_segment_contact contact;
    if (!collide_segments_contact(a, b, &contact)) return;
    collide_fraction x = contact.point.x, y = contact.point.y;
    EXPECT(oracle_on_segment(x.num * y.den, y.num * x.den, x.den * y.den, a), SCENE);
    EXPECT(oracle_on_segment(x.num * y.den, y.num * x.den, x.den * y.den, b), SCENE);
    collide_segment expected = {0};
    int shared = 0;
    for (int i = 0; i < 25; i++) { /* in order of x, then y */
        int32_t at_x = i / 5 - 2, at_y = i % 5 - 2;
        if (!oracle_on_segment(at_x, at_y, 1, a) || !oracle_on_segment(at_x, at_y, 1, b)) continue;
        expected = shared++ ? (collide_segment){expected.x1, expected.y1, at_x, at_y}
                            : (collide_segment){at_x, at_y};
    }
    EXPECT(contact.overlaps == (shared > 1), SCENE);
    if (shared > 1) EXPECT(memcmp(&contact.shared, &expected, sizeof expected) == 0, SCENE);
}

static collide_segment small_segment(int index) {
    return (collide_segment){index % 5 - 2, index / 5 % 5 - 2, index / 25 % 5 - 2, index / 125 - 2};
}

static void every_pair_of_small_segments_matches_the_oracle(void) {
    for (int i = 0; i < 625 * 625; i++) {
        collide_segment a = small_segment(i % 625), b = small_segment(i / 625);
        check_verdict(a, b);
        check_contact(a, b);
        EXPECT(collide_segments(moved(a, 16382, -16382), moved(b, 16382, -16382)) ==
                   collide_segments(a, b),
               SCENE);
    }
}

static collide_segment large_segment(void) {
    collide_segment segment = {random_coordinate()};
    segment.y1 = random_coordinate();
    segment.x2 = random_coordinate();
    segment.y2 = random_coordinate();
    return segment;
}

static void large_segments_match_the_oracle(void) {
    for (int i = 0; i < 100000; i++) {
        collide_segment a = large_segment();
        check_verdict(a, large_segment());
    }
}

static collide_outline random_outline(collide_point *corners, int32_t reach) {
    int32_t count = random_between(1, 7), x = random_between(-4, 4), y = random_between(-4, 4);
    for (int32_t i = 0; i < count; i++) {
        corners[i].x = x + random_between(-reach, reach);
        corners[i].y = y + random_between(-reach, reach);
    }
    return (collide_outline){corners, count};
}

static const char *outlines_text(collide_outline a, collide_outline b) {
    static Text text;
    text_clear(&text);
    for (int slot = A; slot <= B; slot++) {
        collide_outline outline = slot == A ? a : b;
        text_put(&text, slot == A ? "line?a=outline" : "&b=outline");
        /* A scene's outline has three corners or more, so the last may be repeated. */
        for (int32_t i = 0; i < outline.count || i < 3; i++) {
            collide_point corner = outline.corners[i < outline.count ? i : outline.count - 1];
            text_add(&text, ",%d,%d", corner.x, corner.y);
        }
    }
    text_put(&text, "&inside=1");
    return text.data;
}

static void outlines_match_the_oracle(void) {
    int swallowed = 0;
    for (int round = 0; round < 20000; round++) {
        collide_point a_corners[7] = {0}, b_corners[7] = {0};
        collide_outline a = random_outline(a_corners, 2), b = random_outline(b_corners, 12);
        bool edges = false, solid = false;
        for (int32_t i = 0; i < a.count * b.count; i++) {
            collide_point p = a_corners[i % a.count], q = b_corners[i / a.count];
            edges |= oracle_segments(collide_outline_edge(a, i % a.count),
                                     collide_outline_edge(b, i / a.count));
            solid |=
                edges || oracle_in_outline(p.x, p.y, 1, b) || oracle_in_outline(q.x, q.y, 1, a);
        }
        swallowed += solid && !edges;
        collide_trace *trace = fresh_trace();
        collide_point first = a_corners[0];
        EXPECT(collide_outlines(a, b, COLLIDE_EDGES) == edges, "%s", outlines_text(a, b));
        EXPECT(collide_outlines(b, a, COLLIDE_SOLID) == solid, "%s", outlines_text(a, b));
        EXPECT(collide_outlines_traced(a, b, COLLIDE_SOLID, trace) == solid, "%s",
               outlines_text(a, b));
        EXPECT(edges || trace->work == (int64_t)collide_outline_edges(a) * collide_outline_edges(b),
               "%s", outlines_text(a, b));
        EXPECT(collide_point_in_outline(first, b) == oracle_in_outline(first.x, first.y, 1, b),
               "%s", outlines_text(a, b));
    }
    EXPECT(swallowed > 200, "only %d were wholly inside", swallowed);
}

const Test SEGMENT_TESTS[] = {
    TEST(every_pair_of_small_segments_matches_the_oracle),
    TEST(large_segments_match_the_oracle),
    TEST(outlines_match_the_oracle),
    {0},
};
