/* The Ray mode's stage. */
#include "ray.h"

#include <math.h>

enum { NORMAL_ARROW = 56, MOST_REFLECTIONS = 8 };

static const Cast *cast_of(const Frame *frame) {
    return frame->detail;
}

static Spot along_ray(collide_segment ray, double t) {
    return spot_along((Spot){ray.x1, ray.y1}, (Spot){ray.x2, ray.y2}, t);
}

static void draw_scenery(const Scene *scene, Canvas *canvas) {
    draw_map(scene, canvas);
    for (int slot = B; slot < RAY_SLOTS; slot++) {
        if (shape_present(&scene->shapes[slot])) shape_draw(canvas, &scene->shapes[slot], INK_B);
    }
    if (map_editing(scene)) draw_cursor(scene, canvas);
}

static void draw_ends(collide_segment ray, Canvas *canvas) {
    bool downward = ray.y2 > ray.y1;
    Spot eye = along_ray(ray, 0), target = along_ray(ray, 1),
         gap = {0, px(canvas, downward ? 8 : -8)};
    draw_line(canvas, eye, target, PEN(INK_A, 1.5, .dashed = true));
    draw_dot(canvas, eye, 10, PEN(INK_A));
    draw_label(canvas, (Spot){eye.x, eye.y - gap.y},
               TAG(downward ? ABOVE : BELOW, INK_A, STYLE_CAPTION), WORDS(T("eye")));
    draw_label(canvas, (Spot){target.x, target.y + gap.y},
               TAG(downward ? BELOW : ABOVE, INK_A, STYLE_CAPTION), WORDS(T("target")));
}

void draw_uncast(const Frame *frame, Canvas *canvas) {
    draw_scenery(frame->scene, canvas);
    draw_ends(cast_of(frame)->ray, canvas);
}

/* When the walk came to the latest grid line, as of the lit step. */
static double walked_to(const Frame *frame) {
    const collide_step *line = frame_step_before(frame, frame->looked, "ray.across");
    return line ? fmin((double)line->left, (double)line->right) / looked_value(frame, "ray.ticks")
                : 0;
}

/* Row by row, the cells that the ray has touched so far. */
static void draw_cells_walked(const Frame *frame, Canvas *canvas) {
    const double HAIR = 1e-7;
    const Scene *scene = frame->scene;
    collide_segment ray = cast_of(frame)->ray;
    Spot from = along_ray(ray, 0), to = along_ray(ray, walked_to(frame));
    Area walked = area_between(from, to);
    double size = scene->options[TILE],
           run = ray.y1 == ray.y2 ? 0 : (double)(ray.x2 - ray.x1) / (ray.y2 - ray.y1);
    int32_t last = (int32_t)fmin(map_in(scene)->rows - 1, floor(walked.bottom / size + HAIR));
    for (int32_t row = (int32_t)fmax(0, floor(walked.top / size - HAIR)); row <= last; row++) {
        double in = from.x + (fmax(walked.top, row * size) - from.y) * run;
        double out = ray.y1 == ray.y2
                         ? to.x
                         : from.x + (fmin(walked.bottom, (row + 1) * size) - from.y) * run;
        Area cells = area_joined(cell_area(scene, floor(fmin(in, out) / size - HAIR), row),
                                 cell_area(scene, floor(fmax(in, out) / size + HAIR), row));
        fill_area(canvas, cells, PEN(INK_LIGHT, .alpha = 0.22));
    }
}

static void draw_strides(const Frame *frame, Canvas *canvas) {
    collide_segment ray = cast_of(frame)->ray;
    int32_t count = looked_value(frame, "stride.count"), done = looked_value(frame, "stride.i");
    for (int32_t i = 0; i <= done; i += 1 + done / 400) {
        Spot at = along_ray(ray, (double)i / count);
        draw_dot(canvas, (Spot){floor(at.x + 1e-9), floor(at.y + 1e-9)}, 3.5, PEN(INK_TEXT));
    }
}

/* A wall by its number in the core's list: the obstacles, and then every cell. */
static void outline_wall(const Frame *frame, Canvas *canvas, int32_t number, Ink ink) {
    const Room *room = &cast_of(frame)->room;
    int32_t place = number - room->court.count, columns = room->level.columns;
    if (place < 0) {
        shape_draw(canvas, &frame->scene->shapes[room->slots[number]], ink);
        return;
    }
    int32_t row = place / columns;
    draw_area(canvas, cell_area(frame->scene, place % columns, row), PEN(ink, 3));
}

