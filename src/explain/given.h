/* A scene in words and numbers, for someone who does not see its picture. */
#ifndef GIVEN_H
#define GIVEN_H

#include "mode.h"

/* Writes the member `given`: a {name, ink, numbers, rows} for A, for `other` unless it is A, and
 * for each option that belongs to the question. `rows` is a small sprite's mask. */
void given_json(const Scene *scene, int other, Text *out);
/* "A is 12 pixels left of B." Empty unless there is room between their bounding boxes. */
const char *relation_words(const Scene *scene, Pool *pool);

#endif
