/* collide.h: exact 2D collision tests in C11. No globals, no I/O, no dependencies.
 *
 *     collide_shape player = collide_rect_shape(126, 100, 16, 16);
 *     collide_shape rock = collide_circle_shape(150, 108, 12);
 *     collide_push push;
 *     if (collide_shapes_push(player, rock, &push)) collide_shape_apply_push(&player, push, NULL);
 *
 * Part 1 is all that most games need. Part 2 has more for games, part 3 the test and the contact of
 * each pair of kinds, part 4 tuned calls, and part 5 traces and the methods that are for teaching.
 *
 * Coordinates are whole numbers; x grows right and y grows down. Keep every corner, end and centre
 * within +-COLLIDE_LIMIT and every radius within 0..COLLIDE_LIMIT (the *_valid functions tell).
 * There every verdict is exact: no float and no epsilon decides anything.
 *
 * Rects and masks are sets of pixels, and hit when they share one. Once a circle, a segment or a
 * bullet takes part, shapes are closed and touching counts.
 */
#ifndef COLLIDE_H
#define COLLIDE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COLLIDE_VERSION "1.2.0"

#define COLLIDE_LIMIT 16384         /* the largest coordinate and radius */
#define COLLIDE_MASK_LIMIT 4096     /* the longest side of a mask */
#define COLLIDE_BROAD_LIMIT 1000000 /* the most boxes in a broad phase */

/* ======== 1. What a game needs ======== */

/* ---- Shapes ---- */

typedef struct {
    int32_t x, y;
} collide_point;

/* Covers the pixels x to x + w - 1 and y to y + h - 1. With no width or height it hits nothing. */
typedef struct {
    int32_t x, y; /* the top left pixel */
    int32_t w, h; /* never negative */
} collide_rect;

typedef struct {
    int32_t x, y; /* the centre */
    int32_t r;    /* the radius; 0 makes a point */
} collide_circle;

/* Both ends belong to it. With equal ends it is a point. */
typedef struct {
    int32_t x1, y1, x2, y2;
} collide_segment;

/* All that is within r of a segment. */
typedef struct {
    int32_t x1, y1, x2, y2;
    int32_t r;
} collide_capsule;

/* Corners joined in order, and the last to the first. It may be concave or cross itself; inside is
 * decided by the even-odd rule. Two corners make a segment, one a point, and none hits nothing. */
typedef struct {
    const collide_point *corners; /* the caller's */
    int32_t count;
} collide_outline;

/* One bit per pixel: solid or empty. A blank mask hits nothing. */
typedef struct collide_mask collide_mask;

/* A mask at a place. Many sprites may share one mask. */
typedef struct {
    const collide_mask *mask;
    int32_t x, y; /* where the mask's top left pixel is */
} collide_sprite;

typedef enum {
    COLLIDE_RECT,
    COLLIDE_CIRCLE,
    COLLIDE_SEGMENT,
    COLLIDE_OUTLINE,
    COLLIDE_SPRITE,
    COLLIDE_POINT,
    COLLIDE_CAPSULE
} collide_kind;

/* Two shapes that are each a rect or a sprite hit when they share a pixel. Every other pair is
 * closed, and touching counts: a rect spans [x, x + w] by [y, y + h], and a sprite's pixel is a
 * unit square. An outline is solid, and may be concave. */
typedef struct {
    collide_kind kind;
    union {
        collide_point point;
        collide_rect rect;
        collide_circle circle;
        collide_segment segment;
        collide_capsule capsule;
        collide_outline outline;
        collide_sprite sprite;
    };
} collide_shape;

collide_shape collide_rect_shape(int32_t x, int32_t y, int32_t w, int32_t h);
collide_shape collide_circle_shape(int32_t x, int32_t y, int32_t r);
collide_shape collide_point_shape(int32_t x, int32_t y);
collide_shape collide_segment_shape(int32_t x1, int32_t y1, int32_t x2, int32_t y2);
collide_shape collide_capsule_shape(int32_t x1, int32_t y1, int32_t x2, int32_t y2, int32_t r);
/* These two copy nothing, so the corners or the mask must outlast the shape. */
collide_shape collide_outline_shape(const collide_point *corners, int32_t count);
collide_shape collide_sprite_shape(const collide_mask *mask, int32_t x, int32_t y);

/* Whether it is in range, and has no negative size. Tests do not check this themselves. */
bool collide_shape_valid(collide_shape shape);

/* `corners` is NULL, unless the shape may be an outline. An outline's moved corners are written
 * there, and it then points to them: give its own array, or another with room for them all. Without
 * one it stays where it is, and only then is the result false. */
bool collide_shape_move(collide_shape *shape, int32_t dx, int32_t dy, collide_point *corners);

/* ---- Do they hit, and which way is out? ---- */

bool collide_shapes(collide_shape a, collide_shape b);

/* The way out of a hit. Which way is shortest is decided exactly. Of two that are equally short,
 * the more upward is taken, and then the one to the left. */
