/* A frame is everything that follows from a scene: the verdict, the working and the words. */
#ifndef FRAME_H
#define FRAME_H

#include "contact.h"
#include "mode.h"

typedef enum { TONE_PLAIN, TONE_HIT, TONE_MISS, TONE_WARNING } Tone;

/* A figure or a second opinion, shown beside the verdict. */
typedef struct {
    const char *label, *value, *note;
    Tone tone;
    bool current;
    bool aside; /* the page leaves it out just now */
    /* Unless `option` is 0, it is a button that sets that option to `choice`. */
    int option;
    int32_t choice;
} Fact;

/* What a frame depends on besides its scene. Only the page has these, so all other frames are pure.
 */
typedef struct {
    int32_t hovered;           /* a stop to light instead of the scene's own, or 0 */
    double (*stopwatch)(void); /* milliseconds since some moment, or NULL */
    bool
        paused; /* though it is `live`: a student's function, which has no working, is running it */
    bool live;  /* a game is being played, too fast for any working to be read */
} Viewer;

struct Frame {
    const Scene *scene;
    Viewer viewer;
    Pool pool;
    collide_trace trace;        /* as the listing on show has it */
    const collide_step *ran;    /* the same steps, as the core recorded them */
    int32_t stop;               /* the one being shown, from 1 */
    const collide_step *looked; /* the last step of the stop that is lit, or NULL */

    /* A mode's `run` fills in these. Its words are already in the page's language. */
    bool hit;
    const Shape *a, *b;   /* what the steps speak of: at first, the scene's A and B */
    double pixel_offset;  /* 0.5 if the steps' points stand for the middles of pixels */
    bool gap_named;       /* the picture gives the size of a gap, so a lit step need not */
    const char *headline; /* NULL: "Collision" or "No collision" */
    const char *reason;   /* with [a:A] for ink */
    Contact contact;      /* by frame_contact */
    Spot interest;        /* where the magnifier and the zoom aim */
    const char **plan;    /* by frame_plan */
    int plan_count;
    const char *not_run; /* why they did not; NULL: the answer was known; "": no reason is given */
    const char *note;    /* one sentence to go under the steps and the code, or NULL */
    Fact *facts;
    int fact_count;
    void *detail; /* the mode's own, from `run` to `draw`; taken from the pool */
};

void frame_build(Frame *frame, const Scene *scene, Viewer viewer);
void frame_free(Frame *frame);

/* A message with its values, as in base/words.h. It lasts as long as the frame. */
#define say(frame, ...) pool_say(&(frame)->pool, __VA_ARGS__)
/* Steps whose ids start so are listed even when they did not run. */
void frame_plan(Frame *frame, const char *prefix);
void frame_contact(Frame *frame, Contact contact); /* which is then of interest */
void frame_fact(Frame *frame, Fact fact);
/* A fact that is also the button for one choice of option `index`. A NULL label is its title. */
void frame_choice(Frame *frame, int index, int choice, Fact fact);
const char *frame_headline(const Frame *frame);

const collide_step *frame_last_step(const Frame *frame);
const collide_step *frame_step(const Frame *frame, const char *id); /* its last; NULL if not run */
/* The latest step at or before `from` with this id, or this name after its dot. */
const collide_step *frame_step_before(const Frame *frame, const collide_step *from, const char *id);
int64_t step_value(const Frame *frame, const collide_step *from, const char *id); /* or 0 */
int32_t looked_value(const Frame *frame, const char *id); /* as of the lit stop */

#endif
