#include "trial_cases.h"

#include "scene/scene_text.h"
#include "topic_list.h"

static void add_case(Trial *trial, Pool *pool, Scene scene, const char *edge) {
    POOL_ADD(pool, trial->cases, trial->count) = (Case){scene, trial->topic->hits(&scene), edge};
}

/* As it stands, and with A and B swapped if they are of one kind. */
static void add_edge(Trial *trial, const Edge *edge, Shelf *shelf, Pool *pool) {
    Scene scene;
    if (!scene_read(&scene, shelf, edge->scene, NULL, NULL) || !topic_takes(trial->topic, &scene))
        give_up("an edge case is not a scene of its topic");
    add_case(trial, pool, scene, edge->label);
    if (scene.shapes[A].kind != scene.shapes[B].kind) return;
    Scene swapped = scene_copy(&scene);
    swapped.shapes[A] = scene.shapes[B];
    swapped.shapes[B] = scene.shapes[A];
    add_case(trial, pool, swapped, edge->label);
}

/* Moves A until the verdict changes, and stops just before or just after. Mistakes live there. */
static void move_to_the_edge(const Topic *topic, Scene *scene, Dice *dice, int32_t farthest) {
    int32_t dx = roll(dice, -1, 1), dy = dx ? 0 : 2 * roll(dice, 0, 1) - 1;
    int32_t before = 0, after = farthest;
    bool hit = topic->hits(scene);
    while (after - before > 1) {
        int32_t middle = (before + after) / 2;
        *(hits_if_moved(topic, scene, dx * middle, dy * middle) == hit ? &before : &after) = middle;
    }
    int32_t distance = before + roll(dice, 0, 1);
    shape_move(&scene->shapes[A], dx * distance, dy * distance);
}

Trial trial_of(const Topic *topic, Shelf *shelf, Pool *pool) {
    static const int32_t SIZES[] = {4, 30, 600};
    Trial trial = {topic};
    for (const Edge *edge = topic->task.edges; edge && edge->scene; edge++)
        add_edge(&trial, edge, shelf, pool);
    Scene base = topic_base(topic, shelf);
    Dice dice = {(uint64_t)topic_number(topic)};
    for (int i = 0; i < SEEDED_CASES; i++) {
        Scene scene = scene_copy(&base);
        int32_t farthest = topic->task.roll(&scene, &dice, SIZES[i % COUNT(SIZES)]);
        if (i % 2) move_to_the_edge(topic, &scene, &dice, farthest);
        add_case(&trial, pool, scene, NULL);
    }
    return trial;
}