typedef struct {
    double depth;  /* the shortest move of A that leaves them only touching */
    double nx, ny; /* its direction, of length 1: the normal */
    /* A move of A in whole pixels, after which collide_shapes says miss. It is at most depth + 2
     * long, and for two rects exactly depth. It may take A out of range. */
    int32_t x, y;
} collide_push;

/* False unless both are convex and they hit. A sprite, an empty rect and an outline with a dent are
 * not convex. Among circles and rects, it takes a quick way by itself. */
bool collide_shapes_push(collide_shape a, collide_shape b, collide_push *push);
/* Moves A out, by the push's x and y. `corners` and the result are as in collide_shape_move. */
bool collide_shape_apply_push(collide_shape *a, collide_push push, collide_point *corners);

/* ---- Things that move ---- */

typedef struct {
    double t;      /* from 0, at the start of the move, to just under 1. It decided nothing */
    double nx, ny; /* the normal, which points away from B */
} collide_touch;

/* Whether a move in whole pixels takes A into B, and when. To roll along a face, to leave one, or
 * to stop just at one is not to go in. If A starts sunk in B, the time is 0 and the normal is the
 * push's. False unless both are convex. Each part of the move is within twice COLLIDE_LIMIT. */
bool collide_shapes_sweep(collide_shape a, collide_point move, collide_shape b,
                          collide_touch *touch);

/* Speeds are in thousandths of a pixel a frame, and within COLLIDE_LIMIT pixels on each axis. */
#define COLLIDE_PIXEL 1000

typedef struct {
    int32_t dx, dy;         /* the speed */
    int32_t rest_x, rest_y; /* what is left over from earlier frames: less than a pixel */
} collide_mover;

/* ---- A ball among obstacles ---- */

typedef struct {
    /* A circle, a rect or a capsule. A segment or a point will do too, but having no area it can
     * come to rest on a wall that has none, and then go through. */
    collide_shape shape;
    collide_mover mover;
} collide_ball;

typedef struct {
    const collide_shape *obstacles; /* the caller's. Those that are not convex stop nothing */
    int32_t count;
    bool *struck; /* NULL, or a flag for each obstacle, which is set if the ball meets it */
} collide_court;

typedef struct {
    collide_ball ball;      /* at the end of the frame */
    int32_t impacts;        /* how often it met something */
    int32_t bounces;        /* how many of those changed its speed */
    int32_t with;           /* the obstacle of the first impact, or -1 */
    collide_touch touch;    /* of the first impact, with its time in frames */
    collide_point stops[8]; /* the ball's x and y after each of the first impacts */
    bool refused;           /* the shape cannot be a ball, so nothing was done */
    bool squeezed;          /* it is sunk in something, and could reach no free place */
} collide_flight;

/* One frame. At an impact the ball goes to a free whole position by the contact, its speed is
 * reflected, and the rest of the frame is flown, for up to 1,024 impacts. A ball that starts sunk
 * in something first goes to the nearest free place that its centre can reach without crossing
 * another obstacle. With none, it stays where it is, squeezed. One that has left the range meets
 * nothing. An outline, whose corners are the caller's, or a sprite cannot be a ball: it comes back
 * unchanged, with `refused` set. */
collide_flight collide_bounce(collide_ball ball, collide_court court);

/* One frame for a player among walls. It slides along what it meets, round corners and over seams,
 * and stops in a wedge. Its speed is what the player wants, so that comes back unchanged. */
collide_flight collide_move_and_slide(collide_ball ball, collide_court court);

/* ---- A box among tiles ---- */

enum {
    COLLIDE_TILE_EMPTY,
    COLLIDE_TILE_SOLID,
    COLLIDE_TILE_ONE_WAY, /* solid only to what comes down into it from above */
    /* Triangles, at 45 degrees, if the level has `slopes`. In any other they are solid. */
    COLLIDE_TILE_RISING, /* to the right */
    COLLIDE_TILE_FALLING
};

/* Tile (0, 0) starts at the origin, and outside the map all is empty. */
typedef struct {
    const uint8_t *tiles; /* the caller's, row by row */
    int32_t columns, rows;
    int32_t size;              /* of a tile's side. With 0 there are only the walls */
    const collide_rect *walls; /* the caller's: solid rects off the grid, such as lifts */
    int32_t wall_count;
    bool slopes;
} collide_level;

typedef struct {
    collide_rect box; /* with some area */
    collide_mover mover;
    /* The rest tells of the last call. */
    struct {
        bool left, right, up, down;
    } blocked;
    bool grounded; /* one pixel down would be blocked */
    bool squeezed; /* by collide_level_lift */
} collide_body;

/* One frame: adds gravity to dy, and moves along x and then y, to the last free pixel. A blocked
 * axis loses its speed and its remainder. A box that starts in something solid is first pushed out,
 * by the shortest move along one axis. It walks up a slope without losing dx, and under gravity it
 * keeps to the ground on the way down. The cost follows the tiles crossed, or on a slope the
 * pixels. The box may fall far out of range: dy stops growing at the limit of speed, and x and y at
 * a thousand million. */
collide_body collide_level_move(collide_body body, int32_t gravity, collide_level level);

