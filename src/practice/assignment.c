#include "assignment.h"

#include "topic_list.h"

static bool refuse_topic(const char *name, Problem *problem) {
    Text known = {0};
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (topic->roll) text_list(&known, topic->name);
    }
    refuse(problem, T("There is no topic called {name}. The topics are: {topics}."), quoted(name),
           text_string(&known));
    text_free(&known);
    return false;
}

static bool read_topics(char *names, int32_t *topics, Problem *problem) {
    *topics = 0;
    for (const char *name; (name = next_piece(&names, ','));) {
        if (!*name) continue;
        const Topic *topic = topic_named(name);
        if (!topic || !topic->roll) return refuse_topic(name, problem);
        *topics |= 1 << topic_number(topic);
    }
    return *topics || refuse(problem, T("Choose at least one topic."));
}

bool assignment_read(Assignment *assignment, char *query, Problem *problem) {
    *assignment = (Assignment){FIRST_TOPICS, 10, 1};
    bool fine = true;
    for (char *value; fine && (value = next_piece(&query, '&'));) {
        const char *key = next_piece(&value, '=');
        if (same_word(key, "topics")) fine = read_topics(value, &assignment->topics, problem);
        if (same_word(key, "count"))
            fine = read_between(value, tr(T("The number of questions")), 1, MOST_QUESTIONS,
                                &assignment->count, problem);
        if (same_word(key, "seed"))
            fine =
                read_between(value, tr(T("The seed")), 0, LARGEST_SEED, &assignment->seed, problem);
    }
    return fine;
}

void assignment_write(Assignment assignment, Text *out) {
    const char *before = "topics=";
    for (const Topic *topic = NULL; (topic = topic_after(topic));) {
        if (!(assignment.topics >> topic_number(topic) & 1)) continue;
        text_add(out, "%s%s", before, topic->name);
        before = ",";
    }
    text_add(out, "&count=%d&seed=%d", assignment.count, assignment.seed);
}
