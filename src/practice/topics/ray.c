/* Practice with a ray: questions among tiles, and a test of sight past one wall. */
#include "modes/ray/ray.h"
#include "practice/asking.h"
#include "practice/shapes_json.h"

#include <math.h>
#include <stdlib.h>

static bool cast_ray(const Scene *scene, collide_ray_hit *hit) {
    Pool pool = {0};
    Room room = room_of(scene, &pool);
    bool found = collide_raycast(shape_segment(&scene->shapes[A]), room.court, room.level, hit);
    pool_free(&pool);
    return found;
}

static bool hits(const Scene *scene) {
    return cast_ray(scene, NULL);
}

/* ---- Questions ---- */

enum { SIZE = 4, COLUMNS = 5, ROWS = 4 };

/* The eye is in the open, and some way from the target. */
static bool roll_small(Scene *scene, Dice *dice) {
    Map *map = scene->state;
    Range across = {0, SIZE * COLUMNS}, down = {0, SIZE * ROWS};
    collide_ray_hit hit = {1};
    scene->options[TILE] = SIZE;
    map->columns = COLUMNS;
    map->rows = ROWS;
    for (int32_t i = 0; i < COLUMNS * ROWS; i++)
        map->tiles[i] = roll(dice, 1, 5) == 1;
    roll_shape(dice, &scene->shapes[A], (Range[]){across, down, across, down});
    collide_segment ray = shape_segment(&scene->shapes[A]);
    cast_ray(scene, &hit);
    return hit.t > 0.25 && abs(ray.x2 - ray.x1) + abs(ray.y2 - ray.y1) >= 3 * SIZE;
}

static bool is_whole(double value) {
    return fabs(value - round(value)) < 1e-6;
}

/* At a tile's corner, more than one answer could be defended. */
static bool suits_cell(Question *question, const Scene *scene) {
    collide_ray_hit hit = {0};
    bool found = cast_ray(scene, &hit);
    question->answer = (Answer){2, {hit.cell.x, hit.cell.y}};
    return found && !(is_whole(hit.x / SIZE) && is_whole(hit.y / SIZE));
}

static bool suits_point(Question *question, const Scene *scene) {
    collide_ray_hit hit = {0};
    bool found = cast_ray(scene, &hit);
    question->answer = (Answer){2, {(int32_t)lround(hit.x), (int32_t)lround(hit.y)}};
    return found && hit.t < 1 && is_whole(hit.x) && is_whole(hit.y);
}

/* A question may have no picture, so its words hold the map. */
static void tell_tiles(const Question *question, const Scene *scene, Telling *telling) {
    (void)question;
    Text cells = {0};
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        if (map_in(scene)->tiles[i])
            text_list(&cells,
                      pool_format(telling->pool, "(%d,\u00A0%d)", i % COLUMNS, i / COLUMNS));
    }
    const char *map =
        cells.length
            ? pool_say(telling->pool, T("Tiles, 4 wide, by column and row from 0: {cells}."),
                       pool_adopt(telling->pool, &cells))
            : tr(T("There are no tiles."));
    telling->prompt = pool_format(telling->pool, "%s %s", map, telling->prompt);
}

static void tell_point(const Question *question, const Scene *scene, Telling *telling) {
    tell_tiles(question, scene, telling);
    collide_segment ray = shape_segment(&scene->shapes[A]);
    collide_ray_hit hit = {0};
    cast_ray(scene, &hit);
    bool across = hit.nx != 0;
    int32_t line = question->answer.parts[!across];
    telling->working = pool_say(telling->pool,
                                T("It meets a tile on the line {axis} = {line}, after {part} of "
                                  "its {whole} along that axis."),
                                across ? "x" : "y", line, abs(line - (across ? ray.x1 : ray.y1)),
                                abs(across ? ray.x2 - ray.x1 : ray.y2 - ray.y1));
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

typedef collide_segment Ray;
typedef collide_rect Rect;

static bool wrong_strides(Ray ray, Rect wall) {
    /* Look at a point every tenth of the way. */
    for (int i = 0; i <= 10; i++) {
        double x = ray.x1 + (ray.x2 - ray.x1) * i / 10.0;
        double y = ray.y1 + (ray.y2 - ray.y1) * i / 10.0;
        bool on_x = x >= wall.x && x <= wall.x + wall.w;
        bool on_y = y >= wall.y && y <= wall.y + wall.h;
        if (on_x && on_y) return false;
    }
    return true;
}

static bool wrong_upright(Ray ray, Rect wall) {
    double left = fmax(wall.x, fmin(ray.x1, ray.x2));
    double right = fmin(wall.x + wall.w, fmax(ray.x1, ray.x2));
    if (left > right) return true;
    /* Its heights at the wall's two sides. */
    double dy = ray.y2 - ray.y1, dx = ray.x2 - ray.x1;
    double one = ray.y1 + (left - ray.x1) * dy / (dx ? dx : 1);
    double two = ray.y1 + (right - ray.x1) * dy / (dx ? dx : 1);
    return fmax(one, two) < wall.y || fmin(one, two) > wall.y + wall.h;
}

static bool wrong_beyond(Ray ray, Rect wall) {
    /* Are all four corners on one side? */
    int sides = 0;
    for (int i = 0; i < 4; i++) {
        long x = wall.x + i % 2 * wall.w - ray.x1;
        long y = wall.y + i / 2 * wall.h - ray.y1;
        long side = (ray.x2 - ray.x1) * y - (ray.y2 - ray.y1) * x;
        sides += (side > 0) - (side < 0);
    }
    return sides == 4 || sides == -4;
}

#define SEES(id)                                                                            \
    static bool judge_##id(const Scene *scene) {                                            \
        return wrong_##id(shape_segment(&scene->shapes[A]), shape_rect(&scene->shapes[B])); \
    }