/* ---- Rays ---- */

typedef struct {
    double
        t; /* from 0 at the ray's start to 1 at its end. It is 0 if it starts in or on something */
    double x, y;   /* these are rounded, and decided nothing */
    double nx, ny; /* the normal, facing the ray; zero if t is. At a corner, it is that of the side
                      which the ray meets more squarely, and in a tie the one nearer to level */
    enum { COLLIDE_ON_OBSTACLE, COLLIDE_ON_WALL, COLLIDE_ON_TILE } on;
    int32_t index;      /* among the court's obstacles, the level's walls, or its tiles */
    collide_point cell; /* a tile's column and row */
} collide_ray_hit;

/* The first thing that a ray meets. Either the court or the level may be all zero, and `hit` may be
 * NULL. All is closed and solid, so a graze counts and no seam leaks. Only one-way tiles stop no
 * ray. On the map, which must lie within the range, the cost follows the cells that it crosses. Of
 * things met at one moment, a face goes before a corner, and then the first in the order above. */
bool collide_raycast(collide_segment ray, collide_court court, collide_level level,
                     collide_ray_hit *hit);
bool collide_can_see(collide_point a, collide_point b, collide_court court, collide_level level);

/* ---- Many shapes ---- */

/* A rect as two corners, both included. Empty when right < left or bottom < top. */
typedef struct {
    int32_t left, top, right, bottom;
} collide_box;

/* A box for collide_broad_pairs: if two shapes hit, so do their boxes. It is closed, so a rect's
 * reaches x + w, and it is cut off at the range. An empty rect has an empty box. */
collide_box collide_shape_box(collide_shape shape);

/* Two places in a list of boxes, with a < b. */
typedef struct {
    int32_t a, b;
} collide_pair;

/* Working memory for finding pairs. It keeps nothing from one call to the next. */
typedef struct collide_broad collide_broad;

/* NULL if `capacity` is outside 0..COLLIDE_BROAD_LIMIT or memory ran out. */
collide_broad *collide_broad_new(int32_t capacity);
void collide_broad_free(collide_broad *broad); /* NULL is allowed */

/* Finds each pair that collide_boxes would call a hit, once, in an order that depends only on the
 * boxes. Returns how many there are. If that is more than `capacity`, `pairs` holds only the first
 * of them; else what lies past the last is unspecified. Returns -1 if a box is out of range, or
 * there are more boxes than `broad` was made for. It allocates nothing. */
int64_t collide_broad_pairs(collide_broad *broad, const collide_box *boxes, int32_t count,
                            collide_pair *pairs, int64_t capacity);

/* ---- A sprite's mask ---- */

/* Which of a picture's pixels are solid. All zero makes every pixel solid. */
typedef struct {
    uint8_t min_alpha;   /* a pixel with less alpha is empty */
    bool use_key;        /* a pixel of the key colour is empty */
    uint8_t key[3];      /* red, green, blue */
    uint8_t tolerance;   /* how far each channel may be from the key */
    bool solid_enclosed; /* empty areas with no way out to the border become solid */
} collide_mask_rule;

/* The caller frees it. NULL if a side is outside 0..COLLIDE_MASK_LIMIT or memory ran out. `rgba`
 * holds 4 bytes for each pixel, row by row, and is not kept. */
collide_mask *collide_mask_from_rgba(const uint8_t *rgba, int32_t w, int32_t h,
                                     collide_mask_rule rule);
void collide_mask_free(collide_mask *mask); /* NULL is allowed */

/* ======== 2. More for games ======== */

/* ---- More about two shapes ---- */

/* A sprite is not convex, and nor is an empty rect. A convex outline may be wound either way, and
 * may repeat a corner or have one on a straight edge. */
bool collide_shape_convex(collide_shape shape);

/* Whether both are convex, and they do more than touch: their depth is above 0. */
bool collide_shapes_sunk(collide_shape a, collide_shape b);

typedef struct {
    double distance;
    double a_x, a_y, b_x, b_y; /* a point of each shape, and that far apart */
} collide_gap;

/* False unless both are convex and they miss. Rects that are neighbours have a gap of 0. */
bool collide_shapes_gap(collide_shape a, collide_shape b, collide_gap *gap);

typedef enum {
    COLLIDE_NO_SIDE,
    COLLIDE_TOP,
    COLLIDE_LEFT,
    COLLIDE_RIGHT,
    COLLIDE_BOTTOM
} collide_side;

/* The side of the rect that a convex shape has hit: the one that its push leaves by, or at a corner
 * the one that the push points more towards, with top and bottom first. No side if they miss. */
collide_side collide_side_hit(collide_shape shape, collide_rect rect);

/* ---- Speeds ---- */

/* Adds the speed to what is left over, and takes out the whole pixels, towards zero. */
collide_point collide_mover_step(collide_mover *mover);

/* (nx, ny) is a normal, of length 1. A speed that does not point against it comes back as it is.
 * Else its part along the normal is turned round, or dropped, to the nearest whole number. */
collide_point collide_reflect(collide_point speed, double nx, double ny);
collide_point collide_slide(collide_point speed, double nx, double ny);

