/* Requests about wrong tests: the known ones, and a student's own. */
#include "base/json.h"
#include "requests.h"
#include "trial.h"

#include <string.h>

static void mistake_json(const Mistake *mistake, const char *key, Text *out) {
    json_open(out, key, '{');
    json_string(out, "id", mistake->id);
    json_string(out, "topic", TOPIC_NAMES[mistake->topic]);
    json_string(out, "name", mistake->name);
    json_string(out, "start", mistake->start);
    json_string(out, "counterexample", mistake->counterexample);
    json_string(out, "hint", mistake->hint);
    json_string(out, "why", mistake->why);
    json_string(out, "fix", mistake->fix);
    json_close(out, '}');
}

bool list_mistakes(Request *request) {
    json_open(request->out, "mistakes", '[');
    for (const Mistake *mistake = MISTAKES; mistake->id; mistake++)
        mistake_json(mistake, NULL, request->out);
    json_close(request->out, ']');
    return true;
}

static bool stage_has(Request *request, Topic wanted) {
    Topic topic;
    return (scene_topic(request->stage, &topic) && topic == wanted) ||
           refuse(&request->problem, "This test is not for the shapes on the stage.");
}

/* wrong MISTAKE: its verdict on the stage. */
bool ask_mistake(Request *request) {
    const Mistake *mistake = mistake_named(request->arguments);
    if (!mistake)
        return refuse(&request->problem, "There is no test called {name}.",
                      quoted(request->arguments));
    if (!stage_has(request, mistake->topic)) return false;
    int32_t frames = scene_frames(request->stage);
    json_bool(request->out, "hit", judge_shapes(&mistake->judge, request->stage->shapes, frames));
    return true;
}

/* shapes TOPIC: the stage, as arguments for a student's function. */
bool stage_shapes(Request *request) {
    if (!stage_has(request, topic_named(request->arguments))) return false;
    shapes_json(request->stage->shapes, "shapes", request->out);
    return true;
}

static void case_json(const Pair *pair, const char *key, Text *out) {
    Text scene = {0};
    pair_write(pair, &scene);
    json_open(out, key, '{');
    json_string(out, "scene", scene.data);
    json_bool(out, "hit", pair_hits(pair));
    pair_json(pair, "shapes", out);
    json_close(out, '}');
    text_free(&scene);
}

static const Case *cases_for(Request *request, Pool *pool, int *count) {
    Topic topic = topic_named(next_piece(&request->arguments, ' '));
    if (topic < TOPIC_BULLET) return trial_cases(topic, pool, count);
    refuse(&request->problem, "The tests to write are rect, circle, pixel and line.");
    return NULL;
}

/* cases TOPIC */
bool list_cases(Request *request) {
    Pool pool = {0};
    int count = 0;
    const Case *cases = cases_for(request, &pool, &count);
    json_open(request->out, "cases", '[');
    for (int i = 0; i < count; i++)
        case_json(&cases[i].pair, NULL, request->out);
    json_close(request->out, ']');
    pool_free(&pool);
    return count > 0;
}

static void finding_json(const Case *cases, int count, const char *said, Text *out) {
    Finding finding = trial_judge(cases, count, said);
    json_integer(out, "failed", finding.failed);
    json_integer(out, "edgeCount", count - SEEDED_CASES);
    json_open(out, "failedEdges", '[');
    for (int i = 0; cases[i].edge; i++) {
        if ((said[i] == '1') != pair_hits(&cases[i].pair)) json_string(out, NULL, cases[i].edge);
    }
    json_close(out, ']');
    if (finding.mistake) mistake_json(finding.mistake, "mistake", out);
    if (finding.smallest) case_json(&finding.smallest->pair, "smallest", out);
}

/* judge TOPIC VERDICTS: a 1 or a 0 for each case. */
bool judge_cases(Request *request) {
    Pool pool = {0};
    int count = 0;
    const Case *cases = cases_for(request, &pool, &count);
    const char *said = request->arguments ? request->arguments : "";
    bool fine = cases && (strlen(said) == (size_t)count ||
                          refuse(&request->problem, "There must be {name} verdicts.", count));
    if (fine) finding_json(cases, count, said, request->out);
    pool_free(&pool);
    return fine;
}

/* smaller MISTAKE|none SCENE */
bool list_smaller(Request *request) {
    const Mistake *mistake = mistake_named(next_piece(&request->arguments, ' '));
    Scene scene;
    Pair pair, smaller[MOST_SMALLER];
    if (!scene_read(&scene, request->stage->shelf, request->arguments ? request->arguments : "",
                    NULL, &request->problem))
        return false;
    if (!pair_of_scene(&scene, &pair) || pair.topic == TOPIC_BULLET ||
        (mistake && mistake->topic != pair.topic))
        return refuse(&request->problem, "That scene cannot be made smaller.");
    json_open(request->out, "cases", '[');
    for (int i = 0, count = pairs_smaller(&pair, mistake, smaller); i < count; i++)
        case_json(&smaller[i], NULL, request->out);
    json_close(request->out, ']');
    return true;
}
