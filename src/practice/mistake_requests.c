#include "mistake_requests.h"

#include "base/json.h"
#include "scene/scene_text.h"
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

/* It has no arguments after a refusal. */
static Call stage_call(Request *request, const Topic *topic) {
    if (!topic || !topic_takes(topic, request->stage)) {
        refuse(request->problem, T("This test is not for the shapes on the stage."));
        return (Call){0};
    }
    Call call = topic_call(topic, request->stage, request->pool);
    if (!call.arguments)
        refuse(request->problem,
               call.lacking ? call.lacking : T("Here there is nothing to decide. Move A."));
    return call;
}

static void call_json(const Topic *topic, Call call, Text *out) {
    json_raw(out, "shapes", call.arguments);
    json_open(out, "right", '[');
    for (int i = 0; i < call.rightness.count; i++)
        ruling_json(topic_decision(topic), call.rightness.all[i], NULL, out);
    json_close(out, ']');
}

bool ask_mistake(Request *request) {
    const Topic *topic = NULL;
    const Mistake *mistake = mistake_named(request->arguments, &topic);
    if (!mistake)
        return refuse(request->problem, T("There is no test called {name}."),
                      quoted(request->arguments));
    Call call = stage_call(request, topic);
    if (!call.arguments) return false;
    ruling_json(topic_decision(topic), mistake_ruling(mistake, request->stage), "ruling",
                request->out);
    call_json(topic, call, request->out);
    return true;
}

bool stage_shapes(Request *request) {
    const Topic *topic = topic_named(request->arguments);
    Call call = stage_call(request, topic);
    if (call.arguments) call_json(topic, call, request->out);
    return call.arguments != NULL;
}

static void case_json(const Topic *topic, const Case *one, const char *key, Text *out) {
    enum { HEAVIEST_SMALL_CASE = 250 };
    json_open(out, key, '{');
    json_string(out, "scene", one->scene);
    call_json(topic, one->call, out);
    /* A right function that goes pixel by pixel may be slow on a large one. */
    if (one->weight % EMPTY_WEIGHT > HEAVIEST_SMALL_CASE) json_bool(out, "large", true);
    json_close(out, '}');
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
        case_json(topic, &trial.cases[i], NULL, request->out);
    json_close(request->out, ']');
    return true;
}

static void finding_json(const Trial *trial, const char *marks, Text *out) {
    Finding finding = trial_judge(trial, marks);
    json_integer(out, "failed", finding.failed);
    json_integer(out, "edgeCount", trial->edge_count);
    json_integer(out, "challenges", finding.challenges);
    json_open(out, "failedEdges", '[');
    for (int i = 0; i < trial->edge_count; i++) {
        if (marks[i] == 'w') json_string(out, NULL, tr(trial->cases[i].edge->label));
    }
    json_close(out, ']');
    if (finding.mistake) mistake_json(trial->topic, finding.mistake, "mistake", out);
    if (finding.smallest) case_json(trial->topic, finding.smallest, "smallest", out);
}

bool judge_cases(Request *request) {
    const Topic *topic = task_topic(request);
    if (!topic) return false;
    Trial trial = trial_of(topic, request->shelf, request->pool);
    const char *marks = request->arguments ? request->arguments : "";
    if (strlen(marks) != (size_t)trial.count)
        return refuse(request->problem,
                      TN("There must be {count} verdict.", "There must be {count} verdicts."),
                      trial.count);
    finding_json(&trial, marks, request->out);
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
    for (int i = 0; i < smaller.count; i++) {
        Case one = case_of(topic, &smaller.scenes[i], request->pool);
        case_json(topic, &one, NULL, request->out);
    }
    json_close(request->out, ']');
    return true;
}