SEES(strides)
SEES(upright)
SEES(beyond)

static const Mistake MISTAKES[] = {
    {"strides", judge_strides, "looks only at some points",
     .found = T("This test looks only at some points of the ray."),
     .guess = T("It looks as if it tries only some points of the ray."),
     .start = "ray?a=40,240,600,240&b=rect,280,140,90,200",
     .counterexample = "ray?a=40,240,600,240&b=rect,330,140,30,200",
     .hint = T("Make the wall thinner, or cut only its corner."),
     .why = T("One point is before the wall, and the next is past it."),
     .fix = T("Test the whole segment against the wall, as Bullet’s path test does.")},
    {"upright", judge_upright, "needs the ray to have a slope",
     .found = T("This test needs the ray to have a slope."),
     .guess = T("It looks as if it goes wrong when the ray is upright."),
     .start = "ray?a=260,60,380,420&b=rect,200,200,240,70",
     .counterexample = "ray?a=320,60,320,420&b=rect,200,200,240,70", .hint = T("What if dx is 0?"),
     .why = T("An upright ray has all of its heights at one x, and only the eye’s is tried."),
     .fix = T("Use cross products, which divide by nothing.")},
    {"beyond", judge_beyond, "takes the ray for an endless line",
     .found = T("This test takes the ray for an endless line."),
     .guess = T("It looks as if it takes the ray for an endless line."),
     .start = "ray?a=80,240,520,220&b=rect,300,140,60,200",
     .counterexample = "ray?a=80,240,240,220&b=rect,300,140,60,200",
     .hint = T("Put the target in front of the wall."),
     .why = T("A wall behind the eye, or beyond the target, is on the line but not on the ray."),
     .fix = T("First check that the box around the ray meets the wall.")},
    {0},
};

/* ---- The task ---- */

static Call call(const Scene *scene, Pool *pool) {
    if (has_map(scene)) return (Call){.lacking = T("There must be one wall, and no tiles.")};
    Text arguments = {0};
    shapes_json(scene, NULL, &arguments);
    return (Call){pool_adopt(pool, &arguments), {{{!hits(scene)}}, 1}};
}

static const Edge EDGES[] = {
    {"ray?a=0,3,9,4&b=rect,4,0,2,8", T("straight through")},
    {"ray?a=5,0,5,9&b=rect,2,4,6,2", T("an upright ray")},
    {"ray?a=0,3,3,3&b=rect,4,0,2,8", T("it falls short")},
    {"ray?a=7,3,12,3&b=rect,4,0,2,8", T("a wall behind the eye")},
    {"ray?a=0,8,8,0&b=rect,4,4,3,3", T("a graze at a corner")},
    {"ray?a=0,7,7,0&b=rect,4,4,3,3", T("just past a corner")},
    {"ray?a=3,3,4,4&b=rect,0,0,8,8", T("all inside the wall")},
    {"ray?a=9,3,9,3&b=rect,0,0,8,8", T("a ray of no length")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    Range place = {-size / 4, size}, side = {1, 1 + size / 2};
    roll_shape(dice, &scene->shapes[A], (Range[]){place, place, place, place});
    roll_shape(dice, &scene->shapes[B], (Range[]){place, place, side, side});
    return 2 * size;
}

static bool grid(Scene *scene, int32_t number) {
    int32_t ends[MOST_FIELDS], wall[MOST_FIELDS] = {1, 1};
    for (int i = 0; i < 4; i++)
        ends[i] = take_digit(&number, 0, 4);
    wall[2] = take_digit(&number, 1, 2);
    wall[3] = take_digit(&number, 1, 2);
    LINE_SHAPE.form.set(&scene->shapes[A], ends);
    RECT_SHAPE.form.set(&scene->shapes[B], wall);
    return number == 0;
}

static bool is_empty(const Shape *shape) {
    Area bounds = shape_bounds(shape);
    bool narrow = bounds.right == bounds.left, flat = bounds.bottom == bounds.top;
    return shape->kind == &RECT_SHAPE ? narrow || flat : narrow && flat;
}

extern const Mode RAY_MODE;

const Topic NUMBERED(13) = {
    .name = "ray",
    .title = T("Rays"),
    .modes = {&RAY_MODE.schema},
    .base = "ray?a=0,0,1,1&map=0",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] =
        {T("The ray runs from (x1, y1) to (x2, y2). Does it hit a tile? A graze counts."),
         .tell = tell_tiles},
    .ways[ASK_VALUE] = {T("The ray runs from (x1, y1) to (x2, y2). Which tile stops it?"),
                        {T("column"), T("row")},
                        suits_cell,
                        tell_tiles},
    .ways[ASK_OVERLAP] =
        {T("The ray runs from (x1, y1) to (x2, y2). Where does it first touch a tile?"),
         {"x", "y"},
         suits_point,
         tell_point},
    .paper = map_area,
};

const Topic NUMBERED(14) = {
    .name = "sight",
    .title = T("Can it see?"),
    .modes = {&RAY_MODE.schema},
    .base = "ray?a=0,0,1,1&b=rect,0,0,1,1",
    .hits = hits,
    .decision = &SIGHT_DECISION,
    .call = call,
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, .grid = grid,
             .start = "ray?a=80,320,520,160&b=rect,280,140,70,200"},
};
