/* An assignment as the text of a link. */
#include "question.h"

static bool read_topics(char *names, int32_t *topics, Problem *problem) {
    *topics = 0;
    for (const char *name; (name = next_piece(&names, ','));) {
        if (!*name) continue;
        if (topic_named(name) == TOPICS)
            return refuse(problem,
                          "There is no topic called {name}. The topics are rect, circle, pixel, "
                          "line and bullet.",
                          quoted(name));
        *topics |= 1 << topic_named(name);
    }
    return *topics || refuse(problem, "Choose at least one topic.");
}

bool assignment_read(Assignment *assignment, char *query, Problem *problem) {
    *assignment = (Assignment){(1 << TOPICS) - 1, 10, 1};
    bool fine = true;
    for (char *value; fine && (value = next_piece(&query, '&'));) {
        const char *key = next_piece(&value, '=');
        if (same_word(key, "topics")) fine = read_topics(value, &assignment->topics, problem);
        if (same_word(key, "count"))
            fine = read_between(value, "The number of questions", 1, MOST_QUESTIONS,
                                &assignment->count, problem);
        if (same_word(key, "seed"))
            fine = read_between(value, "The seed", 0, LARGEST_SEED, &assignment->seed, problem);
    }
    return fine;
}

void assignment_write(Assignment assignment, Text *out) {
    const char *before = "topics=";
    for (int topic = 0; topic < TOPICS; topic++) {
        if (!(assignment.topics >> topic & 1)) continue;
        text_add(out, "%s%s", before, TOPIC_NAMES[topic]);
        before = ",";
    }
    text_add(out, "&count=%d&seed=%d", assignment.count, assignment.seed);
}
