/* Practice with two small sprites. */
#include "practice/asking.h"
#include "scene/scene_text.h"

enum { LONGEST_SIDE = 8 };

static collide_rect box_of(const Shape *shape) {
    return collide_sprite_rect(shape_sprite(shape));
}

static void clear_shelf(void *shelf) {
    shelf_clear(shelf);
}

/* Each mask has a shelf to itself, because a shelf is searched, and a trial makes thousands. */
static void place(Scene *scene, int slot, int32_t x, int32_t y, collide_mask *mask) {
    static const Stock SHELVES = {sizeof(Shelf), clear_shelf};
    const Cutout *cutout = cutout_of_mask(shelf_add(scene->shelf, &SHELVES, 0), mask);
    scene->shapes[slot] = (Shape){&SPRITE_SHAPE, x, y, .cutout = cutout};
}

static void roll_sprites(Scene *scene, Dice *dice, Range xs, Range ys, Range sides,
                         int32_t percent_solid) {
    for (int slot = A; slot <= B; slot++) {
        int32_t x = roll(dice, xs.low, xs.high), y = roll(dice, ys.low, ys.high);
        int32_t w = roll(dice, sides.low, sides.high), h = roll(dice, sides.low, sides.high);
        collide_mask *mask = must(collide_mask_new(w, h));
        for (int32_t i = 0; i < w * h; i++)
            collide_mask_set(mask, i % w, i / w, roll(dice, 1, 100) <= percent_solid);
        place(scene, slot, x, y, mask);
    }
}

static int solid_pixels(const Shape *shape) {
    return collide_sprites_count(shape_sprite(shape), shape_sprite(shape));
}

static bool is_empty(const Shape *shape) {
    return solid_pixels(shape) == 0;
}

static bool hits(const Scene *scene) {
    return collide_sprites(shape_sprite(&scene->shapes[A]), shape_sprite(&scene->shapes[B]));
}

static bool traced(const Scene *scene, collide_trace *trace) {
    return collide_sprites_traced(shape_sprite(&scene->shapes[A]), shape_sprite(&scene->shapes[B]),
                                  trace);
}

/* ---- Questions ---- */

static bool roll_small(Scene *scene, Dice *dice) {
    roll_sprites(scene, dice, (Range){0, 5}, (Range){0, 3}, (Range){3, 4}, 45);
    return !is_empty(&scene->shapes[A]) && !is_empty(&scene->shapes[B]);
}

static collide_rect window_of(const Scene *scene) {
    collide_rect window = {0};
    collide_rects_contact(box_of(&scene->shapes[A]), box_of(&scene->shapes[B]), &window);
    return window;
}

static bool suits_hit(Question *question, const Scene *scene) {
    (void)question;
    return window_of(scene).w > 0;
}

/* The bits 0110 as the number 110, which is what a student types. */
static int32_t as_digits(int64_t bits) {
    int32_t digits = 0;
    for (int32_t place = 1; bits; bits >>= 1, place *= 10)
        digits += (int32_t)(bits & 1) * place;
    return digits;
}

/* The question's detail is the row. */
static bool suits_value(Question *question, const Scene *scene) {
    if (!hits(scene) || window_of(scene).w < 3) return false;
    collide_step step = traced_step(traced, scene, "bits.and");
    question->detail = (int32_t)traced_step(traced, scene, "bits.y").left;
    return answer_at(question, step, as_digits(step.left));
}

static const char *row_digits(const Shape *shape, collide_rect window, int32_t y, Pool *pool) {
    char *digits = pool_take(pool, (size_t)window.w + 1);
    for (int32_t i = 0; i < window.w; i++)
        digits[i] = collide_mask_get(shape->cutout->mask, window.x + i - shape->x, y - shape->y)
                        ? '1'
                        : '0';
    return digits;
}

static void tell_value(const Question *question, const Scene *scene, Telling *telling) {
    collide_rect window = window_of(scene);
    Pool *pool = telling->pool;
    int32_t y = question->detail;
    telling->prompt = pool_say(pool,
                               TN("In the picture, take row y = {y} from x = {first} to {last}. "
                                  "AND A’s pixels there with B’s. Which {count} digit comes out?",
                                  "In the picture, take row y = {y} from x = {first} to {last}. "
                                  "AND A’s pixels there with B’s. Which {count} digits come out?"),
                               y, window.x, window.x + window.w - 1, window.w);
    telling->answer = pool_format(pool, "%0*d", window.w, question->answer.parts[0]);
    telling->working =
        pool_say(pool, T("There A has {a} and B has {b}. AND gives 1 only where both have 1."),
                 row_digits(&scene->shapes[A], window, y, pool),
                 row_digits(&scene->shapes[B], window, y, pool));
}

