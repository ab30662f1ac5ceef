/* A scene is a mode and its parameters, and its text is the link. Its memory is on a shelf, so it
 * is never freed by hand. Assigning one shares that memory: change a scene_copy instead. */
#ifndef SCENE_H
#define SCENE_H

#include "schema.h"

/* Which handles there are. It is no part of the text: a visit sets it, and so does a hidden
 * picture. */
typedef enum { MOVE_ANYTHING, MOVE_A_ACROSS, MOVE_NOTHING } Movable;

/* The language of the code on show. JavaScript and Python end a rect at x + w, as pygame and p5 do.
 */
typedef enum { LISTING_C, LISTING_JS, LISTING_PYTHON } Listing;

struct Scene {
    const Schema *schema;
    Shelf *shelf;
    int shape_count, option_count;
    Shape *shapes;    /* by the schema's slots. Without slots, A and B are there but have no kind */
    int32_t *options; /* by the schema's option numbers */
    void *state;      /* the mode's own */
    Movable movable;
    Listing listing; /* nor is this part of the text */
};

Scene scene_blank(Shelf *shelf, const Schema *schema); /* all zero */
Scene scene_copy(const Scene *scene);
void scene_keep(const Scene *scene); /* with its cutouts, through the shelf's next sweep */
bool scene_check(const Scene *scene, Problem *problem);

int32_t *scene_tally(const Scene *scene, const Tally *tally);
/* Those of `from`, or their fallbacks if that is NULL. */
void scene_take_incidentals(Scene *scene, const Scene *from);
bool scene_shows_more(const Scene *scene); /* false if it has a second idea that is switched off */
const Attribute *scene_attribute(const Scene *scene, int slot, const char *name); /* or NULL */
const Form *scene_form(const Scene *scene, int slot);
const Pace *scene_pace(const Scene *scene, int slot); /* NULL if that shape has no speed */
bool scene_shows_mass(const Scene *scene, int slot);
Area scene_bounds(const Scene *scene); /* of a scene that has shapes */
/* Translated. Namesakes are told apart by their keys. */
const char *scene_shape_name(const Scene *scene, int slot, Pool *pool);

#endif
