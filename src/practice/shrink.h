/* Making a scene simpler, so that a student can work it by hand. */
#ifndef SHRINK_H
#define SHRINK_H

#include "topic.h"

enum {
    EMPTY_WEIGHT = 1000000
}; /* what an empty shape or an unclear scene adds to a scene's weight */

typedef struct {
    Scene *scenes; /* the boldest change first */
    int count;
} Smaller;

int64_t scene_weight(const Topic *topic, const Scene *scene); /* less is simpler */
/* Finds simpler scenes with the same verdict, which `mistake`, if there is one, also gets wrong.
 * False if the topic's task cannot shrink such a scene at all. */
bool scenes_smaller(const Topic *topic, const Scene *scene, const Mistake *mistake, Pool *pool,
                    Smaller *smaller);

#endif