static bool suits_overlap(Question *question, const Scene *scene) {
    int32_t shared =
        collide_sprites_count(shape_sprite(&scene->shapes[A]), shape_sprite(&scene->shapes[B]));
    question->answer = (Answer){1, {shared}};
    return shared > 0;
}

/* ---- Tests that are WRONG on purpose. Never use one in a game ---- */

typedef struct {
    int32_t x, y, w, h;
    const Shape *shape;
} Sprite;

static Sprite sprite_of(const Shape *shape) {
    collide_rect box = box_of(shape);
    return (Sprite){box.x, box.y, box.w, box.h, shape};
}

static bool solid(Sprite sprite, int32_t x, int32_t y) {
    return collide_mask_get(sprite.shape->cutout->mask, x, y);
}

static bool boxes_meet(Sprite a, Sprite b) {
    return collide_rects(box_of(a.shape), box_of(b.shape));
}

/* A pixel's red, green and blue. A mask with no picture is white. */
static Colour rgb(Sprite sprite, int32_t x, int32_t y) {
    const Picture *picture = sprite_picture(sprite.shape);
    if (!solid(sprite, x, y)) return 0;
    if (!picture) return 0xFFFFFF;
    collide_point from = collide_posing_source(&sprite.shape->cutout->posing, x, y);
    return picture_colour(picture, from.x, from.y) & 0xFFFFFF;
}

static bool wrong_boxes(Sprite a, Sprite b) {
    bool on_x = a.x < b.x + b.w && b.x < a.x + a.w;
    bool on_y = a.y < b.y + b.h && b.y < a.y + a.h;
    return on_x && on_y;
}

static bool wrong_offset(Sprite a, Sprite b) {
    if (!boxes_meet(a, b)) return false;
    for (int y = 0; y < a.h; y++)
        for (int x = 0; x < a.w; x++)
            if (solid(a, x, y) && solid(b, x, y)) return true;
    return false;
}

static bool wrong_black(Sprite a, Sprite b) {
    int dx = a.x - b.x, dy = a.y - b.y;
    for (int y = 0; y < a.h; y++)
        for (int x = 0; x < a.w; x++) {
            /* An empty pixel gives 0. */
            if (!rgb(a, x, y)) continue;
            if (rgb(b, x + dx, y + dy)) return true;
        }
    return false;
}

JUDGE(boxes, sprite_of)
JUDGE(offset, sprite_of)
JUDGE(black, sprite_of)

static const Mistake MISTAKES[] = {
    {"boxes", judge_boxes, "tests only the boxes", .found = T("This test tests only the boxes."),
     .guess = T("It looks as if it tests only the boxes."),
     .start = "pixel?a=0,2,ship&b=26,30,asteroid",
     .counterexample = "pixel?a=5,10,ship&b=26,30,asteroid",
     .hint = T("Which parts of a picture are empty?"),
     .why = T("The boxes can overlap where the pictures are empty, most often at their corners."),
     .fix = T("Where the boxes overlap, go on to look for a pixel that is solid in both.")},
    {"offset", judge_offset, "forgets where the sprites are",
     .found = T("This test forgets where the sprites are."),
     .guess = T("It looks as if it forgets where the sprites are."),
     .start = "pixel?a=4,6,coin&b=20,24,ring", .counterexample = "pixel?a=31,35,coin&b=20,24,ring",
     .hint = T("Is A’s pixel (3, 3) in the same place on the stage as B’s? Try the hole."),
     .why =
         T("It reads both masks at the same x and y, as if the sprites had one top left corner."),
     .fix = T("Read B at x + a.x − b.x and y + a.y − b.y.")},
    {"black", judge_black, "treats black pixels as empty",
     .found = T("This test treats black pixels as empty."),
     .guess = T("It looks as if it treats black pixels as empty."),
     .start = "pixel?a=6,10,coin&b=24,18,bomb&show=pictures",
     .counterexample = "pixel?a=33,33,coin&b=24,18,bomb&show=pictures",
     .hint = T("Which colour has 0 red, 0 green and 0 blue?"),
     .why = T("Pure black is 0 too, so the inside of the bomb is taken for a hole."),
     .fix = T("Decide what is solid by alpha, or by a mask, and not by colour.")},
    {0},
};

