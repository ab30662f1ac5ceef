/* A student's function, making a game's decisions. It runs outside the engine, so a frame is tried
 * with the rulings that are known, and tried again once the page has brought the rest. */
#ifndef REFEREE_H
#define REFEREE_H

#include "decision.h"

/* One call of the student's function, and where to show it. */
typedef struct {
    const char *arguments; /* a JSON list */
    Rightness rightness;
    Area mover, other;
    Ruling theirs;
    bool ruled;
    const char *lacking; /* a message: why there are no arguments */
} Call;

typedef struct {
    const Decision *decision; /* NULL while the game decides for itself */
    int32_t serial;           /* of the frame, so that a late ruling is not taken for another's */
    Call *calls;              /* of the frame that is being tried */
    int count;
    bool waiting; /* the latest try needed a ruling that is not known */
    int disputed; /* from 1: the first call of that try that was ruled wrongly */
    Pool pool;
} Referee;

/* The student's ruling, or until that is known the core's. */
Ruling referee_ask(Referee *referee, Call call);
bool referee_has_calls(const Referee *referee); /* that have no ruling yet */
void referee_forget(Referee *referee);          /* before another frame */

#endif
