/* A topic is one constant struct, in one file of topics/. A table ends at its first empty entry,
 * and words in it are messages. Links and result codes depend on a topic's questions, so once it is
 * released, what it rolls and what suits it must never change. */
#ifndef TOPIC_H
#define TOPIC_H

#include "dice.h"
#include "explain/mode.h"

enum { MOST_TOPICS = 30, MOST_PARTS = 4, MOST_NUMBERS = 2 * MOST_CORNERS };

typedef struct Topic Topic;

/* ---- Predict ---- */

typedef enum { ASK_HIT, ASK_VALUE, ASK_TOUCH, ASK_OVERLAP, ASKINGS } Asking;

typedef struct {
    int32_t count; /* 0 if none was given */
    int32_t parts[MOST_PARTS];
} Answer;

/* A question's shapes, as the dice that roll them. So a question is small, and owns nothing. */
typedef struct {
    const Topic *topic;
    Dice dice;
} Pair;

typedef struct {
    Asking asking;
    Pair pair;
    int32_t coin;   /* from 0 to 11, tossed once, for choosing among things to ask */
    Answer answer;  /* of ASK_HIT: 1 for a hit */
    int32_t detail; /* of ASK_TOUCH: how far A must go. Otherwise the topic's own */
    int32_t stop;   /* the step that works the answer out, or 0 for the last */
} Question;

/* A question's words, in the page's language. `tell` is given the usual ones to change. */
typedef struct {
    Pool *pool;
    const char *prompt;
    const char *answer;  /* usually its numbers */
    const char *working; /* usually the mode's reason for its verdict */
} Telling;

/* One way of asking. A topic that leaves one out asks for the verdict, or else a value, in its
 * place. */
typedef struct {
    const char *prompt; /* NULL if `tell` gives it */
    const char *parts[MOST_PARTS];
    /* Scenes are rolled until one suits. For a value or an overlap, this fills in the answer. A
     * verdict and a slide are found for it, and there NULL takes any scene. */
    bool (*suits)(Question *question, const Scene *scene);
    void (*tell)(const Question *question, const Scene *scene, Telling *telling); /* optional */
    const char *keys; /* further scene text, which chooses what the mode explains */
    /* A question's scene text never changes. This, if given, suits it to the stage. */
    void (*restage)(Scene *scene);
} Way;

/* ---- Break it ---- */

typedef bool Verdict(const Scene *scene);

/* A test that is WRONG on purpose, with what to tell the student who breaks or writes it.
 * The page shows the function wrong_ID as it stands, under a name that gives nothing away. So its
 * comments are those of someone who believes in it, and its lines are short. */
typedef struct {
    const char *id; /* in links and stored progress, and unique among all topics */
    Verdict *judge;
    const char *name;  /* in English, for programs */
    const char *found; /* for the student who has broken it */
    const char *guess; /* for the student whose own test behaves like it */
    const char *start; /* a scene that it gets right */
    const char *counterexample;
    const char *hint, *why, *fix;
    Ruling (*ruling)(const Scene *scene); /* in place of `judge`, where the answer is no verdict */
} Mistake;

/* Defines judge_ID, which gives A and B to wrong_ID, each through the function `as`. */
#define JUDGE(id, as)                                                    \
    static bool judge_##id(const Scene *scene) {                         \
        return wrong_##id(as(&scene->shapes[A]), as(&scene->shapes[B])); \
    }

/* ---- Write it ---- */

typedef struct {
    const char *scene, *label;
    bool
        further; /* a function that fails only on such cases passes, and gets them as a challenge */
} Edge;

/* What a student's own test of A and B is tried on, and how a scene that it fails is shrunk. */
typedef struct {
    const Edge *edges;
    /* Rolls a scene about `size` across. Returns how far to move A in search of another verdict. */
    int32_t (*roll)(Scene *scene, Dice *dice, int32_t size);

    /* The rest is optional. */
    bool (*is_empty)(const Shape *shape); /* it has no width, no length or no pixels */
    /* In place of a shape's number fields: at most MOST_NUMBERS, and how many they are. */
    int (*numbers)(const Shape *shape, int32_t *values);
    bool (*renumber)(Scene *scene, int slot, const int32_t *values); /* false if they will not do */
    /* What can be taken from a shape one at a time, such as solid pixels. */
    int (*pieces)(const Shape *shape);
    void (*drop)(Scene *scene, int slot, int piece);
    /* Makes the scene that has this number among all those on a small grid. False after the last.
     */
    bool (*grid)(Scene *scene, int32_t number);
    const char *start; /* the scene on the stage at first, if not the mode of the topic's name */
    /* It would be hard to learn from, so it is shown only if no other scene fails. */
    bool (*is_unclear)(const Scene *scene);
    const char *game; /* the scene in which the function can be played */
} Task;

struct Topic {
    const char *name, *title;
    const Schema *modes[2]; /* the one mode that its scenes are in, as a list for a shelf */
    const char *base;       /* the scene that all its others start from: kinds and options */
    Verdict *hits;          /* by the core */
    /* Unless they are given, a test takes A and B, and gives a verdict. A call with no arguments
     * means that the scene has nothing to decide. */
    const Decision *decision;
    Call (*call)(const Scene *scene, Pool *pool);
    /* Makes the base into a scene with small numbers. False if it is not worth asking about.
     * It is given the same scene again, so it must set all that it ever sets. NULL if the topic is
     * only a task. */
    bool (*roll)(Scene *scene, Dice *dice);
    Way ways[ASKINGS];

    /* The rest is optional. */
    int32_t (*ticks)(const Scene *scene); /* how many times A moves by its speed */
    Area (*paper)(const Scene *scene);    /* what a picture must show besides the shapes */
    const Mistake *mistakes;
    Task task;
};

/* `const Topic NUMBERED(5) = {...}` at the start of a line. The number is its bit in an assignment,
 * and never changes. One that is taken, or is not below MOST_TOPICS, stops the build. */
#define NUMBERED(number) NUMBERED_##number

Shelf topic_shelf(const Topic *topic); /* an empty one, on which its scenes can be read */
Scene topic_base(const Topic *topic, Shelf *shelf);
/* Whether the scene is of the base's mode, with the same kinds of shape. */
bool topic_takes(const Topic *topic, const Scene *scene);
const Decision *topic_decision(const Topic *topic);
Call topic_call(const Topic *topic, const Scene *scene, Pool *pool);
Ruling mistake_ruling(const Mistake *mistake, const Scene *scene);
/* The next digit of a number, from `low` to `high`. For counting through a grid. */
int32_t take_digit(int32_t *number, int32_t low, int32_t high);

Scene pair_scene(const Pair *pair, Shelf *shelf);
void pair_write(const Pair *pair, Text *out); /* as scene text */

bool hits_if_moved(const Topic *topic, const Scene *scene, int32_t dx, int32_t dy); /* A is moved */
bool is_near(const Topic *topic, const Scene *scene); /* a move of one pixel changes the verdict */

#endif
