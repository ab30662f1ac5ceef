/* How the Walk mode's figure moves, turns and swings its legs. */
#include "walk.h"

#include <math.h>

void look_around(const Scene *scene, Surroundings *surroundings) {
    for (int i = 0; i < OBSTACLES; i++)
        surroundings->obstacles[i] = shape_sprite(&scene->shapes[B + i]);
    surroundings->room = (collide_room){surroundings->obstacles, OBSTACLES, surroundings->found};
}

static void release_box(void *box) {
    collide_mask_free(*(collide_mask **)box);
}

/* Box collision is pixel collision with a mask that is solid all over. It lasts until another size
 * is asked for, and all of one figure's poses have the same size. */
static const collide_mask *solid_box(Shelf *shelf, int32_t w, int32_t h) {
    static const Stock SOLID_BOX = {sizeof(collide_mask *), release_box};
    collide_mask **box = shelf_cache(shelf, &SOLID_BOX);
    if (*box && collide_mask_width(*box) == w && collide_mask_height(*box) == h) return *box;
    release_box(box);
    *box = must(collide_mask_new(w, h));
    for (int32_t i = 0; i < w * h; i++)
        collide_mask_set(*box, i % w, i / w, true);
    return *box;
}

collide_sprite figure_body(const Scene *scene, const Shape *figure) {
    collide_sprite body = shape_sprite(figure);
    if (scene->options[COLLIDES_AS] == AS_BOX)
        body.mask = solid_box(scene->shelf, figure->cutout->posing.w, figure->cutout->posing.h);
    return body;
}

/* Cut short where it would leave the range. */
static collide_point within_range(const Shape *figure, collide_point move) {
    collide_rect box = collide_sprite_rect(shape_sprite(figure));
    return (collide_point){
        (int32_t)fmax(-COLLIDE_LIMIT - box.x, fmin(COLLIDE_LIMIT + 1 - box.w - box.x, move.x)),
        (int32_t)fmax(-COLLIDE_LIMIT - box.y, fmin(COLLIDE_LIMIT + 1 - box.h - box.y, move.y))};
}

collide_point next_move(const Scene *scene) {
    return within_range(&scene->shapes[A],
                        (collide_point){scene->options[MOVE_X], scene->options[MOVE_Y]});
}

static const Cutout *turned_to_face(const Cutout *cutout, int32_t dx) {
    collide_pose pose = cutout->posing.pose;
    if (dx != 0) pose.flip_x = dx < 0;
    return cutout_posed(cutout, pose, NULL);
}

/* Only the built-in figure has a second frame. */
static const Cutout *with_legs(const Cutout *cutout, int32_t phase) {
    if (!same(cutout->text, "figure") && !same(cutout->text, "stride")) return cutout;
    return cutout_builtin(cutout->shelf, phase < PHASES / 2 ? "figure" : "stride",
                          cutout->posing.pose);
}

static bool must_wait(const Scene *scene, const Cutout *wanted) {
    Surroundings surroundings = {0};
    Shape changed = scene->shapes[A];
    changed.cutout = wanted;
    look_around(scene, &surroundings);
    return scene->options[POLICY] != COLLIDE_MOVE_THEN_NOTICE &&
           collide_room_blocks(figure_body(scene, &scene->shapes[A]), figure_body(scene, &changed),
                               surroundings.room);
}

bool pose_waits(const Scene *scene) {
    const Cutout *now = scene->shapes[A].cutout;
    return must_wait(scene, turned_to_face(now, scene->options[MOVE_X])) ||
           must_wait(scene, with_legs(now, scene->options[PHASE]));
}

static void change_if_free(Scene *scene, const Cutout *wanted) {
    if (!must_wait(scene, wanted)) scene->shapes[A].cutout = wanted;
}

/* Returns whether it ran into anything. */
static bool take_step(Scene *scene, collide_point move) {
    Shape *figure = &scene->shapes[A];
    Surroundings surroundings = {0};
    look_around(scene, &surroundings);
    change_if_free(scene, turned_to_face(figure->cutout, move.x));
    collide_walk walk =
        collide_room_walk(figure_body(scene, figure), within_range(figure, move), surroundings.room,
                          (collide_policy)scene->options[POLICY]);
    if (walk.figure.x != figure->x || walk.figure.y != figure->y)
        scene->options[PHASE] = (scene->options[PHASE] + 1) % PHASES;
    figure->x = walk.figure.x;
    figure->y = walk.figure.y;
    change_if_free(scene, with_legs(figure->cutout, scene->options[PHASE]));
    return walk.blocked;
}

/* What is left of a drag is the next move, since it still wants to reach the pointer. */
void carry_figure(Scene *scene, collide_point move) {
    const Shape *figure = &scene->shapes[A];
    move = within_range(figure, move);
    collide_point goal = {figure->x + move.x, figure->y + move.y};
    take_step(scene, move);
    scene->options[MOVE_X] = goal.x - figure->x;
    scene->options[MOVE_Y] = goal.y - figure->y;
}

static bool keep_walking(Scene *scene) {
    const Shape *figure = &scene->shapes[A];
    collide_point from = shape_origin(figure);
    bool bumped = take_step(scene, next_move(scene));
    if (bumped && scene->options[POLICY] == COLLIDE_MOVE_THEN_NOTICE) return false;
    return (figure->x != from.x || figure->y != from.y) &&
           area_holds(mode_of(scene)->home, shape_centre(figure));
}

/* A held key would go on by as much again. With none, the figure repeats its next move. */
bool walk_step(Scene *scene, Input input) {
    if (!input.heading.x && !input.heading.y) return keep_walking(scene);
    int32_t speed = scene->options[SPEED];
    collide_point move = within_range(
        &scene->shapes[A], (collide_point){input.heading.x * speed, input.heading.y * speed});
    take_step(scene, move);
    scene->options[MOVE_X] = move.x;
    scene->options[MOVE_Y] = move.y;
    return true;
}
