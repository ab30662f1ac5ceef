#include "question_json.h"

#include "base/json.h"
#include "explain/frame.h"
#include "explain/given.h"
#include "scene/scene_text.h"
#include "session/paper.h"
#include "shapes_json.h"

#include <math.h>

static const Way *way_of(const Question *question) {
    return &question->pair.topic->ways[question->asking];
}

static bool is_pictured(const Question *question) {
    return question->asking == ASK_VALUE || question->asking == ASK_TOUCH;
}

static const char *usual_answer(const Question *question, Pool *pool) {
    const Answer *answer = &question->answer;
    if (question->asking == ASK_HIT) return tr(answer->parts[0] ? T("Hit") : T("Miss"));
    if (answer->count == 1 && question->asking != ASK_TOUCH)
        return pool_format(pool, "%d", answer->parts[0]);
    Text list = {0};
    for (int i = 0; i < answer->count; i++)
        text_list(&list,
                  pool_format(pool, "%s = %d", tr(way_of(question)->parts[i]), answer->parts[i]));
    return pool_adopt(pool, &list);
}

static const char *usual_working(const Question *question, Frame *solved) {
    const char *reason = pool_plain(&solved->pool, solved->reason);
    if (question->asking != ASK_TOUCH) return reason;
    return pool_format(&solved->pool, "%s %s",
                       say(solved, T("Slide A by {distance}."), question->detail), reason);
}

static void words_json(const Question *question, const Scene *asked, const Scene *solved,
                       Text *out) {
    const Way *way = way_of(question);
    Frame frame;
    frame_build(&frame, solved, (Viewer){0});
    Telling telling = {&frame.pool, tr(way->prompt), usual_answer(question, &frame.pool),
                       usual_working(question, &frame)};
    if (way->tell) way->tell(question, asked, &telling);
    json_string(out, "prompt", telling.prompt);
    json_open(out, "parts", '[');
    for (int i = 0; i < MOST_PARTS && way->parts[i]; i++)
        json_string(out, NULL, tr(way->parts[i]));
    json_close(out, ']');
    json_string(out, "answer", telling.answer);
    json_string(out, "working", telling.working);
    frame_free(&frame);
}

/* Writes the scene's text as a member, with `hiding` and the question's keys, and reads it back.
 * That text never changes. A second member has it as the stage is to show it. */
static Scene scene_json(const Question *question, const Scene *rolled, const char *key,
                        const char *hiding, Text *out) {
    Text text = {0};
    Scene scene;
    scene_write(rolled, &text);
    text_put(&text, hiding);
    if (way_of(question)->keys) text_add(&text, "&%s", way_of(question)->keys);
    if (question->stop) text_add(&text, "&step=%d", question->stop);
    json_string(out, key, text.data);
    if (!scene_read(&scene, rolled->shelf, text.data, NULL, NULL))
        give_up("a question's scene cannot be read");
    if (way_of(question)->restage) {
        way_of(question)->restage(&scene);
        text_clear(&text);
        scene_write(&scene, &text);
    }
    json_string(out, same(key, "scene") ? "stage" : "solvedStage", text.data);
    text_free(&text);
    return scene;
}

static void picture_json(const Scene *scene, Area paper, bool shapes, const char *key, Text *out) {
    Text svg = {0};
    paper_svg(scene, paper, shapes, &svg);
    json_string(out, key, text_string(&svg));
    text_free(&svg);
}

/* Both pictures are on the same squared paper, which holds (0, 0) and all that the answer shows. */
static void pictures_json(const Question *question, const Scene *asked, const Scene *solved,
                          bool drawn, Text *out) {
    const Topic *topic = question->pair.topic;
    const Shape *a = &solved->shapes[A];
    int32_t ticks = topic->ticks ? topic->ticks(solved) : 0;
    Area bounds = topic->paper ? area_joined(scene_bounds(solved), topic->paper(solved))
                               : scene_bounds(solved);
    Area paper = {floor(fmin(0, bounds.left)), floor(fmin(0, bounds.top)),
                  floor(fmax(bounds.right, a->x + ticks * a->dx)) + 1,
                  floor(fmax(bounds.bottom, a->y + ticks * a->dy)) + 1};
    json_integer(out, "width", (int64_t)paper.right);
    json_integer(out, "height", (int64_t)paper.bottom);
    if (!drawn) return;
    picture_json(asked, paper, is_pictured(question), "picture", out);
    picture_json(solved, paper, true, "solvedPicture", out);
}

static void question_json(const Question *question, bool drawn, Text *out) {
    static const char *const NAMES[ASKINGS] = {"hit", "value", "touch", "overlap"};
    Shelf shelf = topic_shelf(question->pair.topic);
    Scene rolled = pair_scene(&question->pair, &shelf);
    json_open(out, NULL, '{');
    json_string(out, "topic", question->pair.topic->name);
    json_string(out, "asking", NAMES[question->asking]);
    json_bool(out, "pictured", is_pictured(question));
    Scene asked = scene_json(question, &rolled, "scene",
                             is_pictured(question) ? "&answer=0" : "&answer=0&picture=0", out);
    given_json(&asked, B, out);
    if (question->asking == ASK_TOUCH) shape_move(&rolled.shapes[A], question->detail, 0);
    Scene solved = scene_json(question, &rolled, "solvedScene", "", out);
    pictures_json(question, &asked, &solved, drawn, out);
    words_json(question, &asked, &solved, out);
    json_close(out, '}');
    shelf_clear(&shelf);
}

void assignment_json(Assignment assignment, bool drawn, Question *questions, Text *out) {
    Text query = {0};
    assignment_write(assignment, &query);
    json_string(out, "assignment", query.data);
    json_open(out, "questions", '[');
    for (int32_t i = 0; i < assignment.count; i++) {
        questions[i] = question_of(assignment, i);
        question_json(&questions[i], drawn, out);
    }
    json_close(out, ']');
    text_free(&query);
}
