#include "trial_cases.h"

#include "scene/scene_text.h"
#include "shrink.h"
#include "topic_list.h"

Case case_of(const Topic *topic, const Scene *scene, Pool *pool) {
    Text text = {0};
    scene_write(scene, &text);
    Case one = {pool_adopt(pool, &text), topic_call(topic, scene, pool), NULL,
                scene_weight(topic, scene)};
    for (int i = 0; one.call.arguments && topic->mistakes && topic->mistakes[i].id; i++)
        one.fools |=
            (uint32_t)!is_right(one.call.rightness, mistake_ruling(&topic->mistakes[i], scene))
            << i;
    return one;
}

/* A scene with nothing to decide is left out. */
static void add_case(Trial *trial, Pool *pool, Scene scene, const Edge *edge) {
    Case one = case_of(trial->topic, &scene, pool);
    one.edge = edge;
    if (one.call.arguments) POOL_ADD(pool, trial->cases, trial->count) = one;
}

/* As it stands, and with A and B swapped if they are of one kind. */
static void add_edge(Trial *trial, const Edge *edge, Shelf *shelf, Pool *pool) {
    Scene scene;
    if (!scene_read(&scene, shelf, edge->scene, NULL, NULL) || !topic_takes(trial->topic, &scene))
        give_up("an edge case is not a scene of its topic");
    add_case(trial, pool, scene, edge);
    if (scene.shapes[A].kind != scene.shapes[B].kind) return;
    Scene swapped = scene_copy(&scene);
    swapped.shapes[A] = scene.shapes[B];
    swapped.shapes[B] = scene.shapes[A];
    add_case(trial, pool, swapped, edge);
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
    trial.edge_count = trial.count;

    Scene scene = topic_base(topic, shelf);
    for (int32_t number = 0; topic->task.grid && topic->task.grid(&scene, number); number++)
        add_case(&trial, pool, scene, NULL);
    Dice dice = {(uint64_t)topic_number(topic)};
    for (int i = 0; i < SEEDED_CASES; i++) {
        int32_t farthest = topic->task.roll(&scene, &dice, SIZES[i % COUNT(SIZES)]);
        if (i % 2 && farthest > 0) move_to_the_edge(topic, &scene, &dice, farthest);
        add_case(&trial, pool, scene, NULL);
    }
    return trial;
}
