/* The kinds of answer that a student's function gives. Each is described here, once: the checker,
 * the games and the page all go by this table. */
#ifndef DECISION_H
#define DECISION_H

#include "draw/canvas.h"

enum { MOST_RULED_NUMBERS = 4 };

/* One answer: a choice by its index, or numbers. */
typedef struct {
    int choice;
    double numbers[MOST_RULED_NUMBERS];
} Ruling;

typedef struct {
    const char *value; /* as a function returns it, in JSON */
    const char *title; /* a message; NULL shows the value */
} Alternative;

typedef struct {
    const char *name;
    const Alternative *choices;                /* NULL if the answer is numbers */
    const char *parts[MOST_RULED_NUMBERS + 1]; /* the numbers' names */
    /* Draws what a ruling would do, and returns where its words belong. May be NULL. */
    Spot (*draw)(Canvas *canvas, Area mover, Ruling ruling, Pen pen);
    bool at_wall; /* the function is given a speed and a normal, which are drawn too */
} Decision;

/* A side's choices are in the order of collide_side, from COLLIDE_TOP. */
extern const Decision HIT_DECISION, SIDE_DECISION, PUSH_DECISION, SPEED_DECISION, PLACE_DECISION;
extern const Decision SLIDE_DECISION, BALLS_DECISION, SIGHT_DECISION;
const Decision *decision_named(const char *name); /* or NULL */
void decision_json(const Decision *decision, const char *key, Text *out);

Ruling ruling_of(Spot pair);
Spot ruled_pair(Ruling ruling);
/* Outside C a ruling is a list: its choice's index, or its numbers. */
int ruling_length(const Decision *decision);
Ruling ruling_from(const Decision *decision, const double *list);
void ruling_json(const Decision *decision, Ruling ruling, const char *key, Text *out);
const char *ruling_words(Pool *pool, const Decision *decision, Ruling ruling);

/* The rulings that are right. Where ways out tie there are several, and the core's comes first. */
typedef struct {
    Ruling all[4];
    int count;
} Rightness;

bool is_right(Rightness rightness, Ruling ruling);

#endif
