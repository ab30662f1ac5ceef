#include "mistake_requests.h"

#include "base/json.h"
#include "scene/scene_text.h"
#include "shapes_json.h"
#include "shrink.h"
#include "topic_list.h"
#include "trial.h"

#include <string.h>

static void mistake_json(const Topic *topic, const Mistake *mistake, const char *key, Text *out) {
    json_open(out, key, '{');
    json_string(out, "id", mistake->id);
    json_string(out, "topic", topic->name);
    json_string(out, "name", mistake->name);
    json_string(out, "found", tr(mistake->found));
    json_string(out, "guess", tr(mistake->guess));
    json_string(out, "start", mistake->start);
    json_string(out, "counterexample", mistake->counterexample);
    json_string(out, "hint", tr(mistake->hint));
    json_string(out, "why", tr(mistake->why));
    json_string(out, "fix", tr(mistake->fix));
    json_close(out, '}');
}

bool list_mistakes(Request *request) {
    json_open(request->out, "mistakes", '[');
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        for (const Mistake *mistake = topic->mistakes; mistake && mistake->id; mistake++)
            mistake_json(topic, mistake, NULL, request->out);
    }
    json_close(request->out, ']');
    return true;
}

static bool stage_has(Request *request, const Topic *topic) {
    return (topic && topic_takes(topic, request->stage)) ||
           refuse(request->problem, T("This test is not for the shapes on the stage."));
}

bool ask_mistake(Request *request) {
    const Topic *topic = NULL;
    const Mistake *mistake = mistake_named(request->arguments, &topic);
    if (!mistake)
        return refuse(request->problem, T("There is no test called {name}."),
                      quoted(request->arguments));
    if (!stage_has(request, topic)) return false;
    json_bool(request->out, "hit", mistake->judge(request->stage));
    return true;
}

bool stage_shapes(Request *request) {
    if (!stage_has(request, topic_named(request->arguments))) return false;
    shapes_json(request->stage, "shapes", request->out);
    return true;
}

static void case_json(const Topic *topic, const Scene *scene, const char *key, Text *out) {
    Text text = {0};
    scene_write(scene, &text);
    json_open(out, key, '{');
    json_string(out, "scene", text.data);
    json_bool(out, "hit", topic->hits(scene));
    shapes_json(scene, "shapes", out);
    json_close(out, '}');
    text_free(&text);
}

/* The topic that the first argument names, or NULL after a refusal. */
static const Topic *task_topic(Request *request) {
    const Topic *named = topic_named(next_piece(&request->arguments, ' '));
    if (named && named->task.roll) return named;
    Text known = {0};
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (topic->task.roll) text_list(&known, topic->name);
    }
    refuse(request->problem, T("The tests to write are: {topics}."), text_string(&known));
    text_free(&known);
    return NULL;
}

bool list_cases(Request *request) {
    const Topic *topic = task_topic(request);
    if (!topic) return false;
    Trial trial = trial_of(topic, request->shelf, request->pool);
    json_open(request->out, "cases", '[');
    for (int i = 0; i < trial.count; i++)
        case_json(topic, &trial.cases[i].scene, NULL, request->out);
    json_close(request->out, ']');
    return true;
}

static void finding_json(const Trial *trial, const char *said, Text *out) {
    Finding finding = trial_judge(trial, said);
    json_integer(out, "failed", finding.failed);
    json_integer(out, "edgeCount", trial->count - SEEDED_CASES);
    json_open(out, "failedEdges", '[');
    for (int i = 0; trial->cases[i].edge; i++) {
        if ((said[i] == '1') != trial->cases[i].hit)
            json_string(out, NULL, tr(trial->cases[i].edge));
    }
    json_close(out, ']');
    if (finding.mistake) mistake_json(trial->topic, finding.mistake, "mistake", out);
    if (finding.smallest) case_json(trial->topic, &finding.smallest->scene, "smallest", out);
}

bool judge_cases(Request *request) {
    const Topic *topic = task_topic(request);
    if (!topic) return false;
    Trial trial = trial_of(topic, request->shelf, request->pool);
    const char *said = request->arguments ? request->arguments : "";
    if (strlen(said) != (size_t)trial.count)
        return refuse(request->problem,
                      TN("There must be {count} verdict.", "There must be {count} verdicts."),
                      trial.count);
    finding_json(&trial, said, request->out);
    return true;
}

static const Topic *first_task_for(const Scene *scene) {
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (topic->task.roll && topic_takes(topic, scene)) return topic;
    }
    return NULL;
}

bool list_smaller(Request *request) {
    const char *name = next_piece(&request->arguments, ' ');
    const Topic *topic = topic_named(name);
    const Mistake *mistake = mistake_named(name, &topic);
    Scene scene;
    Smaller smaller;
    if (!scene_read(&scene, request->shelf, request->arguments ? request->arguments : "", NULL,
                    request->problem))
        return false;
    if (!topic) topic = first_task_for(&scene);
    if (!topic || !topic->task.roll || !topic_takes(topic, &scene) ||
        !scenes_smaller(topic, &scene, mistake, request->pool, &smaller))
        return refuse(request->problem, T("That scene cannot be made smaller."));
    json_open(request->out, "cases", '[');
    for (int i = 0; i < smaller.count; i++)
        case_json(topic, &smaller.scenes[i], NULL, request->out);
    json_close(request->out, ']');
    return true;
}
