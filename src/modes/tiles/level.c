/* A level's text, and its limits. */
#include "tiles.h"

/* `separator` is what ends its y. */
static bool read_point(char **rest, char separator, int32_t *x, int32_t *y, Problem *problem) {
    return read_between(next_piece(rest, ','), "x", -COLLIDE_LIMIT, COLLIDE_LIMIT, x, problem) &&
           read_between(next_piece(rest, separator), "y", -COLLIDE_LIMIT, COLLIDE_LIMIT, y,
                        problem);
}

static bool read_rail(Scene *scene, char *value, Problem *problem) {
    Level *level = scene->state;
    collide_box *rail = &level->rail;
    level->has_rail = *value;
    if (!level->has_rail) return true;
    if (!read_point(&value, ',', &rail->left, &rail->top, problem) ||
        !read_point(&value, '&', &rail->right, &rail->bottom, problem))
        return advise(problem, T("Write it as {names}."), "left,top,right,bottom");
    return (rail->left <= rail->right && rail->top <= rail->bottom) ||
           refuse(problem, T("Write it as {names}."), "left,top,right,bottom");
}

static void write_rail(const Scene *scene, Text *out) {
    const Level *level = scene->state;
    if (level->has_rail)
        text_add(out, "%d,%d,%d,%d", level->rail.left, level->rail.top, level->rail.right,
                 level->rail.bottom);
}

static bool read_start(Scene *scene, char *value, Problem *problem) {
    Level *level = scene->state;
    level->has_start = *value;
    return !level->has_start || read_point(&value, '&', &level->start.x, &level->start.y, problem);
}

static void write_start(const Scene *scene, Text *out) {
    const Level *level = scene->state;
    if (level->has_start) text_add(out, "%d,%d", level->start.x, level->start.y);
}

const Property TILES_PROPERTIES[] = {
    {"map",
     "100000000000000000000001."
     "100000000000000000000001."
     "100000000000000000000001."
     "100000000000000000000001."
     "111110000000000000000001."
     "111000022200111002220001."
     "110000000000010000000001."
     "100000000000000000000001."
     "100000000000000000000001."
     "100000000000000000000001."
     "100000000222000000000001."
     "100000100000000000000001."
     "100001100000000011000001."
     "111111111111001111111001."
     "111111111111001111111111",
     read_map, write_map, .scenery = true},
    {"rail", "336,80,336,208", read_rail, write_rail, .scenery = true},
    {"start", "34,194", read_start, write_start, .scenery = true},
    {0},
};

const Tally TILES_TALLIES[] = {
    CURSOR_TALLIES,
    {"steered", offsetof(Level, steered), 1},
    {0},
};

bool check_level(const Scene *scene, Problem *problem) {
    if (scene->shapes[A].w == 0 || scene->shapes[A].h == 0) {
        refuse(problem, T("The box must have some size."));
        return blame(problem, "a");
    }
    return check_map(scene, problem);
}
