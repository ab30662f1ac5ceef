/* A shape in a scene, and what each kind of shape can do: be read, checked and dragged. */
#ifndef SHAPE_H
#define SHAPE_H

#include "scene/area.h"
#include "scene/sprite/cutout.h"

enum { MOST_CORNERS = 128, MOST_GRIPS = MOST_CORNERS + 1, MOST_FIELDS = 6 };

typedef struct ShapeKind ShapeKind;

/* Each kind uses the members that it needs. */
typedef struct {
    const ShapeKind *kind;
    int32_t x, y, w, h, r;
    int32_t dx, dy;      /* how far it moves in a frame */
    collide_mover mover; /* in place of those, if its speed has fractions */
    int32_t mass;        /* of a ball, in thousandths. 0 means 1 */
    int32_t turn;        /* about its middle, in degrees */
    int32_t corner_count, chosen_corner;
    collide_point corners[MOST_CORNERS];
    const Cutout *cutout;
    char picture[16]; /* the id of the picture that a custom mask came from */
    bool has_rule;    /* the mask is what `rule` makes of that picture */
    collide_mask_rule rule;
} Shape;

/* A set of number fields. */
typedef struct {
    const char *names[MOST_FIELDS + 1];
    void (*get)(const Shape *shape, int32_t *values);
    void (*set)(Shape *shape, const int32_t *values);
    bool fine; /* they are speeds, in thousandths */
} Form;

/* A handle that reshapes. */
typedef struct {
    collide_point at;
    const char *name; /* a message; NULL for a numbered corner */
    int number;
    bool turns;   /* it turns the shape about turn_pivot */
    bool one_way; /* it changes one number, so up and down keys act as right and left */
} Grip;

/* A further key of a shape in scene text, such as the `turn` of `a.turn=30`. */
typedef struct {
    const char *name;
    bool (*read)(Shape *shape, char *value, Problem *problem);
    void (*write)(const Shape *shape, Text *out); /* writes nothing for the default */
} Attribute;

struct ShapeKind {
    const char *name, *title;
    const char *sample; /* the values that a shape gets on changing to this kind */
    Form form;
    const Attribute *attributes; /* in the order in which they apply; may be NULL */
    /* These two may be NULL, for the form's numbers. */
    bool (*read)(Shape *shape, Shelf *shelf, char *values, Problem *problem);
    void (*write)(const Shape *shape, Text *out);
    bool (*check)(const Shape *shape, Problem *problem);
    Area (*bounds)(const Shape *shape);
    bool (*covers)(const Shape *shape, Spot spot, double slack); /* NULL: all of its bounds */
    int (*grips)(const Shape *shape, Grip *grips);               /* at most MOST_GRIPS */
    void (*pull)(Shape *shape, int grip, collide_point to);
    /* As the core takes any shape. `room` is for MOST_CORNERS turned corners. May be NULL. */
    collide_shape (*solid)(const Shape *shape, collide_point *room);
    collide_target (*target)(const Shape *shape); /* NULL if nothing can be shot at it */
};

/* How a shape's speed is typed and written. */
typedef struct {
    Form form;
    Attribute attributes[4];
} Pace;

extern const Pace WHOLE_PACE;     /* dx and dy, with an arrow to pull */
extern const Pace FINE_PACE;      /* its mover */
extern const Pace BALL_PACE;      /* its mover and its mass. Only a circle uses them */
enum { FRAMES_IN_AN_ARROW = 10 }; /* of a ball's speed */
extern const Form MASS_FORM;
int32_t shape_mass(const Shape *shape);
bool pace_check(const Shape *shape, Problem *problem);

/* Does not check the range, which a later attribute such as a scale may change. */
bool shape_read(Shape *shape, const ShapeKind *kind, Shelf *shelf, char *values, Problem *problem);
void shape_write(const Shape *shape, Text *out);
void form_json(const Form *form, const Shape *shape, Text *out); /* a member for each field */
const Attribute *kind_attribute(const ShapeKind *kind, const char *name); /* or NULL */
bool read_degrees(const char *value, int32_t *degrees, Problem *problem);
extern const Attribute TURN_ATTRIBUTES[]; /* for a kind that uses `turn` */

void shape_move(Shape *shape, int32_t dx, int32_t dy);
collide_point shape_origin(const Shape *shape); /* the point that snaps to the grid */
bool shape_present(const Shape *shape);
Area shape_bounds(const Shape *shape);
Spot shape_centre(const Shape *shape);
collide_shape shape_solid(const Shape *shape, Pool *pool);
collide_target shape_target(const Shape *shape); /* with its speed */

#endif
