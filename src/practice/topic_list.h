/* All the topics, and their known mistakes. */
#ifndef TOPIC_LIST_H
#define TOPIC_LIST_H

#include "topic.h"

const Topic *topic_numbered(int number); /* NULL if there is none */
int topic_number(const Topic *topic);
/* In the order of their numbers: the first for NULL, and NULL after the last. */
const Topic *topic_after(const Topic *topic);
const Topic *topic_named(const char *name); /* NULL if there is none */
/* NULL if there is none. Otherwise sets *topic to the mistake's. */
const Mistake *mistake_named(const char *id, const Topic **topic);

#endif