/* ---- Bounciness and gravity ---- */

typedef struct {
    /* How much of the speed into a wall comes back: from 0, which slides, to COLLIDE_PIXEL. */
    int32_t bounciness;
    int32_t gravity; /* added to dy in each frame, in two equal halves, so it is made even */
    bool steered;    /* as in collide_move_and_slide */
} collide_physics;

/* As collide_bounce. Under gravity the ball never rises more than a pixel above where its energy
 * allows, and if it is not fully bouncy it comes to rest. Nothing slows it along a floor. It is
 * refused if the bounciness is out of range, or gravity is beyond the limit of speed. */
collide_flight collide_bounce_under(collide_physics physics, collide_ball ball,
                                    collide_court court);

/* ---- Balls among balls ---- */

#define COLLIDE_BALL_LIMIT 64 /* the most balls on a table */

/* Its exact centre is the circle's, with the mover's remainder added. */
typedef struct {
    collide_circle circle;
    collide_mover mover;
    int32_t mass; /* above 0, in thousandths */
} collide_pool_ball;

typedef struct {
    collide_pool_ball *balls; /* the caller's, which are moved */
    int32_t count;
    int32_t bounciness;  /* of balls and walls, as in collide_physics */
    collide_pair *pairs; /* NULL, or the caller's, for the pairs that strike */
    int32_t capacity;    /* how many fit there */
} collide_table;

typedef struct {
    int32_t strikes;          /* how many pairs of balls struck. Each counts once */
    collide_pair first;       /* if any did: the first, */
    double t;                 /* when, from 0 to 1, */
    collide_pool_ball met[2]; /* and those two just before */
    bool refused;             /* a mass, the bounciness or the count is out of range */
} collide_shot;

/* One frame for them all, among obstacles that stand still and may have dents. Balls meet by their
 * relative speed, so none tunnels. Momentum is kept, and at full bounciness so is energy, to within
 * rounding. There is no spin. It is worked in decimals, so unlike a verdict it is not exact. After
 * 1,024 meetings, the rest of the frame is left out. */
collide_shot collide_bounce_balls(collide_table table, collide_court court);

/* ---- Lifts and tiles ---- */

typedef struct collide_trace collide_trace;

/* Moves one of the level's walls, along x and then y. It pushes a body that is in its way, and
 * carries one that stands on it. If there is no room to push it, neither moves, and `squeezed` is
 * set. `lift` is the wall itself, or a copy, which the caller then stores back in the level's
 * walls. `trace` is for part 5, and may be NULL. */
collide_body collide_level_lift(collide_body body, collide_level level, collide_rect *lift,
                                collide_point move, collide_trace *trace);

/* The columns and rows that a rect covers, whether or not the map has them. */
collide_box collide_level_cells(collide_level level, collide_rect rect);

/* What is solid in a cell, as a ray sees it: an empty rect if nothing is. A slope's corners are
 * written to `corners`. */
collide_shape collide_level_tile(collide_level level, collide_point cell, collide_point corners[3]);

/* ---- Bullets ---- */

/* A point that moves (dx, dy) in each of `frames` frames. */
typedef struct {
    int32_t x, y, dx, dy, frames;
} collide_bullet;

/* What a bullet flies at. It is closed: a rect spans [x, x + w] by [y, y + h], a sprite's pixel is
 * a closed unit square, and an outline is solid. An empty rect or a blank mask stops nothing. */
typedef struct {
    collide_kind kind;
    int32_t dx, dy; /* how far it moves in each frame */
    union {
        collide_rect rect;
        collide_circle circle;
        collide_segment segment;
        collide_outline outline;
        collide_sprite sprite;
        collide_point point;
        collide_capsule capsule;
    };
} collide_target;

/* Any shape as a target, which moves (dx, dy) in each frame. */
collide_target collide_shape_target(collide_shape shape, int32_t dx, int32_t dy);

/* num / den in lowest terms, with den > 0. */
typedef struct {
    int64_t num, den;
} collide_fraction;

typedef struct {
    collide_fraction x, y;
} collide_exact_point;

/* Reduces num / den. den must not be 0. */
collide_fraction collide_fraction_of(int64_t num, int64_t den);

/* A bullet's first contact. Time is in frames, and is 0 if it starts inside. */
typedef struct {
    double t, x, y;            /* rounded; they decided nothing */
    collide_fraction time;     /* only if `exact` */
    collide_exact_point point; /* likewise */
    int32_t frame;             /* it happened on the way from this frame to the next */
    bool exact;                /* false only on a circle or a capsule, where it can be irrational */
} collide_impact;

/* Whether the bullet stays in range, both as it flies and as the target sees it, for 0 to 32,768
 * frames. */
bool collide_bullet_valid(collide_bullet bullet, collide_target target);
/* Its path from one frame to the next, as the target sees it. */
collide_segment collide_bullet_path(collide_bullet bullet, collide_target target, int32_t frame);

/* These take the target where it stands, and ignore its dx and dy. */
bool collide_point_in(collide_point point, collide_target target);
bool collide_path(collide_segment path, collide_target target);

