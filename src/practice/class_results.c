/* Marking all the result codes that a teacher has pasted. */
#include "base/json.h"
#include "requests.h"
#include "result_code.h"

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
    Pool pool;
} Codes;

static bool same_assignment(Assignment a, Assignment b) {
    return a.topics == b.topics && a.count == b.count && a.seed == b.seed;
}

static void add_entry(Codes *codes, const Result *result, int32_t line) {
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (!same_assignment(entry->result.assignment, result->assignment) ||
            !same(entry->result.name, result->name) ||
            memcmp(entry->result.answers, result->answers, sizeof result->answers) != 0)
            continue;
        entry->copies++;
        return;
    }
    codes->entries[codes->count++] = (Entry){*result, line, 1};
}

/* Lists the line and the state of every code. The page knows which file or row a line is from. */
static bool find_codes(Codes *codes, const char *text, Problem *problem, Text *out) {
    static const char *const STATES[] = {[CODE_READ] = "read",
                                         [CODE_DAMAGED] = "damaged",
                                         [CODE_STRAY] = "stray",
                                         [CODE_NEWER] = "newer"};
    const char *start, *counted_to = text;
    int32_t line = 1;
    Result result;
    json_open(out, "codes", '[');
    for (CodeFound found; (found = result_find(&text, &start, &result)) != CODE_NONE;) {
        for (; counted_to < start; counted_to++)
            line += *counted_to == '\n';
        json_open(out, NULL, '{');
        json_integer(out, "line", line);
        json_string(out, "state", STATES[found]);
        json_close(out, '}');
        if (found == CODE_READ) add_entry(codes, &result, line);
        if (codes->count > MOST_CODES)
            return refuse(problem, "That passes the limit of 1,000 codes at a time.");
    }
    json_close(out, ']');
    return true;
}

void marks_json(const Result *result, const Question *questions, Text *out) {
    int score = 0;
    json_open(out, "marks", '[');
    for (int32_t i = 0; i < result->assignment.count; i++) {
        bool right = answer_is_right(&questions[i], result->answers[i]);
        json_string(out, NULL, right ? "right" : result->answers[i].count ? "wrong" : "blank");
        score += right;
    }
    json_close(out, ']');
    json_integer(out, "score", score);
}

static void group_json(Codes *codes, Assignment assignment, Text *out) {
    Question questions[MOST_QUESTIONS];
    json_open(out, NULL, '{');
    assignment_json(assignment, questions, out);
    json_open(out, "students", '[');
    for (Entry *entry = codes->entries; entry < codes->entries + codes->count; entry++) {
        if (!same_assignment(entry->result.assignment, assignment)) continue;
        entry->listed = true;
        json_open(out, NULL, '{');
        json_string(out, "name", entry->result.name);
        json_integer(out, "line", entry->line);
        json_integer(out, "copies", entry->copies);
        marks_json(&entry->result, questions, out);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close(out, '}');
}

bool mark_class(Request *request) {
    Codes codes = {0};
    codes.entries = pool_take(&codes.pool, (MOST_CODES + 1) * sizeof(Entry));
    bool fine = find_codes(&codes, request->arguments, &request->problem, request->out);
    json_open(request->out, "groups", '[');
    for (int i = 0, groups = 0; fine && i < codes.count; i++) {
        if (codes.entries[i].listed) continue;
        fine = ++groups <= MOST_ASSIGNMENTS ||
               refuse(&request->problem,
                      "That passes the limit of %d different assignments at a time.",
                      MOST_ASSIGNMENTS);
        if (fine) group_json(&codes, codes.entries[i].result.assignment, request->out);
    }
    json_close(request->out, ']');
    pool_free(&codes.pool);
    return fine;
}
