/* A question in words, with its scenes, for the page and the worksheet. */
#include "question.h"

#include "base/json.h"
#include "explain/given.h"
#include "modes/all.h"

#include <math.h>

/* A prompt is NULL where it depends on the question's detail. */
static const struct {
    const char *prompt;
    const char *parts[MOST_PARTS];
} WORDS[][TOPICS] = {
    [ASK_HIT] =
        {
            {"Do these two rects share a pixel?"},
            {"Do these two circles collide? Touching counts."},
            {"Do these two sprites share a solid pixel? (x, y) is a mask’s top left, and 1 is "
             "solid."},
            {"Do these two segments meet? Touching counts."},
            {"Bullet A moves (dx, dy) three times. Does its path touch B? For a bullet, B’s edges "
             "count: x to x + w, and y to y + h."},
        },
    [ASK_VALUE] =
        {
            {NULL, {"value"}},
            {"The test works out squared = dx × dx + dy × dy, between the two centres. What is it?",
             {"squared"}},
            {NULL, {"digits"}},
            {"Let dx = x2 − x1 and dy = y2 − y1. What is the cross product, A’s dx × B’s dy − A’s "
             "dy × B’s dx?",
             {"cross"}},
            {NULL, {"x", "y"}},
        },
    [ASK_TOUCH] =
        {
            {"Slide A to the right until it first shares a pixel with B. What is A’s x then?",
             {"x"}},
            {"Slide A to the right until it only just touches B. What is A’s x then?", {"x"}},
            {"Slide A to the right until it first shares a solid pixel with B. What is A’s x then?",
             {"x"}},
            {"Slide A to the right until it only just touches B. What is A’s x1 then?", {"x1"}},
            {"The bullet moves (dx, dy) three times. Slide the gun A to the right until the bullet "
             "only just reaches B. What is A’s x then?",
             {"x"}},
        },
    [ASK_OVERLAP] =
        {
            {"These rects collide. Which rect of pixels do they share?", {"x", "y", "w", "h"}},
            {"These circles collide. How deep is the overlap: the two radii added, less the "
             "distance between the centres?",
             {"depth"}},
            {"These sprites collide. How many pixels are solid in both? (x, y) is a mask’s top "
             "left.",
             {"pixels"}},
            {"These segments meet. At which point?", {"x", "y"}},
            {"Bullet A moves (dx, dy) three times. Where does its path first touch B? For a "
             "bullet, B’s edges count: x to x + w, and y to y + h.",
             {"x", "y"}},
        },
};

static const char *prompt_of(const Question *question, Frame *frame, collide_rect window) {
    const char *prompt = WORDS[question->asking][question->pair.topic].prompt;
    int32_t detail = question->detail;
    if (prompt) return prompt;
    if (question->pair.topic == TOPIC_RECT)
        return pool_format(&frame->pool,
                           "The test needs %c.%s, the %s of %c’s last %s. What is it?",
                           "ab"[detail % 2], detail < 2 ? "right" : "bottom",
                           detail < 2 ? "x" : "y", "AB"[detail % 2], detail < 2 ? "column" : "row");
    if (question->pair.topic == TOPIC_BULLET)
        return pool_format(
            &frame->pool,
            "Bullet A is at (x, y) in frame 0, and moves (dx, dy) in each frame. Where is "
            "it in frame %d?",
            detail);
    return pool_format(
        &frame->pool,
        "In the picture, take row y = %d from x = %d to %d. AND A’s pixels there with B’s. "
        "Which %d digits come out?",
        detail, window.x, window.x + window.w - 1, window.w);
}

static void answer_json(const Question *question, Frame *frame, int32_t digits, Text *out) {
    const char *const *names = WORDS[question->asking][question->pair.topic].parts;
    const char *words = question->asking != ASK_HIT ? ""
                        : question->answer.parts[0] ? "Hit"
                                                    : "Miss";
    json_open(out, "parts", '[');
    for (int i = 0; i < MOST_PARTS && names[i]; i++) {
        json_string(out, NULL, names[i]);
        words = question->answer.count == 1 && question->asking != ASK_TOUCH
                    ? pool_format(&frame->pool, "%0*d", digits, question->answer.parts[i])
                    : pool_format(&frame->pool, "%s%s%s = %d", words, i ? ", " : "", names[i],
                                  question->answer.parts[i]);
    }
    json_close(out, ']');
    json_string(out, "answer", words);
}

/* Writes the scene's text as a member, and reads it into `scene`. */
static void scene_json(const Question *question, const Pair *pair, const char *key,
                       const char *options, Shelf *shelf, Scene *scene, Text *out) {
    Text text = {0};
    pair_write(pair, &text);
    text_put(&text, options);
    if (pair->topic == TOPIC_BULLET && question->asking == ASK_VALUE)
        text_put(&text, "&explain=positions");
    if (question->stop) text_add(&text, "&step=%d", question->stop);
    json_string(out, key, text.data);
    scene_read(scene, shelf, text.data, NULL, NULL);
    text_free(&text);
}

/* The squared paper that a diagram needs, from (0, 0). */
static void paper_json(const Scene *solved, int32_t frames, Text *out) {
    const Shape *a = &solved->shapes[A];
    Area bounds = scene_bounds(solved);
    json_integer(out, "width", (int64_t)fmax(bounds.right, a->x + frames * a->dx) + 1);
    json_integer(out, "height", (int64_t)fmax(bounds.bottom, a->y + frames * a->dy) + 1);
    json_integer(out, "frames", frames);
}

void question_json(const Question *question, Text *out) {
    static const char *const ASKINGS[] = {"hit", "value", "touch", "overlap"};
    Topic topic = question->pair.topic;
    bool of_value = question->asking == ASK_VALUE, of_touch = question->asking == ASK_TOUCH;
    Pair solved = pair_moved(question->pair, A, of_touch ? question->detail : 0, 0);
    Shelf shelf = {MODES};
    Scene scene;
    Frame frame;
    collide_rect window =
        topic == TOPIC_PIXEL && of_value ? pair_window(&solved) : (collide_rect){0};
    json_open(out, NULL, '{');
    json_string(out, "topic", TOPIC_NAMES[topic]);
    json_string(out, "asking", ASKINGS[question->asking]);
    json_bool(out, "pictured", of_value || of_touch);
    scene_json(question, &question->pair, "scene",
               of_value || of_touch ? "&answer=0" : "&answer=0&picture=0", &shelf, &scene, out);
    given_json(&scene, B, out);
    pair_json(&question->pair, "shapes", out);

    scene_json(question, &solved, "solvedScene", "", &shelf, &scene, out);
    pair_json(&solved, "solvedShapes", out);
    paper_json(&scene, topic == TOPIC_BULLET ? question->pair.frames : 0, out);
    frame_build(&frame, &scene, (Viewer){0});
    json_string(out, "prompt", prompt_of(question, &frame, window));
    answer_json(question, &frame, window.w, out);
    json_string(out, "working", question_working(question, &frame));
    json_close(out, '}');
    frame_free(&frame);
    shelf_clear(&shelf);
}
