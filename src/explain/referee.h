/* A student's function, making a game's decisions. It runs outside the engine, so a frame is tried
 * with the rulings that are known, and tried again once the page has brought the rest. */
#ifndef REFEREE_H
#define REFEREE_H

#include "draw/canvas.h"

typedef enum {
    DECIDES_NOTHING,
    DECIDES_HIT,
    DECIDES_SIDE,
    DECIDES_PUSH,
    DECIDES_SPEED,
    DECIDES_PLACE
} Decision;
extern const char *const DECISION_NAMES[DECIDES_PLACE + 1];

/* A hit is an x of 1, and a side is a collide_side in x. The others are pairs of numbers. */
typedef Spot Ruling;

/* The rulings that are right. Where ways out tie there are several, and the core's comes first. */
typedef struct {
    Ruling all[4];
    int count;
} Rightness;

bool is_right(Rightness rightness, Ruling ruling); /* to within a hundredth */
const char *ruling_words(Pool *pool, Decision decision, Ruling ruling);

/* One call of the student's function, and where to show it. */
typedef struct {
    const char *arguments; /* a JSON list */
    Rightness rightness;
    Area mover, other;
    Ruling theirs;
    bool ruled;
} Call;

typedef struct {
    Decision decision;
    int32_t serial; /* of the frame, so that a late ruling is not taken for another's */
    Call *calls;    /* of the frame that is being tried */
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
