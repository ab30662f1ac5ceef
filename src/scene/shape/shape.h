/* A shape in a scene, and what each kind of shape can do: be read, checked, dragged and drawn. */
#ifndef SHAPE_H
#define SHAPE_H

#include "scene/sprite/cutout.h"

enum { MOST_CORNERS = 128, MOST_FIELDS = 5 };

typedef struct ShapeKind ShapeKind;

/* Each kind uses the members that it needs. */
typedef struct {
    const ShapeKind *kind;
    int32_t x, y, w, h, r;
    int32_t dx, dy; /* how far it moves in a frame */
    int32_t turn;   /* a segment's turn about its middle, in degrees */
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
} Form;

/* A handle that reshapes. */
typedef struct {
    collide_point at;
    const char *name;
    bool one_way; /* it changes one number, so up and down keys act as right and left */
} Grip;

struct ShapeKind {
    const char *name, *title;
    const char *sample; /* the values that a shape gets on changing to this kind */
    Form form;
    bool (*read)(Shape *shape, char *values, Problem *problem); /* NULL: the form's numbers */
    void (*write)(const Shape *shape, Text *out);               /* likewise */
    bool (*check)(const Shape *shape, Problem *problem);
    Area (*bounds)(const Shape *shape);
    bool (*covers)(const Shape *shape, Spot spot, double slack); /* NULL: all of its bounds */
    int (*grips)(const Shape *shape, Grip *grips);
    void (*pull)(Shape *shape, int grip, collide_point to);
    void (*draw)(Canvas *canvas, const Shape *shape, Ink ink);
    enum { NAME_INSIDE, NAME_OUTSIDE, NAME_BESIDE } name_place; /* where its letter goes */
};

extern const ShapeKind RECT_SHAPE, CIRCLE_SHAPE, LINE_SHAPE, OUTLINE_SHAPE, SPRITE_SHAPE, GUN_SHAPE;
extern const Form RECT_CORNERS;

/* Does not check the range, which a later attribute such as a scale may change. */
bool shape_read(Shape *shape, const ShapeKind *kind, char *values, Problem *problem);
void shape_write(const Shape *shape, Text *out);
void form_json(const Form *form, const Shape *shape, Text *out); /* a member for each field */
bool refuse_range(Problem *problem, const char *what);

/* Further keys of a shape in scene text, such as the `turn` of `a.turn=30`. */
typedef struct {
    const char *name;
    const ShapeKind *kind; /* NULL: any shape that may move */
    bool (*read)(Shape *shape, char *value, Problem *problem);
    void (*write)(const Shape *shape, Text *out); /* writes nothing for the default */
} Attribute;

extern const Attribute ATTRIBUTES[];
extern const int ATTRIBUTE_COUNT;
const Attribute *shape_attribute(const Shape *shape, const char *name); /* of its kind, or NULL */

extern const Form SPEED_FORM; /* for a shape that may move */

void shape_move(Shape *shape, int32_t dx, int32_t dy);
collide_point shape_origin(const Shape *shape); /* the point that snaps to the grid */
Area shape_bounds(const Shape *shape);
Spot shape_centre(const Shape *shape);
void shape_draw(Canvas *canvas, const Shape *shape, Ink ink);
void shape_draw_name(Canvas *canvas, const Shape *shape, Ink ink, const char *name, Side outside);

/* The tip is left to the handle that sits there. */
void draw_speed_arrow(Canvas *canvas, Spot from, Spot to, Ink ink);

collide_rect shape_rect(const Shape *shape);
collide_circle shape_circle(const Shape *shape);
collide_segment shape_segment(const Shape *shape);
collide_sprite shape_sprite(const Shape *shape);
collide_target shape_target(const Shape *shape); /* any kind, with its speed */

const Picture *sprite_picture(const Shape *shape); /* NULL if it has none on this machine */
const char *sprite_title(const Shape *shape);
bool sprite_set_cutout(Shape *shape, const Cutout *cutout, Problem *problem); /* keeps the pose */

typedef enum { SHOW_MASK, SHOW_PICTURE, SHOW_BOTH } SpriteLook;
void sprite_draw(Canvas *canvas, const Shape *shape, Ink ink, SpriteLook look, double alpha);
void draw_shared_pixels(Canvas *canvas, collide_sprite a, collide_sprite b);

#endif
