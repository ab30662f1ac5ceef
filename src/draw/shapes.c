#include "shapes.h"

#include "hull.h"

#include <math.h>

static void draw_rect_shape(Canvas *canvas, const Shape *shape, Ink ink) {
    bool empty = shape->w == 0 || shape->h == 0;
    bool roomy = shape->w > px(canvas, 4) && shape->h > px(canvas, 4);
    fill_area(canvas, shape_bounds(shape), PEN(ink, .alpha = 0.14));
    /* The line lies inside the rect, so that rects side by side do not look as if they overlap. */
    draw_area(canvas, area_grown(shape_bounds(shape), roomy ? -px(canvas, 1) : 0),
              PEN(ink, roomy ? 2 : 1, .dashed = empty));
}

static void draw_circle_shape(Canvas *canvas, const Shape *shape, Ink ink) {
    fill_disc(canvas, shape_centre(shape), shape->r, PEN(ink, .alpha = 0.14));
    draw_circle(canvas, shape_centre(shape), shape->r, PEN(ink, 2));
    draw_dot(canvas, shape_centre(shape), 3.5, PEN(ink));
}

static void draw_gun_shape(Canvas *canvas, const Shape *shape, Ink ink) {
    Spot gun = shape_centre(shape);
    draw_speed_arrow(canvas, gun, (Spot){gun.x + shape->dx, gun.y + shape->dy}, ink);
    fill_area(canvas, area_grown(shape_bounds(shape), px(canvas, 8)), PEN(ink));
}

static void draw_segment(Canvas *canvas, const Shape *shape, Ink ink) {
    collide_segment ends = shape_segment(shape);
    draw_line(canvas, (Spot){ends.x1, ends.y1}, (Spot){ends.x2, ends.y2}, PEN(ink, 3));
}

static void draw_outline(Canvas *canvas, const Shape *shape, Ink ink) {
    fill_polygon(canvas, shape->corners, shape->corner_count, PEN(ink, .alpha = 0.1));
    for (int i = 0; i < shape->corner_count; i++) {
        draw_line(canvas, spot_of(shape->corners[i]),
                  spot_of(shape->corners[(i + 1) % shape->corner_count]), PEN(ink, 2.5));
    }
}

static void draw_point(Canvas *canvas, const Shape *shape, Ink ink) {
    draw_dot(canvas, shape_centre(shape), 6, PEN(ink));
}

static void draw_capsule(Canvas *canvas, const Shape *shape, Ink ink) {
    Spot ends[] = {spot_of(shape->corners[0]), spot_of(shape->corners[1])};
    draw_line(canvas, ends[0], ends[1], PEN(ink, 1.5));
    draw_hull(canvas, hull_around(canvas, ends, COUNT(ends), shape->r), PEN(ink, 2), 0.14);
}

static void draw_turning(Canvas *canvas, const Shape *shape, Ink ink) {
    Shape turned = shape_turned(shape);
    bool upright_rect =
        shape->kind == &TURNING_RECT_SHAPE && (!shape->turn || !shape->w || !shape->h);
    if (upright_rect) draw_rect_shape(canvas, shape, ink);
    if (!upright_rect) draw_outline(canvas, &turned, ink);
}

static void draw_sprite_shape(Canvas *canvas, const Shape *shape, Ink ink) {
    sprite_draw(canvas, shape, ink, SHOW_PICTURE, 1);
}

typedef struct {
    const ShapeKind *kind;
    void (*draw)(Canvas *canvas, const Shape *shape, Ink ink);
    enum { NAME_INSIDE, NAME_OUTSIDE, NAME_BESIDE } name_place; /* where its letter goes */
} Look;

static const Look LOOKS[] = {
    {&RECT_SHAPE, draw_rect_shape},
    {&CIRCLE_SHAPE, draw_circle_shape, NAME_OUTSIDE},
    {&LINE_SHAPE, draw_segment, NAME_BESIDE},
    {&OUTLINE_SHAPE, draw_outline},
    {&SPRITE_SHAPE, draw_sprite_shape, NAME_OUTSIDE},
    {&GUN_SHAPE, draw_gun_shape},
    {&POINT_SHAPE, draw_point, NAME_OUTSIDE},
    {&CAPSULE_SHAPE, draw_capsule, NAME_OUTSIDE},
    {&TURNING_RECT_SHAPE, draw_turning},
    {&TURNING_OUTLINE_SHAPE, draw_turning},
};

static const Look *look_of(const Shape *shape) {
    for (int i = 0; i < COUNT(LOOKS); i++) {
        if (LOOKS[i].kind == shape->kind) return &LOOKS[i];
    }
    give_up("this kind of shape has no look in src/draw/shapes.c");
}

void shape_draw(Canvas *canvas, const Shape *shape, Ink ink) {
    look_of(shape)->draw(canvas, shape, ink);
}

Ink slot_ink(int slot) {
    return slot == A ? INK_A : INK_B;
}

void shape_draw_name(Canvas *canvas, const Shape *shape, Ink ink, const char *name, Side outside) {
    Area bounds = shape_bounds(shape);
    double w = bounds.right - bounds.left, h = bounds.bottom - bounds.top;
    Spot at = shape_centre(shape);
    Side side = CENTRED;
    if (look_of(shape)->name_place == NAME_BESIDE && w + h > 0) {
        collide_segment line = shape_segment(shape);
        double away = px(canvas, 20) / hypot(w, h) * (line.x2 >= line.x1 ? 1 : -1);
        at = (Spot){at.x + (line.y2 - line.y1) * away, at.y - (line.x2 - line.x1) * away};
    } else if (look_of(shape)->name_place == NAME_OUTSIDE || fmin(w, h) < px(canvas, 30)) {
        side = outside;
        at.y = outside == BELOW ? bounds.bottom : bounds.top;
    }
    draw_label(canvas, at, TAG(side, ink, STYLE_NAME), WORDS("{name}", name));
}

void draw_turn_grip(Canvas *canvas, Spot pivot, Spot at, Area clip, Ink ink) {
    if (!area_holds(clip, at)) return;
    draw_line(canvas, at, spot_along(at, pivot, 18 / fmax(18, spot_distance(at, pivot))),
              PEN(ink, 1.5));
    draw_dot(canvas, at, 8, PEN(ink));
    draw_circle(canvas, at, 3.5, PEN(INK_PAPER, 1.5));
}

void draw_speed_arrow(Canvas *canvas, Spot from, Spot to, Ink ink) {
    double length = spot_distance(from, to), gap = px(canvas, 8);
    if (length > gap) draw_arrow(canvas, from, spot_along(from, to, 1 - gap / length), PEN(ink, 3));
}

void scene_draw_names(const Scene *scene, Canvas *canvas) {
    const Shape *a = &scene->shapes[A], *b = &scene->shapes[B];
    bool a_higher = shape_centre(a).y <= shape_centre(b).y;
    shape_draw_name(canvas, a, INK_A, "A", a_higher ? ABOVE : BELOW);
    if (!scene->schema->slots[B].name)
        shape_draw_name(canvas, b, INK_B, "B", a_higher ? BELOW : ABOVE);
}
