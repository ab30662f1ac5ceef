#include "shrink.h"

#include <stdlib.h>

typedef struct {
    int count;
    int32_t values[MOST_NUMBERS];
} Numbers;

static Numbers numbers_of(const Task *task, const Shape *shape) {
    Numbers numbers = {0};
    if (task->numbers) {
        numbers.count = task->numbers(shape, numbers.values);
        return numbers;
    }
    shape->kind->form.get(shape, numbers.values);
    while (shape->kind->form.names[numbers.count])
        numbers.count++;
    return numbers;
}

static bool renumber(const Task *task, Scene *scene, int slot, const Numbers *numbers) {
    if (task->renumber) return task->renumber(scene, slot, numbers->values);
    scene->shapes[slot].kind->form.set(&scene->shapes[slot], numbers->values);
    return true;
}

/* An empty shape is not simple, since it brings a question of its own. */
int64_t scene_weight(const Topic *topic, const Scene *scene) {
    enum { OF_A_MINUS_SIGN = 8 };
    const Task *task = &topic->task;
    int64_t sum = task->is_unclear && task->is_unclear(scene) ? EMPTY_WEIGHT : 0;
    for (const Shape *shape = &scene->shapes[A]; shape <= &scene->shapes[B]; shape++) {
        if (!shape_present(shape)) continue;
        sum += (abs(shape->mover.dx) + abs(shape->mover.dy)) / COLLIDE_PIXEL;
        Numbers numbers = numbers_of(task, shape);
        for (const int32_t *value = numbers.values; value < numbers.values + numbers.count; value++)
            sum += (int64_t)abs(*value) * (*value < 0 ? OF_A_MINUS_SIGN : 1);
        if (task->pieces) sum += task->pieces(shape);
        if (task->is_empty && task->is_empty(shape)) sum += EMPTY_WEIGHT;
    }
    return sum;
}

typedef struct {
    const Topic *topic;
    const Mistake *mistake;
    Scene from;
    Pool *pool;
    Smaller *found;
} Search;

static bool in_range(const Task *task, const Shape *shape) {
    Numbers numbers = numbers_of(task, shape);
    for (int i = 0; i < numbers.count; i++) {
        if (abs(numbers.values[i]) > COLLIDE_LIMIT) return false;
    }
    return true;
}

static void consider(Search *search, Scene scene) {
    const Topic *topic = search->topic;
    bool hit = topic->hits(&search->from);
    Call call = topic_call(topic, &scene, search->pool);
    if (!in_range(&topic->task, &scene.shapes[A]) || !in_range(&topic->task, &scene.shapes[B]) ||
        scene_weight(topic, &scene) >= scene_weight(topic, &search->from) ||
        topic->hits(&scene) != hit || !call.arguments ||
        (search->mistake && is_right(call.rightness, mistake_ruling(search->mistake, &scene))))
        return;
    POOL_ADD(search->pool, search->found->scenes, search->found->count) = scene;
}

static void try_moving(Search *search, int32_t dx, int32_t dy) {
    Scene scene = scene_copy(&search->from);
    for (int slot = A; slot <= B; slot++)
        shape_move(&scene.shapes[slot], dx, dy);
    consider(search, scene);
}

static int32_t halved(int32_t value) {
    return value / 2;
}

static int32_t nearer_zero(int32_t value) {
    return value - (value > 0) + (value < 0);
}

static void try_halving_all(Search *search) {
    const Task *task = &search->topic->task;
    Scene scene = scene_copy(&search->from);
    for (int slot = A; slot <= B; slot++) {
        Numbers numbers = numbers_of(task, &scene.shapes[slot]);
        for (int i = 0; i < numbers.count; i++)
            numbers.values[i] = halved(numbers.values[i]);
        if (!renumber(task, &scene, slot, &numbers)) return;
    }
    consider(search, scene);
}

static void try_each_number(Search *search, int32_t (*changed)(int32_t value)) {
    const Task *task = &search->topic->task;
    for (int slot = A; slot <= B; slot++) {
        const Numbers before = numbers_of(task, &search->from.shapes[slot]);
        for (int i = 0; i < before.count; i++) {
            Scene scene = scene_copy(&search->from);
            Numbers numbers = before;
            numbers.values[i] = changed(before.values[i]);
            if (renumber(task, &scene, slot, &numbers)) consider(search, scene);
        }
    }
}

static void try_each_piece(Search *search) {
    const Task *task = &search->topic->task;
    for (int slot = A; task->pieces && slot <= B; slot++) {
        for (int piece = 0; piece < task->pieces(&search->from.shapes[slot]); piece++) {
            Scene scene = scene_copy(&search->from);
            task->drop(&scene, slot, piece);
            consider(search, scene);
        }
    }
}

bool scenes_smaller(const Topic *topic, const Scene *scene, const Mistake *mistake, Pool *pool,
                    Smaller *smaller) {
    Search search = {topic, mistake, scene_copy(scene), pool, smaller};
    *smaller = (Smaller){0};
    if (game_of(scene)) return true; /* its grid has small cases enough */
    /* From here on a shape is just its numbers, with no turn or scale beside them. */
    for (int slot = A; slot <= B; slot++) {
        Numbers numbers = numbers_of(&topic->task, &scene->shapes[slot]);
        if (!renumber(&topic->task, &search.from, slot, &numbers)) return false;
    }
    collide_point a = shape_origin(&search.from.shapes[A]),
                  b = shape_origin(&search.from.shapes[B]);
    try_moving(&search, -(a.x < b.x ? a.x : b.x), -(a.y < b.y ? a.y : b.y));
    try_moving(&search, -1, 0);
    try_moving(&search, 0, -1);
    try_halving_all(&search);
    try_each_number(&search, halved);
    try_each_number(&search, nearer_zero);
    try_each_piece(&search);
    return true;
}
