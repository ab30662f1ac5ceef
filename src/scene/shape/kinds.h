/* The kinds of shape. Each is a file here, and has a look in src/draw/shapes.c. */
#ifndef KINDS_H
#define KINDS_H

#include "shape.h"

extern const ShapeKind RECT_SHAPE, CIRCLE_SHAPE, LINE_SHAPE, OUTLINE_SHAPE, SPRITE_SHAPE, GUN_SHAPE;
extern const ShapeKind POINT_SHAPE, CAPSULE_SHAPE;
extern const ShapeKind TURNING_RECT_SHAPE,
    TURNING_OUTLINE_SHAPE; /* they have `turn`, and its grip */
/* A rect's right and bottom as its last pixels, or as one past them. */
extern const Form RECT_CORNERS, RECT_EDGES;

collide_rect shape_rect(const Shape *shape);
collide_circle shape_circle(const Shape *shape);
collide_segment shape_segment(const Shape *shape);
double distance_to_edge(Spot spot, collide_point from, collide_point to);
/* A turning shape as a plain outline, with its corners where they are drawn and tested. */
Shape shape_turned(const Shape *shape);
collide_point turn_pivot(const Shape *shape);
collide_sprite shape_sprite(const Shape *shape);

const Picture *sprite_picture(const Shape *shape); /* NULL if it has none on this machine */
const Picture *opened_picture(const Shape *shape); /* NULL for a built-in one, too */
const char *sprite_title(const Shape *shape);      /* translated, or a file's name */
bool sprite_set_cutout(Shape *shape, const Cutout *cutout, Problem *problem); /* keeps the pose */
extern const Attribute SPRITE_ATTRIBUTES[];

#endif
