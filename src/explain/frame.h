/* A frame is everything that follows from a scene: the verdict, the working and the words. */
#ifndef FRAME_H
#define FRAME_H

#include "scene/scene.h"

typedef enum { TONE_PLAIN, TONE_HIT, TONE_MISS, TONE_WARNING } Tone;

/* A figure or a second opinion, shown beside the verdict. */
typedef struct {
    const char *label, *value, *note;
    Tone tone;
    bool current;
    const char *command; /* makes it a button */
} Fact;

struct Frame {
    const Scene *scene;
    Pool pool;
    collide_trace trace;
    int32_t stop;               /* the one being shown, from 1 */
    const collide_step *looked; /* the last step of the stop that is lit, or NULL */

    /* A mode's `run` fills in these. */
    bool hit;
    const Shape *a, *b;   /* what the steps speak of: at first, the scene's A and B */
    double pixel_offset;  /* 0.5 if the steps' points stand for the middles of pixels */
    const char *headline; /* NULL: "Collision" or "No collision" */
    const char *reason;
    Text contact;          /* JSON, by the frame_contact_ functions */
    Text members;          /* further members of the JSON */
    Spot interest;         /* where the magnifier and the zoom aim */
    const char *plan[3];   /* prefixes of the step ids to list even when they did not run */
    const char *not_run;   /* why they did not; NULL: the answer was known */
    const char *pass_noun; /* in place of the wording's */
    Fact facts[6];
    int fact_count;
    void *detail; /* the mode's own, from `run` to `draw`; taken from the pool */
};

/* Milliseconds since some moment, or NULL. Only the page has one, so all other frames are pure. */
extern double (*stopwatch)(void);

/* `hovered` is a stop to light instead of the scene's own, or 0. */
void frame_build(Frame *frame, const Scene *scene, int32_t hovered);
void frame_free(Frame *frame);

const char *say(Frame *frame, const char *format, ...) PRINTF(2);
void frame_fact(Frame *frame, Fact fact);
/* A fact that is also the button for one choice of option `index`. A NULL label is its title. */
void frame_choice(Frame *frame, int index, int choice, Fact fact);
const char *frame_headline(const Frame *frame);

void frame_contact_rect(Frame *frame, collide_rect shared);
void frame_contact_point(Frame *frame, collide_exact_point point);
void frame_contact_segments(Frame *frame, collide_segment_contact contact);
void frame_contact_pixels(Frame *frame, collide_pixel_contact contact);
const char *point_words(Frame *frame,
                        collide_exact_point point); /* exact, and in decimals if that helps */

const collide_step *frame_last_step(const Frame *frame);
const collide_step *frame_step(const Frame *frame, const char *id); /* its last; NULL if not run */
/* The latest step at or before `from` with this id, or this name after its dot. */
const collide_step *frame_step_before(const Frame *frame, const collide_step *from, const char *id);
int32_t looked_value(const Frame *frame, const char *id); /* as of the lit stop */

/* Write members into an object that the caller has opened. */
void frame_json(const Frame *frame, const Notices *notices, Text *out);
void problem_json(const Problem *problem, Text *out);

#endif