/* Tests the path from each frame to the next, so nothing is missed. */
bool collide_bullet_swept(collide_bullet bullet, collide_target target);
bool collide_bullet_swept_contact(collide_bullet bullet, collide_target target,
                                  collide_impact *impact);

/* ---- Masks ---- */

/* How far from a key colour the noise of an ordinary JPEG file strays. */
#define COLLIDE_LOSSY_TOLERANCE 40

/* A first guess that suits ordinary files. If any pixel has alpha below 128, alpha decides. Else if
 * one colour covers three quarters of the border, or failing that all four corners, it is the key,
 * unless that would leave nothing. Else every pixel is solid. */
collide_mask_rule collide_mask_guess_rule(const uint8_t *rgba, int32_t w, int32_t h);

/* As with collide_mask_from_rgba, the caller frees these, and they may be NULL. */
collide_mask *collide_mask_new(int32_t w, int32_t h);
/* Each row is (w + 63) / 64 words, with the leftmost pixel in the highest bit. */
collide_mask *collide_mask_from_bits(const uint64_t *bits, int32_t w, int32_t h);
collide_mask *collide_mask_copy(const collide_mask *mask);

int32_t collide_mask_width(const collide_mask *mask);
int32_t collide_mask_height(const collide_mask *mask);
int32_t collide_mask_solid(const collide_mask *mask); /* how many pixels are solid */
/* Outside the mask, pixels read as empty and cannot be set. */
bool collide_mask_get(const collide_mask *mask, int32_t x, int32_t y);
uint64_t collide_mask_bits(const collide_mask *mask, int32_t x,
                           int32_t y); /* 64 pixels, from the highest bit */
void collide_mask_set(collide_mask *mask, int32_t x, int32_t y, bool solid);
/* Flips the area of like pixels around (x, y), joined by their sides. False if memory ran out. */
bool collide_mask_flood(collide_mask *mask, int32_t x, int32_t y);

collide_rect collide_sprite_rect(collide_sprite sprite);

/* A circle round the middle of a sprite that holds the (x, y) of every solid pixel. */
collide_circle collide_sprite_circle(collide_sprite sprite);

/* ---- Flipping, scaling and turning ---- */

/* Turns a point about the origin, clockwise as seen on screen, to the nearest whole point. */
collide_point collide_point_turned(collide_point point, int32_t degrees);

/* Applied in this order, about the picture's centre. All zero changes nothing. */
typedef struct {
    bool flip_x, flip_y; /* mirror left to right; top to bottom */
    int32_t scale;       /* in percent, 1 to 10,000; 0 means 100 */
    int32_t turn;        /* whole degrees, clockwise */
} collide_pose;

/* Where a posed picture's pixels come from. Whole numbers only, so every machine agrees. */
typedef struct {
    int32_t w, h;               /* the posed picture's size */
    int32_t source_w, source_h; /* the original's */
    collide_pose pose;
    int64_t cosine, sine; /* private */
} collide_posing;

collide_posing collide_posing_of(int32_t w, int32_t h, collide_pose pose);
/* The original's pixel under the centre of a posed pixel. It may lie outside the original. */
collide_point collide_posing_source(const collide_posing *posing, int32_t x, int32_t y);
/* The same for `count` pixels along a row, `stride` apart, but much more quickly. */
void collide_posing_sources(const collide_posing *posing, collide_point first, int32_t stride,
                            int32_t count, collide_point *sources);

/* A new mask; NULL if it would pass COLLIDE_MASK_LIMIT or memory ran out. */
collide_mask *collide_mask_posed(const collide_mask *mask, collide_pose pose);

/* ---- Walking ---- */

typedef enum {
    COLLIDE_FAR,     /* the bounding boxes are apart */
    COLLIDE_NEAR,    /* the boxes meet, the shapes do not */
    COLLIDE_ALREADY, /* only in a room: they meet, but did so before the move */
    COLLIDE_HIT,
} collide_nearness;

typedef struct {
    const collide_sprite *obstacles; /* the caller's */
    int32_t count;
    collide_nearness
        *found; /* NULL, or a place for each obstacle: the nearest that the figure came */
} collide_room;

typedef enum {
    COLLIDE_MOVE_THEN_NOTICE, /* always moves, and reports what it is in */
    COLLIDE_LOOK_FIRST,       /* tests the new position, and takes all of the move or none */
    COLLIDE_UNTIL_CONTACT, /* goes pixel by pixel, slides along what blocks it, and passes through
                              nothing */
} collide_policy;

typedef struct {
    collide_sprite figure; /* where it ends up */
    collide_point refused; /* if `blocked`: the first position that hit something */
    bool blocked;
} collide_walk;

/* Under the last two policies, a figure ignores an obstacle that it overlaps until it is clear of
 * it. Corners that only meet do not block. For box collision, give the figure a solid mask. */
collide_walk collide_room_walk(collide_sprite figure, collide_point move, collide_room room,
                               collide_policy policy);
