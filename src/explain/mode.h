/* A mode is one constant struct. The link, the page's controls, validation and the tests are all
 * driven by its tables. A table ends at its first empty entry. Words in them are messages. */
#ifndef MODE_H
#define MODE_H

#include "draw/shapes.h"
#include "motion.h"

typedef struct Frame Frame;

typedef struct {
    const char *name;
    const char *point; /* a question, or the one thing to notice */
    const char *scene; /* the text after the mode's `?` */
    bool plays;        /* starts the mode's motion */
} Preset;

/* What to say and show for one of the core's step ids. In a template, {dx} is the latest step of
 * that name, {row:width} writes one in binary, {a.x} is a number field, {(a.x)} brackets it when
 * negative, {left}, {op} and {right} are the step's own, and [a:words] gives words an ink. */
typedef struct {
    const char *id;
    const char *say;     /* template: what the step asks, or for a pass what the whole loop does */
    const char *numbers; /* template, one or more lines; NULL shows the operands */
    const char *(*worked)(Frame *frame, const collide_step *step); /* in place of `numbers` */
    const char *place; /* for a pass: which one it is, as {number} of {all} */
    /* How JavaScript and Python differ from the C. They compare the operands as `restate` leaves
     * them, or divided by the latest step called `per`. */
    void (*restate)(collide_step *step);
    const char *per;
    bool fine;     /* the operands are in thousandths, and those two have plain numbers */
    bool decimal;  /* the value is a decimal in every language, recorded in thousandths */
    bool unlisted; /* never listed as "not run" */
    bool lineless; /* a note for the words and the picture, with no line in the code on show */
    void (*light)(const Frame *frame, Canvas *canvas); /* draws what it compares */
} Wording;

#define WORDINGS(...)          \
    (const Wording *const[]) { \
        __VA_ARGS__, NULL      \
    }

/* A button that changes the scene. `slot` is the shape that was touched last. */
typedef struct {
    const char *label;
    bool (*possible)(const Frame *frame, int slot);
    void (*run)(const Frame *frame, Scene *scene, int slot); /* on a copy of the frame's scene */
    bool reveals; /* whether it is possible tells the answer, so it is hidden with that */
} Action;

typedef struct {
    Schema schema; /* it must come first */
    const char *title;
    bool primary;
    const char *group,
        *question;       /* for the menu of further modes: its heading, and what it answers */
    bool panel_is_strip; /* a low band under the world, instead of a column beside it */
    Area home;           /* the part of the world in view at first; all zero means 640 x 480 */
    const Preset *presets;
    const Wording *const *wordings;
    struct {
        const char *idea, *cost, *use, *fails;
    } about;
    Motion motion;
    const Game *game;       /* NULL unless it is one */
    const Builder *builder; /* NULL unless it has a level */
    const Action *actions;

    void (*run)(Frame *frame); /* calls the core, and fills in the verdict and the words */
    void (*draw)(const Frame *frame, Canvas *canvas);

    /* The rest is optional. */
    /* In place of `draw` while the answer is hidden. NULL draws the shapes and their letters. */
    void (*draw_question)(const Frame *frame, Canvas *canvas);
    void (*draw_panel)(const Frame *frame, Canvas *canvas); /* into canvas->panel */
    /* The last lines of copied code, which call it on the scene. See example.h. */
    const char *(*example)(Frame *frame);
    void (*report)(const Frame *frame, Text *out); /* further members of the frame's JSON */
    int32_t (*grid_pitch)(const Scene *scene);     /* 0 suits the grid to the zoom */
    Area (*world)(const Scene *scene); /* in place of `home`, if the world changes size */
    /* A click on no handle. `panel` has the panel's place in the world, as `click` is. */
    void (*click)(Scene *scene, Spot click, Area panel);
    void (*carry)(Scene *scene, collide_point move); /* moves A in place of a plain drag */
} Mode;

const Mode *mode_with(const Schema *schema);
const Mode *mode_of(const Scene *scene);
const Wording *mode_wording(const Mode *mode, const char *id); /* NULL if it has none */
bool motion_offered(const Scene *scene);
const Game *game_of(const Scene *scene); /* NULL unless its mode is a game */
bool is_editing(const Scene *scene);     /* its level */
Controls controls_of(const Scene *scene);
bool is_steered(const Scene *scene); /* by keys */

#endif