/* Each new ray starts a little off its mirror, or it would hit that at once. */
static void draw_reflections(const Frame *frame, Canvas *canvas) {
    const Cast *cast = cast_of(frame);
    Area all = room_bounds(frame->scene);
    double length = hypot(all.right - all.left, all.bottom - all.top);
    collide_segment ray = cast->ray;
    collide_ray_hit hit = cast->hit;
    for (int i = 0; i < MOST_REFLECTIONS && is_mirror(frame->scene, &cast->room, hit); i++) {
        collide_point way = {(ray.x2 - ray.x1) * COLLIDE_PIXEL, (ray.y2 - ray.y1) * COLLIDE_PIXEL};
        way = collide_reflect(way, hit.nx, hit.ny);
        double times = length / hypot(way.x, way.y);
        Spot from = {hit.x, hit.y}, start = {round(hit.x + hit.nx), round(hit.y + hit.ny)};
        ray = (collide_segment){(int32_t)start.x, (int32_t)start.y,
                                (int32_t)(start.x + way.x * times),
                                (int32_t)(start.y + way.y * times)};
        if (!collide_segment_valid(ray)) return;
        bool stopped = collide_raycast(ray, cast->room.court, cast->room.level, &hit);
        draw_line(canvas, from, along_ray(ray, stopped ? hit.t : 1), PEN(INK_A, 3));
        if (!stopped) return;
        draw_contact(canvas, (Spot){hit.x, hit.y});
    }
}

static void draw_hit(const Frame *frame, Canvas *canvas) {
    const Cast *cast = cast_of(frame);
    collide_ray_hit hit = cast->hit;
    Spot at = {hit.x, hit.y},
         tip = {at.x + hit.nx * px(canvas, NORMAL_ARROW), at.y + hit.ny * px(canvas, NORMAL_ARROW)};
    outline_wall(frame, canvas,
                 hit.index + (hit.on == COLLIDE_ON_TILE ? cast->room.court.count : 0), INK_CONTACT);
    draw_reflections(frame, canvas);
    draw_contact(canvas, at);
    if (hit.t == 0) return;
    draw_arrow(canvas, at, tip, PEN(INK_CONTACT, 3));
    draw_label(canvas, tip, TAG(hit.ny > 0.5 ? BELOW : ABOVE, INK_CONTACT),
               WORDS(T("normal ({nx}, {ny})"), thousandths(llround(hit.nx * 100) * 10),
                     thousandths(llround(hit.ny * 100) * 10)));
}

void draw_cast(const Frame *frame, Canvas *canvas) {
    const Cast *cast = cast_of(frame);
    bool lit = frame->scene->options[RAY_LIGHT];
    if (lit) draw_light(frame, canvas);
    if (!lit && frame_step_before(frame, frame->looked, "ray.column"))
        draw_cells_walked(frame, canvas);
    draw_uncast(frame, canvas);
    draw_line(canvas, along_ray(cast->ray, 0), along_ray(cast->ray, frame->hit ? cast->hit.t : 1),
              PEN(INK_A, 3));
    if (frame_step_before(frame, frame->looked, "stride.i")) draw_strides(frame, canvas);
    if (frame->hit) draw_hit(frame, canvas);
}

void light_cell(const Frame *frame, Canvas *canvas) {
    light_area(canvas, cell_area(frame->scene, (double)frame->looked->left,
                                 looked_value(frame, "ray.row")));
}

/* The next line on each axis, each with the time at which the ray comes to it. */
void light_lines(const Frame *frame, Canvas *canvas) {
    const collide_step *line = frame_step_before(frame, frame->looked, "ray.across");
    collide_segment ray = cast_of(frame)->ray;
    double reach = frame->scene->options[TILE], ticks = looked_value(frame, "ray.ticks");
    light_area(canvas, cell_area(frame->scene, looked_value(frame, "ray.to_column"),
                                 looked_value(frame, "ray.to_row")));
    for (int axis = X_AXIS; axis <= Y_AXIS; axis++) {
        double t = (double)(axis == X_AXIS ? line->left : line->right) / ticks;
        if (t > 1) continue;
        Spot at = along_ray(ray, t), half = on_axis(axis, 0, reach);
        draw_line(canvas, (Spot){at.x - half.x, at.y - half.y},
                  (Spot){at.x + half.x, at.y + half.y}, PEN(INK_TEXT, 1.5, .dashed = true));
        draw_dot(canvas, at, 4, PEN(INK_TEXT));
        draw_label(canvas, (Spot){at.x + half.x, at.y + half.y},
                   TAG(axis == X_AXIS ? BELOW : RIGHT),
                   WORDS(axis == X_AXIS ? T("across, at {t}") : T("down, at {t}"), t));
    }
}

void light_wall(const Frame *frame, Canvas *canvas) {
    outline_wall(frame, canvas, looked_value(frame, "wall.i"), INK_LIGHT);
}

void light_stride(const Frame *frame, Canvas *canvas) {
    Spot at = {looked_value(frame, "stride.x"), looked_value(frame, "stride.y")};
    draw_dot(canvas, at, 10, PEN(INK_LIGHT, .alpha = 0.6));
}

void light_end(const Frame *frame, Canvas *canvas) {
    draw_dot(canvas, along_ray(cast_of(frame)->ray, 1), 14, PEN(INK_LIGHT, .alpha = 0.45));
}