/* Whether `next` overlaps an obstacle that `now` does not. Ask before changing the figure's mask.
 * It raises the entries of `found`, and lowers none. */
bool collide_room_blocks(collide_sprite now, collide_sprite next, collide_room room);

/* ======== 3. Each pair of kinds ======== */

/* A test gives the verdict. Its _contact form gives the same, and on a hit says where. */

/* Whether a shape is in range, and has no negative size. Tests do not check this themselves. */
bool collide_point_valid(collide_point point);
bool collide_rect_valid(collide_rect rect);
bool collide_circle_valid(collide_circle circle);
bool collide_segment_valid(collide_segment segment);

collide_box collide_rect_box(collide_rect rect);
collide_rect collide_box_rect(collide_box box);
/* The bounding boxes of closed shapes are closed too, so they never reject a true hit. */
collide_box collide_circle_box(collide_circle circle);
collide_box collide_segment_box(collide_segment segment);

/* ---- Rects ---- */

bool collide_rects(collide_rect a, collide_rect b);
bool collide_rects_contact(collide_rect a, collide_rect b, collide_rect *shared);

bool collide_boxes(collide_box a, collide_box b);
bool collide_boxes_contact(collide_box a, collide_box b, collide_box *shared);

/* ---- Circles ---- */

bool collide_circles(collide_circle a, collide_circle b);
/* The contact divides the line between the centres in the ratio of the radii. */
bool collide_circles_contact(collide_circle a, collide_circle b, collide_exact_point *contact);

/* Tests the bounding boxes first. */
collide_nearness collide_circles_staged(collide_circle a, collide_circle b);

/* ---- Segments ---- */

typedef struct {
    bool overlaps;             /* they share more than a point */
    collide_exact_point point; /* the shared point, or the first end of `shared` */
    collide_segment shared;    /* only if they overlap; its ends are ordered by x, then y */
} collide_segment_contact;

bool collide_segments(collide_segment a, collide_segment b);
bool collide_segments_contact(collide_segment a, collide_segment b,
                              collide_segment_contact *contact);
/* How far along each segment (0 at its first end, 1 at its second) the endless lines through them
 * cross. False if they are parallel, or if either is a point. */
bool collide_lines_crossing(collide_segment a, collide_segment b, collide_fraction *along_a,
                            collide_fraction *along_b);

/* ---- Outlines ---- */

typedef enum {
    COLLIDE_EDGES, /* only edges count, so one outline wholly inside the other is a miss */
    COLLIDE_SOLID, /* the inside counts too */
} collide_fill;

int32_t collide_outline_edges(collide_outline outline);
collide_segment collide_outline_edge(collide_outline outline, int32_t index);
bool collide_point_in_outline(collide_point point, collide_outline outline); /* edges included */

bool collide_outlines(collide_outline a, collide_outline b, collide_fill fill);
/* The contact of the first pair of edges that meet, or else the inner outline's first corner. */
bool collide_outlines_contact(collide_outline a, collide_outline b, collide_fill fill,
                              collide_segment_contact *contact);

/* ---- Sprites ---- */

typedef struct {
    collide_point first; /* the topmost, then leftmost shared pixel */
    int32_t count;       /* how many pixels are shared */
} collide_pixel_contact;

bool collide_sprites(collide_sprite a, collide_sprite b);
bool collide_sprites_first(collide_sprite a, collide_sprite b, collide_point *first);
int32_t collide_sprites_count(collide_sprite a, collide_sprite b);
bool collide_sprites_contact(collide_sprite a, collide_sprite b, collide_pixel_contact *contact);

/* ---- A circle or a point, and another kind ---- */

bool collide_circle_rect(collide_circle circle, collide_rect rect);
bool collide_circle_segment(collide_circle circle, collide_segment segment);
/* The edge counts, also that of a rect at x + w. collide_point_in_outline is above. */
bool collide_point_in_rect(collide_point point, collide_rect rect);
bool collide_point_in_circle(collide_point point, collide_circle circle);
bool collide_point_on_segment(collide_point point, collide_segment segment);
bool collide_point_in_capsule(collide_point point, collide_capsule capsule);
bool collide_point_in_sprite(collide_point point, collide_sprite sprite);

/* ======== 4. Tuned calls ======== */

/* Two quicker ways to the same answer as collide_shapes_push, for games that need many. */

bool collide_circle_rect_push(collide_circle circle, collide_rect rect, collide_push *push);

#define COLLIDE_POLYGON_LIMIT 16 /* the most edges in a polygon */

/* A convex outline with its normals worked out, to be put at any place. Its members are private. */
typedef struct {
    collide_box box;
    int32_t count, winding;
    struct collide_faces { /* eight at a time: where each starts, its normal, and how far out it is
                            */
        float x[8], y[8], nx[8], ny[8], reach[8];
    } faces[COLLIDE_POLYGON_LIMIT / 8];
} collide_polygon;

/* False unless the outline is in range and convex, has some area, and is within the limit. */
bool collide_polygon_make(collide_outline outline, collide_polygon *polygon);
/* Each is moved by its `at`, and must stay in range. */
bool collide_polygons_push(const collide_polygon *a, collide_point a_at, const collide_polygon *b,
                           collide_point b_at, collide_push *push);

