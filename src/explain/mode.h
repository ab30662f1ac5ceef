/* A mode is one constant struct. The link, the page's controls, validation and the tests are all
 * driven by its tables. A table ends at its first empty entry. */
#ifndef MODE_H
#define MODE_H

#include "scene/shape/shape.h"

enum { MOST_SHAPES = 18, MOST_OPTIONS = 16, MOST_PRESETS = 14, MOST_CHOICES = 4 };

typedef struct Scene Scene;
typedef struct Frame Frame;

/* The first two slots of a mode. */
enum { A, B };

/* A place for a shape. */
typedef struct {
    const char *key;           /* in scene text */
    const char *fallback;      /* its values when the text leaves it out */
    const ShapeKind *kinds[6]; /* text that names no kind means the first */
    const char *name;          /* while it has its first sprite; NULL calls it A or B */
    bool moves;                /* it may be given a speed */
    bool names_kind;           /* canonical text names the first kind too */
} Slot;

/* Every mode has these options. Its own are numbered from OWN_OPTIONS. */
enum {
    OPTION_STEP,
    OPTION_GRID,
    OPTION_SNAP,
    OPTION_MAGNIFIER,
    OPTION_PICTURE,
    OPTION_ANSWER,
    OWN_OPTIONS
};

typedef enum {
    CONTROL_NONE,
    CONTROL_SWITCH,
    CONTROL_CHOICE,
    CONTROL_NUMBER,
    CONTROL_COUNTER,
    CONTROL_SCALE
} Control;

typedef struct {
    const char *key, *label;
    Control control;
    int32_t min, max, fallback; /* a switch is 0 or 1, and a choice is its index */
    struct {
        const char *name, *title;
    } choices[MOST_CHOICES + 1];
    bool of_view;        /* it changes only the picture, so it sits with the view's switches */
    bool incidental;     /* it chooses what to look at, so words about the scene stay true */
    bool stated;         /* a prediction depends on it, so it is shown with a hidden answer */
    bool lasting;        /* once the user has set it, presets leave it alone */
    bool always_written; /* it belongs to the question, so text has it even at its default */
    bool (*offered)(const Scene *scene); /* NULL: always */
    int32_t (*most)(const Scene *scene); /* where a counter stops, if before `max` */
    void (*follow)(Scene *scene); /* makes the rest of the scene suit a value set by its control */
} Option;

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
    const char *say; /* template: what the step asks. For a pass: what all the other passes did */
    const char *numbers; /* template, one or more lines; NULL shows the operands */
    const char *noun;    /* a pass: what the loop counts */
    bool unlisted;       /* never listed as "not run" */
    void (*light)(const Frame *frame, Canvas *canvas); /* draws what it compares */
} Wording;

/* Something that moves by itself, one tick at a time. */
typedef struct {
    const char *label;
    int tick_ms;
    bool (*tick)(Scene *scene);          /* false when there is nothing more to play */
    void (*start)(Scene *scene);         /* optional, such as to rewind */
    bool (*offered)(const Scene *scene); /* NULL: always */
} Motion;

typedef struct {
    const char *name, *title;
    bool primary;
    bool panel_is_strip; /* a low band under the world, instead of a column beside it */
    Area home;           /* the part of the world in view at first; all zero means 640 x 480 */
    Slot slots[MOST_SHAPES + 1];
    Option options[MOST_OPTIONS];
    Preset presets[MOST_PRESETS + 1];
    const Wording *wordings[5];
    struct {
        const char *idea, *cost, *use, *fails;
    } about;
    Motion motion;

    void (*run)(Frame *frame); /* calls the core, and fills in the verdict and the words */
    void (*draw)(const Frame *frame, Canvas *canvas);

    /* The rest is optional. */
    /* In place of `draw` while the answer is hidden. NULL draws the shapes and their letters. */
    void (*draw_question)(const Frame *frame, Canvas *canvas);
    void (*draw_panel)(const Frame *frame, Canvas *canvas); /* into canvas->panel */
    bool (*check)(const Scene *scene, Problem *problem);    /* limits that span several keys */
    const Form *(*form)(const Scene *scene);                /* other number fields, or NULL */
    int32_t (*grid_pitch)(const Scene *scene);              /* 0 suits the grid to the zoom */
    Area (*world)(const Scene *scene); /* in place of `home`, if the world changes size */
    /* A click on no handle. `panel` has the panel's place in the world, as `click` is. */
    void (*click)(Scene *scene, Spot click, Area panel);
    /* Moves A in place of a plain drag. By key, `move` is only a direction. */
    void (*steer)(Scene *scene, collide_point move, bool by_key);
} Mode;

extern const Mode *const MODES[]; /* ends with NULL */

const Mode *mode_named(const char *name);
int mode_slot_count(const Mode *mode);
const Option *mode_option(const Mode *mode, int index); /* NULL past the last */
const Wording *mode_wording(const Mode *mode, const char *id);
int mode_slot_named(const Mode *mode, const char *key);   /* -1 if there is none */
int mode_option_named(const Mode *mode, const char *key); /* likewise */
int32_t option_max(const Option *option);

#endif
