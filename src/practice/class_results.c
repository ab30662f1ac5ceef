#include "class_results.h"

#include "base/json.h"
#include "predict_requests.h"
#include "question_json.h"
#include "topic_list.h"

#include <string.h>

enum { MOST_CODES = 1000, MOST_ASSIGNMENTS = 50 };

typedef struct {
    Result result;
    int32_t line;
    int32_t copies; /* how often the very same code was pasted */
    bool listed;
} Entry;

typedef struct {
    Entry *entries;
    int count;
} Codes;

static bool same_assignment(Assignment a, Assignment b) {
    return a.topics == b.topics && a.count == b.count && a.seed == b.seed;
}

static void add_entry(Codes *codes, const Result *result, int32_t line) {
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (!same_assignment(entry->result.assignment, result->assignment) ||
            !same(entry->result.name, result->name) || entry->result.solved != result->solved ||
            entry->result.work_count != result->work_count ||
            memcmp(entry->result.work, result->work, sizeof result->work) != 0 ||
            memcmp(entry->result.answers, result->answers, sizeof result->answers) != 0)
            continue;
        entry->copies++;
        return;
    }
    codes->entries[codes->count++] = (Entry){*result, line, 1};
}

/* Lists the line and the state of every code. The page knows which file or row a line is from. */
static bool find_codes(Codes *codes, const char *text, Problem *problem, Text *out) {
    static const struct {
        const char *name, *cause;
    } STATES[] = {
        [CODE_READ] = {"read"},
        [CODE_DAMAGED] = {"damaged", T("This code is damaged or cut short. Ask for it again.")},
        [CODE_STRAY] = {"stray", T("This may be part of a code, but it does not start with CPR.")},
        [CODE_NEWER] = {"newer",
                        T("This code is from a newer playground. Mark it with that version.")},
    };
    const char *start, *counted_to = text;
    int32_t line = 1;
    Result result;
    json_open(out, "codes", '[');
    for (CodeFound found; (found = result_find(&text, &start, &result)) != CODE_NONE;) {
        for (; counted_to < start; counted_to++)
            line += *counted_to == '\n';
        json_open(out, NULL, '{');
        json_integer(out, "line", line);
        json_string(out, "state", STATES[found].name);
        json_string(out, "cause", tr(STATES[found].cause));
        json_close(out, '}');
        if (found == CODE_READ) add_entry(codes, &result, line);
        if (codes->count > MOST_CODES)
            return refuse(problem, T("That passes the limit of {most} codes at a time."),
                          grouped(MOST_CODES));
    }
    json_close(out, ']');
    return true;
}

static void list_entry(Entry *entry, Text *out) {
    entry->listed = true;
    json_string(out, "name", entry->result.name);
    json_integer(out, "line", entry->line);
    json_integer(out, "copies", entry->copies);
}

static void group_json(Codes *codes, Assignment assignment, Text *out) {
    Question questions[MOST_QUESTIONS];
    json_open(out, NULL, '{');
    assignment_json(assignment, false, questions, out);
    json_open(out, "students", '[');
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (!same_assignment(entry->result.assignment, assignment)) continue;
        json_open(out, NULL, '{');
        list_entry(entry, out);
        marks_json(&entry->result, questions, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

static void solvers_json(Codes *codes, Text *out) {
    json_open(out, "solvers", '[');
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (!entry->result.solved) continue;
        json_open(out, NULL, '{');
        list_entry(entry, out);
        json_open(out, "tasks", '[');
        for (int number = 0; number < MOST_TOPICS; number++) {
            if (entry->result.solved >> number & 1)
                json_string(out, NULL, topic_numbered(number)->name);
        }
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void workers_json(Codes *codes, Text *out) {
    json_open(out, "workers", '[');
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (entry->result.work_count == 0) continue;
        json_open(out, NULL, '{');
        list_entry(entry, out);
        json_open(out, "work", '[');
        for (int32_t i = 0; i < entry->result.work_count; i++)
            json_integer(out, NULL, entry->result.work[i]);
        json_close(out, ']');
        json_close(out, '}');
    }
    json_close(out, ']');
}

bool mark_class(Request *request) {
    Codes codes = {0};
    codes.entries = pool_take(request->pool, (MOST_CODES + 1) * sizeof(Entry));
    bool fine = find_codes(&codes, request->arguments, request->problem, request->out);
    solvers_json(&codes, request->out);
    workers_json(&codes, request->out);
    json_open(request->out, "groups", '[');
    for (int i = 0, groups = 0; fine && i < codes.count; i++) {
        if (codes.entries[i].listed) continue;
        fine = ++groups <= MOST_ASSIGNMENTS ||
               refuse(request->problem,
                      T("That passes the limit of {most} different assignments at a time."),
                      MOST_ASSIGNMENTS);
        if (fine) group_json(&codes, codes.entries[i].result.assignment, request->out);
    }
    json_close(request->out, ']');
    return fine;
}