/* Which kernel the tests of two sprites use here: "avx2", "simd128" or "portable". */
const char *collide_sprites_kernel(void);

size_t collide_broad_bytes(const collide_broad *broad);

/* ======== 5. For teaching ======== */

/* ---- Traces ---- */

typedef enum {
    COLLIDE_CHECK, /* a comparison that the code branched on */
    COLLIDE_VALUE, /* a result worth stopping at */
    COLLIDE_NOTE,  /* a value on the way to the next check or result */
    COLLIDE_PASS,  /* the start of one pass through a loop */
} collide_step_kind;

typedef struct {
    const char *id;   /* such as "rect.right"; all strings here are static */
    const char *expr; /* the C text */
    const char *op;   /* a check's operator as in C, else NULL */
    const char *file; /* where the step stands in the source */
    int32_t line;
    int32_t stop;  /* from 1. A pass is one stop, unless it holds a loop; a note shares the next
                      step's */
    int64_t left;  /* the value, or a check's left operand. A decimal is in thousandths */
    int64_t right; /* a check's right operand. For a pass, the most that its loop has, or 0 */
    collide_step_kind kind;
    bool bits;     /* the operands are to be read as uint64_t */
    bool holds;    /* a check's outcome */
    int32_t depth; /* how many loops it is in. A pass is in its own */
    int32_t pass;  /* of a pass: which one of its loop, from 1 */
} collide_step;

/* Set the first fields, zero the rest. Several tests in turn may add to one trace. */
struct collide_trace {
    collide_step *steps; /* the caller's buffer */
    int32_t capacity;    /* how many steps fit in it */
    int32_t detail;      /* keep only this many passes of each loop, and its last; 0 keeps all */
    int32_t focus;       /* keep the pass at this stop as well */

    int32_t count;   /* steps in the buffer */
    int32_t stops;   /* stops that ran, kept or not */
    int64_t folded;  /* steps left out because of `detail` */
    int64_t dropped; /* steps lost because the buffer was full, or loops nested over 4 deep */
    int64_t work;    /* what the tests counted: checks, pixels, points or words */

    /* Private: the loops in progress, the outermost first. */
    struct collide_loop {
        const char *id;
        int32_t passes, pass_start, first_stop;
    } loops[4];
    int32_t depth;
    bool stop_ended, stop_used;
};

/* Each gives the answer of the call that it is named after, and every decision that led to it. */

/* It records the simplest test that fits the pair. */
bool collide_shapes_traced(collide_shape a, collide_shape b, collide_trace *trace);
/* These two record the general method, whatever the pair. */
bool collide_shapes_push_traced(collide_shape a, collide_shape b, collide_push *push,
                                collide_trace *trace);
bool collide_shapes_sweep_traced(collide_shape a, collide_point move, collide_shape b,
                                 collide_touch *touch, collide_trace *trace);
/* For two rects, it records the four ways out. */
collide_side collide_side_hit_traced(collide_shape shape, collide_rect rect, collide_trace *trace);

bool collide_rects_traced(collide_rect a, collide_rect b, collide_trace *trace);
bool collide_boxes_traced(collide_box a, collide_box b, collide_trace *trace);
bool collide_circles_traced(collide_circle a, collide_circle b, collide_trace *trace);
collide_nearness collide_circles_staged_traced(collide_circle a, collide_circle b,
                                               collide_trace *trace);
bool collide_segments_traced(collide_segment a, collide_segment b, collide_trace *trace);
/* Its work is the number of pairs of edges tried. */
bool collide_outlines_traced(collide_outline a, collide_outline b, collide_fill fill,
                             collide_trace *trace);
/* Row by row, in packed bits. Its work is the number of ANDs. */
bool collide_sprites_traced(collide_sprite a, collide_sprite b, collide_trace *trace);

bool collide_path_traced(collide_segment path, collide_target target, collide_trace *trace);
bool collide_bullet_swept_traced(collide_bullet bullet, collide_target target,
                                 collide_trace *trace);
collide_walk collide_room_walk_traced(collide_sprite figure, collide_point move, collide_room room,
                                      collide_policy policy, collide_trace *trace);

/* ---- Other methods, and mistakes ---- */

/* Separating axes: whether the shadows of the two overlap along the normal of every edge. For
 * convex outlines that have an area, that is the verdict. For others it may be a false alarm.
 * `trace` may be NULL. */
bool collide_axes_overlap(collide_outline a, collide_outline b, collide_trace *trace);

/* Two slower ways to the same verdict, for teaching. `trace` may be NULL. */

/* Pixel by pixel, where their boxes overlap. Its work is the number of places looked at. */
bool collide_sprites_by_scan(collide_sprite a, collide_sprite b, collide_trace *trace);
/* Mask overlay. `scratch` needs 2 bytes for each pixel of the smaller sprite. Its work is the
 * number of pixels written and read. */
bool collide_sprites_by_overlay(collide_sprite a, collide_sprite b, uint8_t *scratch,
                                collide_trace *trace);
