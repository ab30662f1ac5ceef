#include "topic.h"

#include "scene/scene_text.h"
#include "shapes_json.h"

Shelf topic_shelf(const Topic *topic) {
    return (Shelf){topic->modes};
}

Scene topic_base(const Topic *topic, Shelf *shelf) {
    Scene scene;
    if (!scene_read(&scene, shelf, topic->base, NULL, NULL))
        give_up("a topic's base cannot be read");
    return scene;
}

bool topic_takes(const Topic *topic, const Scene *scene) {
    Shelf shelf = topic_shelf(topic);
    Scene base = topic_base(topic, &shelf);
    bool alike = base.schema == scene->schema;
    for (int slot = 0; alike && slot < base.shape_count; slot++)
        alike = base.shapes[slot].kind == scene->shapes[slot].kind;
    shelf_clear(&shelf);
    return alike;
}

const Decision *topic_decision(const Topic *topic) {
    return topic->decision ? topic->decision : &HIT_DECISION;
}

Call topic_call(const Topic *topic, const Scene *scene, Pool *pool) {
    if (topic->call) return topic->call(scene, pool);
    Text arguments = {0};
    shapes_json(scene, NULL, &arguments);
    return (Call){pool_adopt(pool, &arguments), {{{topic->hits(scene)}}, 1}};
}

Ruling mistake_ruling(const Mistake *mistake, const Scene *scene) {
    return mistake->ruling ? mistake->ruling(scene) : (Ruling){mistake->judge(scene)};
}

int32_t take_digit(int32_t *number, int32_t low, int32_t high) {
    int32_t digit = low + *number % (high - low + 1);
    *number /= high - low + 1;
    return digit;
}

Scene pair_scene(const Pair *pair, Shelf *shelf) {
    Scene scene = topic_base(pair->topic, shelf);
    Dice dice = pair->dice;
    pair->topic->roll(&scene, &dice);
    return scene;
}

void pair_write(const Pair *pair, Text *out) {
    Shelf shelf = topic_shelf(pair->topic);
    Scene scene = pair_scene(pair, &shelf);
    scene_write(&scene, out);
    shelf_clear(&shelf);
}

bool hits_if_moved(const Topic *topic, const Scene *scene, int32_t dx, int32_t dy) {
    shape_move(&scene->shapes[A], dx, dy);
    bool hit = topic->hits(scene);
    shape_move(&scene->shapes[A], -dx, -dy);
    return hit;
}

bool is_near(const Topic *topic, const Scene *scene) {
    bool hit = topic->hits(scene);
    for (int32_t step = -1; step <= 1; step += 2) {
        if (hits_if_moved(topic, scene, step, 0) != hit) return true;
        if (hits_if_moved(topic, scene, 0, step) != hit) return true;
    }
    return false;
}
