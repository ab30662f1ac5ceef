/* The scenes that a student's test is tried on. */
#include "trial.h"

#include "modes/all.h"

static const struct {
    const char *scene, *edge;
} EDGES[] = {
    {"rect?a=0,0,4,4&b=2,2,4,4", "a plain overlap"},
    {"rect?a=0,0,4,4&b=4,0,4,4", "side by side"},
    {"rect?a=0,4,4,4&b=0,0,4,4", "one on top of the other"},
    {"rect?a=0,0,4,4&b=3,3,4,4", "one shared pixel"},
    {"rect?a=0,0,4,4&b=1,9,4,4", "a gap on y only"},
    {"rect?a=2,2,2,2&b=0,0,9,9", "one inside the other"},
    {"rect?a=0,3,9,2&b=3,0,2,9", "a cross"},
    {"rect?a=1,1,4,4&b=1,1,4,4", "the same rect twice"},
    {"rect?a=-6,-6,4,4&b=-3,-3,4,4", "negative coordinates"},
    {"rect?a=2,2,0,3&b=0,0,9,9", "a width of 0"},
    {"rect?a=0,0,9,9&b=2,2,3,0", "a height of 0"},
    {"circle?a=0,0,4&b=5,0,3", "a plain overlap"},
    {"circle?a=0,0,2&b=3,4,3", "just touching"},
    {"circle?a=0,0,2&b=5,1,3", "a miss by a hair"},
    {"circle?a=0,0,3&b=5,5,3", "only the boxes meet"},
    {"circle?a=1,1,1&b=0,0,9", "one inside the other"},
    {"circle?a=3,4,0&b=0,0,5", "a point on the rim"},
    {"circle?a=2,2,0&b=2,2,0", "two equal points"},
    {"circle?a=-16384,-16384,16384&b=16384,16384,16384", "very large numbers"},
    {"pixel?a=0,0,11.11&b=1,1,11.11", "one shared pixel"},
    {"pixel?a=0,0,11.11&b=2,0,11.11", "side by side"},
    {"pixel?a=0,0,11.11&b=9,9,11.11", "far apart"},
    {"pixel?a=0,0,111.101.111&b=1,1,1", "in a hole"},
    {"pixel?a=0,0,10.01&b=0,0,01.10", "interlocked"},
    {"pixel?a=3,2,1&b=0,0,0000.0000.0001", "the last pixel"},
    {"pixel?a=-3,-1,0001&b=0,-2,0.1.0", "negative coordinates"},
    {"pixel?a=0,0,00.00&b=0,0,11.11", "a blank mask"},
    {"line?a=0,0,4,4&b=0,4,4,0", "a plain crossing"},
    {"line?a=0,0,3,3&b=2,6,6,2", "falling short"},
    {"line?a=0,0,4,0&b=2,0,2,5", "a T-junction"},
    {"line?a=0,0,4,2&b=4,2,6,9", "a shared end"},
    {"line?a=0,0,4,4&b=1,0,5,4", "parallel"},
    {"line?a=0,0,4,4&b=2,2,6,6", "overlapping on one line"},
    {"line?a=0,0,2,2&b=3,3,6,6", "apart on one line"},
    {"line?a=3,0,3,4&b=3,4,3,8", "upright, end to end"},
    {"line?a=2,2,2,2&b=0,0,4,4", "a point on a segment"},
    {"line?a=2,3,2,3&b=0,0,4,4", "a point beside a segment"},
    {"line?a=-16384,-16384,16384,16383&b=0,0,1,1", "very large numbers"},
};

static Pair any_pair(Topic topic, Dice *dice, int32_t size) {
    const struct {
        int32_t least_place, most_place, least_side, most_side;
    } ranges[] = {
        [TOPIC_RECT] = {-size / 4, size, 1, size},
        [TOPIC_CIRCLE] = {-size / 4, size, 1, size / 2},
        [TOPIC_PIXEL] = {-2, 3, 1, size < 10 ? 4 : SPRITE_SIDE},
        [TOPIC_LINE] = {-size / 4, size, -size / 4, size},
    };
    Pair pair = {topic};
    for (int slot = A; slot <= B; slot++) {
        int32_t *values = pair.values[slot];
        for (int i = 0; i < 2; i++)
            values[i] = roll(dice, ranges[topic].least_place, ranges[topic].most_place);
        for (int i = 2; i < PAIR_VALUES; i++)
            values[i] = roll(dice, ranges[topic].least_side, ranges[topic].most_side);
        if (topic == TOPIC_CIRCLE) values[3] = 0;
        if (topic == TOPIC_PIXEL) pair.pixels[slot] = roll_pixels(dice, values[2], values[3], 50);
    }
    return pair;
}

/* Moves A until the verdict changes, and stops just before or just after. Mistakes live there. */
static Pair at_the_edge(Pair pair, Dice *dice, int32_t size) {
    int32_t dx = roll(dice, -1, 1), dy = dx ? 0 : 2 * roll(dice, 0, 1) - 1;
    int32_t before = 0, after = size;
    bool hit = pair_hits(&pair);
    while (after - before > 1) {
        int32_t middle = (before + after) / 2;
        Pair moved = pair_moved(pair, A, dx * middle, dy * middle);
        *(pair_hits(&moved) == hit ? &before : &after) = middle;
    }
    int32_t distance = before + roll(dice, 0, 1);
    return pair_moved(pair, A, dx * distance, dy * distance);
}

Case *trial_cases(Topic topic, Pool *pool, int *count) {
    static const int32_t SIZES[] = {4, 30, 600};
    Case *cases = pool_take(pool, (2 * COUNT(EDGES) + SEEDED_CASES) * sizeof *cases);
    Dice dice = {topic};
    *count = 0;
    for (int i = 0; i < COUNT(EDGES); i++) {
        Scene scene;
        if (!starts_with(EDGES[i].scene, TOPIC_NAMES[topic])) continue;
        Shelf shelf = {MODES};
        scene_read(&scene, &shelf, EDGES[i].scene, NULL, NULL);
        for (int way = 0; way < 2; way++) { /* as it stands, and with A and B swapped */
            pair_of_scene(&scene, &cases[*count].pair);
            cases[(*count)++].edge = EDGES[i].edge;
            Shape first = scene.shapes[A];
            scene.shapes[A] = scene.shapes[B];
            scene.shapes[B] = first;
        }
        shelf_clear(&shelf);
    }
    for (int i = 0; i < SEEDED_CASES; i++) {
        int32_t size = SIZES[i % COUNT(SIZES)];
        Pair pair = any_pair(topic, &dice, size);
        cases[(*count)++].pair =
            i % 2 ? at_the_edge(pair, &dice, topic == TOPIC_PIXEL ? SPRITE_SIDE : size) : pair;
    }
    return cases;
}
