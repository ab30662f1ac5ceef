/* What a mode's scenes consist of, and so what their text may say. A table ends at its first empty
 * entry, and may be of any length. Labels and titles are messages. */
#ifndef SCHEMA_H
#define SCHEMA_H

#include "shape/kinds.h"

typedef struct Scene Scene;

/* The first two slots of a mode. */
enum { A, B };

/* A place for a shape. */
typedef struct {
    const char *key;               /* in scene text */
    const char *fallback;          /* its values when the text leaves it out */
    const ShapeKind *const *kinds; /* text that names no kind means the first */
    const char *name;              /* while it has its first sprite; NULL calls it A or B */
    const Pace *pace;              /* NULL unless it may be given a speed */
    bool scenery;                  /* see Schema */
    bool rigid;                    /* it has no grips */
    bool names_kind;               /* canonical text names the first kind too */
} Slot;

#define KINDS(...)               \
    (const ShapeKind *const[]) { \
        __VA_ARGS__, NULL        \
    }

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
    CONTROL_SCALE,
    CONTROL_MENU, /* a choice that takes little room */
    CONTROL_SHARE /* a slider from 0 to 1, for an option that is `fine` */
} Control;

typedef struct {
    const char *name, *title;
} Choice;

#define CHOICES(...)   \
    (const Choice[]) { \
        __VA_ARGS__, { \
            0          \
        }              \
    }

typedef struct {
    const char *key, *label;
    Control control;
    int32_t min, max, fallback; /* a switch is 0 or 1, and a choice is its index */
    const Choice *choices;      /* NULL unless its value is one of them */
    bool fine;                  /* its value and limits are in thousandths */
    bool folded;                /* it is rare, so it sits in the menu under the stage */
    bool of_view;         /* it changes only the picture, so it sits with the view's switches */
    bool second_idea;     /* a switch for the panel and the figures that go with it */
    bool incidental;      /* it chooses what to look at, so words about the scene stay true */
    bool stated;          /* a prediction depends on it, so it is shown with a hidden answer */
    bool lasting;         /* once the user has set it, presets leave it alone */
    int32_t for_pictures; /* unless 0, what opening a picture sets it to, if the user has not */
    bool always_written;  /* it belongs to the question, so text has it even at its default */
    bool (*offered)(const Scene *scene); /* NULL: always */
    int32_t (*most)(const Scene *scene); /* where a counter stops, if before `max` */
    void (*follow)(Scene *scene); /* makes the rest of the scene suit a value set by its control */
} Option;

/* A key for what is neither a shape nor a whole number, such as a map. It is part of the state. */
typedef struct {
    const char *key;
    const char *fallback; /* its value when the text leaves it out */
    bool (*read)(Scene *scene, char *value, Problem *problem);
    void (*write)(const Scene *scene, Text *out); /* writing nothing leaves the key out */
    bool scenery;
} Property;

/* A whole number in the state that no control sets, such as a game's lives. Text leaves it out
 * while it is at its fallback. */
typedef struct {
    const char *key;
    size_t offset; /* of its int32_t */
    int32_t max, fallback;
    bool incidental; /* like a cursor, it is no part of the work, so Undo leaves it alone */
} Tally;

/* All but the name may be left out. If a text names any scenery, only what it names is there: a
 * slot is then left with no kind, as it is if it has no fallback, and a property reads "". */
struct Schema {
    const char *name;
    /* Options for a bare link and for presets. The fallbacks cannot change, as old links mean them.
     */
    const char *opening;
    const Slot *slots;
    const Option *options; /* its entries start at [OWN_OPTIONS] */
    const Property *properties;
    const Tally *tallies;
    size_t state_size; /* of the mode's own struct, which is copied byte for byte */
    bool (*check)(const Scene *scene, Problem *problem); /* limits that span several keys */
    const Form *(*form)(const Scene *scene);             /* other number fields, or NULL */
    const char *first_scenery; /* further keys for a bare link alone, and not for presets */
};

const Schema *schema_named(const Shelf *shelf, const char *name);
int schema_slot_count(const Schema *schema);
int schema_option_count(const Schema *schema);
int schema_property_count(const Schema *schema);
const Option *schema_option(const Schema *schema, int index);
int schema_slot_named(const Schema *schema, const char *key);        /* -1 if there is none */
const Attribute *slot_attribute(const Slot *slot, const char *name); /* of its pace, or NULL */
int schema_option_named(const Schema *schema, const char *key);      /* likewise */
int32_t option_max(const Option *option);
void option_write(const Option *option, int32_t value, Text *out);

#endif
