#include "scene/sprite/mask_text.h"
#include "test.h"

Shelf test_shelf = {MODES};

int32_t random_coordinate(void) {
    switch (random_between(0, 3)) {
    case 0: return COLLIDE_LIMIT - random_between(0, 2);
    case 1: return -COLLIDE_LIMIT + random_between(0, 2);
    case 2: return random_between(-3, 3);
    default: return random_between(-COLLIDE_LIMIT, COLLIDE_LIMIT);
    }
}

collide_mask *random_mask(int32_t w, int32_t h, int32_t percent_solid) {
    collide_mask *mask = must(collide_mask_new(w, h));
    for (int32_t i = 0; i < w * h; i++)
        collide_mask_set(mask, i % w, i / w, random_between(1, 100) <= percent_solid);
    return mask;
}

collide_trace *fresh_trace(void) {
    static collide_step steps[4096];
    static collide_trace trace;
    trace = (collide_trace){steps, COUNT(steps)};
    return &trace;
}

Scene *scene_of(const char *text) {
    static Scene scene;
    Problem problem = {0};
    Notices notices = {0};
    EXPECT(scene_read(&scene, &test_shelf, text, &notices, &problem), "%s: %s", text,
           text_string(&problem.message));
    EXPECT(notices.count == 0, "%s: %s", text, text_string(&notices.sentences[0]));
    problem_free(&problem);
    notices_free(&notices);
    return &scene;
}

Scene *random_scene(const char *pattern, int32_t reach) {
    static Text text;
    text_clear(&text);
    for (; *pattern; pattern++) {
        if (*pattern == '#' || *pattern == '@' || *pattern == '*') {
            text_integer(&text,
                         random_between(*pattern == '#' ? -reach : 0, *pattern == '*' ? 1 : reach));
        } else {
            text_bytes(&text, pattern, 1);
        }
    }
    return scene_of(text.data);
}

const char *text_of(const Scene *scene) {
    static Text text;
    scene_write(scene, &text);
    return text.data;
}

bool same_fraction(collide_fraction value, int64_t num, int64_t den) {
    /* In lowest terms, so the expected one is a whole multiple of it. */
    return value.den > 0 && den % value.den == 0 && value.num * (den / value.den) == num;
}

const char *sprites_text(collide_sprite a, collide_sprite b) {
    static Text text;
    text_clear(&text);
    text_add(&text, "pixel?a=%d,%d,", a.x, a.y);
    mask_write(a.mask, &text);
    text_add(&text, "&b=%d,%d,", b.x, b.y);
    mask_write(b.mask, &text);
    return text.data;
}