/* Lists the solid pixels row by row. `points` needs room for collide_mask_solid(mask) of them. */
void collide_mask_points(const collide_mask *mask, collide_point *points);
/* Point list, with the points of A's mask. Its work is the number of points looked up. */
bool collide_sprites_by_points(collide_sprite a, const collide_point *points, collide_sprite b,
                               collide_trace *trace);

/* Tests the positions at frames 0 to `frames`, so a fast bullet can tunnel. On a hit, `frame` is
 * the first that was inside. */
bool collide_bullet_sampled(collide_bullet bullet, collide_target target, int32_t *frame);
bool collide_bullet_sampled_traced(collide_bullet bullet, collide_target target,
                                   collide_trace *trace);

typedef enum {
    COLLIDE_BY_SWEEP, /* as collide_bounce */
    COLLIDE_BY_PUSH,  /* for teaching: moves, pushes out and reflects. A fast ball tunnels */
    COLLIDE_BY_FLIP,  /* likewise: moves, and flips the speed on any touch. It sticks */
} collide_bounce_method;

/* A sweep is recorded up to its first impact. `trace` may be NULL. */
collide_flight collide_bounce_by(collide_bounce_method method, collide_ball ball,
                                 collide_court court, collide_trace *trace);

/* The two for teaching add all of gravity before the move, and so gain or lose height. */
collide_flight collide_bounce_under_by(collide_bounce_method method, collide_physics physics,
                                       collide_ball ball, collide_court court,
                                       collide_trace *trace);

/* The meeting that collide_bounce_balls is made of: it changes the speeds of two balls, if they
 * touch and are getting nearer. `trace` may be NULL. */
void collide_balls_strike(collide_pool_ball *a, collide_pool_ball *b, int32_t bounciness,
                          collide_trace *trace);

/* COLLIDE_SWEEP is a survey's method, and has the value of COLLIDE_BY_FLIP. C++ refuses it above.
 * C cannot tell the two apart by type, so there a call that names it is caught by its spelling, and
 * sweeps. A variable that was set to it cannot be caught. All of this is private. */
#ifndef __cplusplus
static inline collide_flight collide_bounce_spelt(const char *arguments,
                                                  collide_bounce_method method, collide_ball ball,
                                                  collide_court court, collide_trace *trace) {
    const char *name = "COLLIDE_SWEEP";
    while (*name && *name == *arguments)
        name++, arguments++;
    while (*arguments == ' ')
        arguments++;
    bool named = !*name && *arguments == ',';
    return collide_bounce_by(named ? COLLIDE_BY_SWEEP : method, ball, court, trace);
}
#define COLLIDE_SPELLING(...) #__VA_ARGS__
#define collide_bounce_by(...) collide_bounce_spelt(COLLIDE_SPELLING(__VA_ARGS__), __VA_ARGS__)
#endif

/* Three mistakes, for teaching. All zero is collide_level_move. */
typedef struct {
    bool both_ways;      /* moves on both axes, and then pushes out of each tile: seams catch it */
    bool drop_fractions; /* keeps no remainder: slow speeds stall, and left is faster than right */
    bool hops;           /* is not held to the ground, so it hops down a slope */
} collide_level_method;

/* `trace` may be NULL. */
collide_body collide_level_move_by(collide_level_method method, collide_body body, int32_t gravity,
                                   collide_level level, collide_trace *trace);

/* All zero is collide_raycast. */
typedef struct {
    bool every_wall; /* tests every tile, in place of walking the grid */
    int32_t stride;  /* above 0, it tries points about so far apart: corners are skipped */
} collide_ray_method;

/* Its work is the number of cells, walls or points that it looked at. `trace` may be NULL. */
bool collide_raycast_by(collide_ray_method method, collide_segment ray, collide_court court,
                        collide_level level, collide_ray_hit *hit, collide_trace *trace);

/* Three slower ways to the same pairs, for teaching. */

#define COLLIDE_CELL 32 /* the side of the grid's cells; one starts at (0, 0) */

typedef enum { COLLIDE_EVERY_PAIR, COLLIDE_GRID, COLLIDE_SWEEP } collide_method;

typedef struct {
    collide_method method;
    int32_t watched;     /* the box whose tests are traced, or -1 */
    bool *tested_with;   /* NULL, or a flag for each box, set if it was tested against that one */
    collide_pair *pairs; /* the caller's */
    int64_t capacity;    /* how many fit there */
    int64_t most_tests;  /* if it would take more, they are only counted. 0 is no limit, and -1
                            always counts only */

    int64_t tests; /* box against box */
    int64_t found; /* pairs, whether or not they fitted */
    bool skipped;  /* `tests` was calculated, and no pairs were looked for */
} collide_survey;

/* False if a box is empty or out of range, if the grid would list boxes in cells over 16 million
 * times, or if memory ran out. `trace` may be NULL. */
bool collide_survey_run(collide_survey *survey, const collide_box *boxes, int32_t count,
                        collide_trace *trace);

#ifdef __cplusplus
}
#endif
#endif
