#include "asking.h"

collide_step traced_step(bool (*test)(const Scene *scene, collide_trace *trace), const Scene *scene,
                         const char *id) {
    collide_step steps[128];
    collide_trace trace = {steps, COUNT(steps)};
    test(scene, &trace);
    if (trace.dropped > 0) give_up("a question's test has too many steps");
    for (int32_t i = trace.count - 1; i >= 0; i--) {
        if (same(steps[i].id, id)) return steps[i];
    }
    return (collide_step){0};
}

bool answer_at(Question *question, collide_step step, int64_t value) {
    question->answer = (Answer){1, {(int32_t)value}};
    question->stop = step.stop;
    return step.id != NULL;
}

bool answer_point(Question *question, collide_exact_point point) {
    question->answer = (Answer){2, {(int32_t)point.x.num, (int32_t)point.y.num}};
    return point.x.den == 1 && point.y.den == 1;
}

bool only_touches(Question *question, const Scene *scene) {
    enum { FINER = 64 };
    Scene enlarged = scene_copy(scene);
    for (Shape *shape = enlarged.shapes; shape < enlarged.shapes + enlarged.shape_count; shape++) {
        int32_t values[MOST_FIELDS] = {0};
        shape->kind->form.get(shape, values);
        for (int i = 0; i < MOST_FIELDS; i++)
            values[i] *= FINER;
        shape->kind->form.set(shape, values);
    }
    return !hits_if_moved(question->pair.topic, &enlarged, question->detail * FINER - 1, 0);
}

bool grid_of_rects(Scene *scene, int32_t number) {
    Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    b->x = 4;
    b->y = 5;
    a->x = take_digit(&number, 0, 8);
    a->y = take_digit(&number, 1, 9);
    a->w = take_digit(&number, 1, 3);
    a->h = take_digit(&number, 1, 3);
    b->w = take_digit(&number, 1, 3);
    b->h = take_digit(&number, 1, 3);
    return number == 0;
}

const char *bracketed(Pool *pool, int64_t value) {
    return pool_format(pool, value < 0 ? "(%lld)" : "%lld", (long long)value);
}
