/* What several topics need in making their questions. */
#ifndef ASKING_H
#define ASKING_H

#include "topic.h"

/* Runs a traced test that is small enough for a question, as `test` does on the scene, and gives
 * its last step with this id. That step's `id` is NULL if it did not run. */
collide_step traced_step(bool (*test)(const Scene *scene, collide_trace *trace), const Scene *scene,
                         const char *id);
/* Makes `value` the answer, and `step` where it is worked out. False if the step did not run. */
bool answer_at(Question *question, collide_step step, int64_t value);
bool answer_point(Question *question, collide_exact_point point); /* false unless it is whole */
/* Suits a slide if the shapes would miss a 64th of a pixel sooner. Their fields must be lengths. */
bool only_touches(Question *question, const Scene *scene);
/* Every place and size of a small A around a small B. */
bool grid_of_rects(Scene *scene, int32_t number);

#define SQUARE_BALL_GAME "bounce?a=rect,300,300,16,16&a.speed=3,-4&grid=0"
#define ROUND_BALL_GAME "bounce?a=circle,300,300,9&a.speed=3,-4&grid=0"

const char *bracketed(Pool *pool, int64_t value); /* if it is negative */

#endif