/* ---- The task ---- */

static const Edge EDGES[] = {
    {"pixel?a=0,0,11.11&b=1,1,11.11", T("one shared pixel")},
    {"pixel?a=0,0,11.11&b=2,0,11.11", T("side by side")},
    {"pixel?a=0,0,11.11&b=9,9,11.11", T("far apart")},
    {"pixel?a=0,0,111.101.111&b=1,1,1", T("in a hole")},
    {"pixel?a=0,0,10.01&b=0,0,01.10", T("interlocked")},
    {"pixel?a=3,2,1&b=0,0,0000.0000.0001", T("the last pixel")},
    {"pixel?a=-3,-1,0001&b=0,-2,0.1.0", T("negative coordinates")},
    {"pixel?a=0,0,00.00&b=0,0,11.11", T("a blank mask")},
    {0},
};

static int32_t roll_case(Scene *scene, Dice *dice, int32_t size) {
    roll_sprites(scene, dice, (Range){-2, 3}, (Range){-2, 3},
                 (Range){1, size < 10 ? 4 : LONGEST_SIDE}, 50);
    return LONGEST_SIDE;
}

/* Every A of 2 by 2, at every offset from two uneven Bs. */
static bool grid(Scene *scene, int32_t number) {
    int32_t bits = take_digit(&number, 1, 15), x = take_digit(&number, 0, 6),
            y = take_digit(&number, 0, 6);
    Pool pool = {0};
    const char *text =
        pool_format(&pool, "pixel?a=%d,%d,%d%d.%d%d&b=2,2,%s", x, y, bits & 1, bits >> 1 & 1,
                    bits >> 2 & 1, bits >> 3, number ? "10.00.01" : "011.100");
    scene_read(scene, scene->shelf, text, NULL, NULL);
    pool_free(&pool);
    return number < 2;
}

static int numbers(const Shape *shape, int32_t *values) {
    collide_rect box = box_of(shape);
    values[0] = box.x;
    values[1] = box.y;
    values[2] = box.w;
    values[3] = box.h;
    return 4;
}

/* Gives the sprite a new box, and keeps the solid pixels that fit, but for the one numbered `lost`.
 */
static void crop(Scene *scene, int slot, collide_rect box, int lost) {
    const collide_mask *from = scene->shapes[slot].cutout->mask;
    collide_mask *mask = must(collide_mask_new(box.w, box.h));
    for (int32_t i = 0, seen = 0; i < box.w * box.h; i++) {
        if (collide_mask_get(from, i % box.w, i / box.w) && seen++ != lost)
            collide_mask_set(mask, i % box.w, i / box.w, true);
    }
    place(scene, slot, box.x, box.y, mask);
}

static bool renumber(Scene *scene, int slot, const int32_t *values) {
    collide_rect box = {values[0], values[1], values[2], values[3]};
    if (box.w < 1 || box.h < 1 || box.w > LONGEST_SIDE || box.h > LONGEST_SIDE) return false;
    crop(scene, slot, box, -1);
    return true;
}

static void drop(Scene *scene, int slot, int piece) {
    crop(scene, slot, box_of(&scene->shapes[slot]), piece);
}

extern const Mode PIXEL_MODE;

const Topic NUMBERED(2) = {
    .name = "pixel",
    .title = T("Pixel"),
    .modes = {&PIXEL_MODE.schema},
    .base = "pixel?a=0,0,1&b=0,0,1",
    .hits = hits,
    .roll = roll_small,
    .ways[ASK_HIT] = {T("Do these two sprites share a solid pixel? (x, y) is a mask’s top left, "
                        "and 1 is solid."),
                      .suits = suits_hit},
    .ways[ASK_VALUE] = {NULL, {T("digits")}, suits_value, tell_value},
    .ways[ASK_TOUCH] =
        {T("Slide A to the right until it first shares a solid pixel with B. What is A’s x then?"),
         {"x"}},
    .ways[ASK_OVERLAP] = {T("These sprites collide. How many pixels are solid in both? (x, y) is a "
                            "mask’s top left."),
                          {T("pixels")},
                          suits_overlap},
    .mistakes = MISTAKES,
    .task = {EDGES, roll_case, is_empty, numbers, renumber, solid_pixels, drop, .grid = grid},
};
