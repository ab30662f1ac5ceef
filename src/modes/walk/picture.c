/* The Walk mode's stage, and what each of its steps says and lights. */
#include "walk.h"

static Shape figure_at(const Frame *frame, collide_point place) {
    Shape figure = *frame->a;
    figure.x = place.x;
    figure.y = place.y;
    return figure;
}

static void draw_obstacle_findings(const Frame *frame, Canvas *canvas) {
    static const char *const FINDINGS[] = {
        [COLLIDE_NEAR] = T("box only"), [COLLIDE_ALREADY] = T("ignored"), [COLLIDE_HIT] = T("hit")};
    const Attempt *attempt = frame->detail;
    const Surroundings *surroundings = &attempt->surroundings;
    Shape tested = figure_at(frame, attempt->tested);
    for (int i = 0; i < surroundings->room.count; i++) {
        collide_nearness found = surroundings->found[i];
        if (found == COLLIDE_FAR) continue;
        Area box = shape_bounds(&frame->scene->shapes[B + i]);
        Ink ink = found == COLLIDE_HIT ? INK_CONTACT : INK_B;
        draw_area(canvas, box, PEN(ink, 2, .dashed = found != COLLIDE_HIT));
        draw_shared_pixels(canvas, figure_body(frame->scene, &tested), surroundings->obstacles[i]);
        bool right = area_centre(box).x >= shape_centre(frame->a).x,
             long_wall = box.right - box.left > 100;
        Spot at = {long_wall ? shape_centre(frame->a).x + (right ? 20 : -20)
                   : right   ? box.right
                             : box.left,
                   area_centre(box).y};
        Side side = right ? RIGHT : LEFT;
        if (!area_holds(visible_world(canvas->viewport),
                        (Spot){at.x + px(canvas, right ? 120 : -120), at.y})) {
            at.y = shape_bounds(&tested).bottom +
                   px(canvas, 12); /* no room beside it, so under the figure */
            if (box.bottom - box.top < 100 && box.bottom > at.y) at.y = box.bottom;
            side = BELOW;
        }
        draw_label(canvas, at, TAG(side, ink),
                   WORDS("{name}: {finding}", scene_shape_name(frame->scene, B + i, &canvas->pool),
                         tr(FINDINGS[found])));
    }
}

static void draw_ghost(const Frame *frame, Canvas *canvas, collide_point move) {
    Shape ghost = figure_at(frame, (collide_point){frame->a->x + move.x, frame->a->y + move.y});
    sprite_draw(canvas, &ghost, INK_A, SHOW_MASK, 0.7);
    Area box = shape_bounds(&ghost);
    draw_area(canvas, box, PEN(INK_A, .dashed = true));
    draw_label(canvas, (Spot){area_centre(box).x, box.bottom + px(canvas, 3)},
               TAG(BELOW, INK_A, STYLE_CAPTION), WORDS(T("ghost")));
}

void draw_intention(const Frame *frame, Canvas *canvas) {
    const Scene *scene = frame->scene;
    const Shape *figure = frame->a;
    collide_point move = next_move(scene);
    bool moves = move.x || move.y, answered = scene->options[OPTION_ANSWER];
    for (int slot = B; slot < scene->shape_count; slot++)
        shape_draw(canvas, &scene->shapes[slot], INK_B);
    if (moves && answered) draw_ghost(frame, canvas, move);
    if (moves && !answered) { /* the ghost would show where the move ends */
        Spot from = {shape_centre(figure).x, shape_bounds(figure).bottom + px(canvas, 10)};
        draw_arrow(canvas, from, (Spot){from.x + move.x, from.y + move.y}, PEN(INK_A, 2));
        draw_label(canvas, from, TAG(BELOW_LEFT, INK_A, STYLE_CAPTION),
                   WORDS(T("move ({x}, {y})"), move.x, move.y));
    }
    if (scene->options[COLLIDES_AS] == AS_BOX) {
        fill_area(canvas, shape_bounds(figure), PEN(INK_A, .alpha = 0.25));
        draw_area(canvas, shape_bounds(figure), PEN(INK_A, 2));
    }
    shape_draw(canvas, figure, INK_A);
    shape_draw_name(canvas, figure, INK_A, "A", ABOVE);
}

void draw_room(const Frame *frame, Canvas *canvas) {
    draw_intention(frame, canvas);
    draw_obstacle_findings(frame, canvas);
}

static void light_tested(const Frame *frame, Canvas *canvas) {
    Shape tested = figure_at(frame, ((const Attempt *)frame->detail)->tested);
    light_area(canvas, shape_bounds(&tested));
}

static void light_window(const Frame *frame, Canvas *canvas) {
    Shape tested = figure_at(frame, ((const Attempt *)frame->detail)->tested);
    Area obstacle = shape_bounds(&frame->scene->shapes[B + looked_value(frame, "room.i")]);
    light_area(canvas, area_shared(shape_bounds(&tested), obstacle));
}

static void light_reached(const Frame *frame, Canvas *canvas) {
    Shape reached = figure_at(
        frame, (collide_point){looked_value(frame, "slide.x"), looked_value(frame, "slide.y")});
    sprite_draw(canvas, &reached, INK_LIGHT, SHOW_MASK, 0.9);
    light_area(canvas, shape_bounds(&reached));
}

const Wording WALK_WORDING[] = {
    {"room.near", T("Does A’s box meet any obstacle’s box there?"), T("boxes met: {left}"),
     .light = light_tested},
    {"room.i", T("Which of those does it share a pixel with?"),
     .place = T("obstacle {number} of {all}")},
    {"room.pixels", T("Does it with this one?"), "", .light = light_window},
    {"room.blocked", T("Is any obstacle in the way?"), T("in the way: {left}"),
     .light = light_tested},
    {"slide.taken", T("How far can it go, one pixel at a time?"),
     .place = T("pixel {number} of {all}")},
    {"slide.x", .unlisted = true},
    {"slide.y", .unlisted = true},
    {"slide.moved", T("Could it go one more pixel, on either axis?"), T("[a:at ({x}, {y})]"),
     .light = light_reached},
    {0},
};
