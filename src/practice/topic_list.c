#include "topic_list.h"

/* The Makefile finds the topics in topics/, and passes X(number) for each as EACH_TOPIC. */
#define X(number) extern const Topic NUMBERED(number);
EACH_TOPIC
#undef X

#define X(number) [number] = &NUMBERED(number),
static const Topic *const TOPICS[MOST_TOPICS] = {EACH_TOPIC};

const Topic *topic_numbered(int number) {
    return number >= 0 && number < MOST_TOPICS ? TOPICS[number] : NULL;
}

int topic_number(const Topic *topic) {
    for (int number = 0; number < MOST_TOPICS; number++) {
        if (TOPICS[number] == topic) return number;
    }
    give_up("a topic is not in the list");
}

const Topic *topic_after(const Topic *topic) {
    for (int number = topic ? topic_number(topic) + 1 : 0; number < MOST_TOPICS; number++) {
        if (TOPICS[number]) return TOPICS[number];
    }
    return NULL;
}

const Topic *topic_named(const char *name) {
    for (const Topic *topic = NULL; name && (topic = topic_after(topic));) {
        if (same_word(topic->name, name)) return topic;
    }
    return NULL;
}

const Mistake *mistake_named(const char *id, const Topic **topic) {
    for (const Topic *own = NULL; id && (own = topic_after(own));) {
        for (const Mistake *mistake = own->mistakes; mistake && mistake->id; mistake++) {
            if (!same(mistake->id, id)) continue;
            *topic = own;
            return mistake;
        }
    }
    return NULL;
}
