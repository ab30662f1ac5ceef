/* One frame of Bounce: the ball flies, the game's rules apply, and then the paddles move. */
#include "bounce.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEY_SPEED = 8,
    POINTER_SPEED = 28,
    RIVAL_SPEED = 4,
    SERVE_SPEED = 5 * COLLIDE_PIXEL,
    TOP_SPEED = 11 * COLLIDE_PIXEL
};
/* At top speed, a ball at this slant moves along the paddles faster than the rival can. */
#define WINNING_SLANT 0.55
static const Area COURT = {16, 16, 624, 464}; /* inside the walls */

static Sport sport_of(const Scene *scene) {
    return arena_of(scene)->sport;
}

static collide_ball ball_of(const Scene *scene) {
    const Shape *ball = &scene->shapes[A];
    if (ball->kind == &RECT_SHAPE)
        return (collide_ball){{COLLIDE_RECT, .rect = shape_rect(ball)}, ball->mover};
    return (collide_ball){{COLLIDE_CIRCLE, .circle = shape_circle(ball)}, ball->mover};
}

static bool is_a_maze(const Scene *scene) {
    return scene->options[STEERS] && sport_of(scene) == NO_GAME;
}

collide_physics physics_of(const Scene *scene) {
    if (is_a_maze(scene)) return (collide_physics){.steered = true};
    return (collide_physics){scene->options[BOUNCINESS], scene->options[GRAVITY]};
}

collide_flight next_flight(const Scene *scene, Obstacles obstacles, collide_trace *trace) {
    static const collide_bounce_method METHODS[] = {
        [BY_FLIP] = COLLIDE_BY_FLIP, [BY_PUSH] = COLLIDE_BY_PUSH, [BY_SWEEP] = COLLIDE_BY_SWEEP};
    return collide_bounce_under_by(METHODS[scene->options[METHOD]], physics_of(scene),
                                   ball_of(scene), obstacles.court, trace);
}

/* The speed that it began with lasts until the player takes over. */
static void steer(Scene *scene, Input input) {
    enum { BY_KEY = 2, BY_POINTER = 3 };
    Shape *ball = &scene->shapes[A];
    bool held = input.aimed || input.heading.x || input.heading.y;
    if (input.hands_off || !(held || arena_of(scene)->steered)) return;
    collide_point speed = steered_speed(ball, input, BY_KEY, BY_POINTER);
    ball->mover.dx = speed.x;
    ball->mover.dy = speed.y;
    arena_of(scene)->steered = held;
}

/* The axis along which the paddles slide. */
static int paddle_axis(const Scene *scene) {
    return sport_of(scene) == PONG ? Y_AXIS : X_AXIS;
}

static double along(Spot spot, int axis) {
    return axis == X_AXIS ? spot.x : spot.y;
}

static Spot speed_of(const Shape *ball) {
    return (Spot){ball->mover.dx, ball->mover.dy};
}

/* `slant` is the share of the speed that goes along the paddles, and `way` the sign of the rest. */
static void send_ball(Scene *scene, double speed, double slant, double way) {
    Spot sent =
        on_axis(paddle_axis(scene), speed * slant, copysign(speed * sqrt(1 - slant * slant), way));
    scene->shapes[A].mover.dx = (int32_t)lround(sent.x / 100) * 100;
    scene->shapes[A].mover.dy = (int32_t)lround(sent.y / 100) * 100;
}

/* Reflection alone would give the player no say. So where the ball meets a paddle's face aims it.
 */
static void aim_off(Scene *scene, const Shape *paddle, Spot incoming) {
    int axis = paddle_axis(scene);
    Spot ball = shape_centre(&scene->shapes[A]), outgoing = speed_of(&scene->shapes[A]);
    Area face = shape_bounds(paddle);
    double way = along(outgoing, !axis);
    bool in_front = way < 0 ? along(ball, !axis) < area_start(face, !axis)
                            : along(ball, !axis) > area_end(face, !axis);
    if (!in_front || way * along(incoming, !axis) >= 0) return;
    double offset = (along(ball, axis) - along(area_centre(face), axis)) /
                    ((area_end(face, axis) - area_start(face, axis)) / 2);
    double speed = sqrt(incoming.x * incoming.x + incoming.y * incoming.y);
    double faster = sport_of(scene) == PONG ? 1.07 : 1.025;
    double slant = 0.8 * fmax(-1, fmin(1, offset));
    /* A level rally would never end, so a long one is tilted. */
    if (sport_of(scene) == PONG && speed > 0.98 * TOP_SPEED)
        slant = copysign(fmax(fabs(slant), WINNING_SLANT), slant);
    send_ball(scene, fmax(speed, fmin(TOP_SPEED, speed * faster)), slant, way);
}

/* A corner can send it almost level with the paddles, and then it would hardly ever arrive. */
static void keep_it_coming(Scene *scene) {
    Spot speed = speed_of(&scene->shapes[A]);
    double length = sqrt(speed.x * speed.x + speed.y * speed.y),
           sideways = along(speed, paddle_axis(scene));
    if (fabs(sideways) > 0.93 * length)
        send_ball(scene, length, copysign(0.9, sideways), along(speed, !paddle_axis(scene)));
}

static void serve(Scene *scene, double way) {
    Shape *ball = &scene->shapes[A];
    Area paddle = shape_bounds(&scene->shapes[PADDLE]);
    Spot from = shape_centre(ball);
    Spot to = sport_of(scene) == PONG ? (Spot){320 - 200 * way, 240}
                                      : (Spot){area_centre(paddle).x, paddle.top - 30};
    shape_move(ball, (int32_t)(to.x - from.x), (int32_t)(to.y - from.y));
    ball->mover = (collide_mover){0};
    bool odd = (arena_of(scene)->lives + arena_of(scene)->score + arena_of(scene)->against) % 2;
    send_ball(scene, SERVE_SPEED, odd ? 0.6 : -0.6, way);
}

static void keep_score(Scene *scene) {
    Area ball = shape_bounds(&scene->shapes[A]);
    if (area_holds(area_grown(COURT, 40), area_centre(ball)) || bounce_ending(scene)) return;
    bool missed = ball.left < COURT.left;
    if (sport_of(scene) == BREAKOUT) arena_of(scene)->lives--;
    if (sport_of(scene) == PONG && missed) arena_of(scene)->against++;
    if (sport_of(scene) == PONG && !missed) arena_of(scene)->score++;
    serve(scene, sport_of(scene) == PONG && missed ? 1 : -1);
}

static void slide_paddle(Scene *scene, int slot, double wish, double most) {
    int axis = paddle_axis(scene);
    Area paddle = shape_bounds(&scene->shapes[slot]);
    double back = fmin(0, area_start(COURT, axis) - area_start(paddle, axis)),
           forth = fmax(0, area_end(COURT, axis) - area_end(paddle, axis));
    Spot move = on_axis(axis, fmax(fmax(back, -most), fmin(fmin(forth, most), wish)), 0);
    shape_move(&scene->shapes[slot], (int32_t)move.x, (int32_t)move.y);
}

static void move_paddles(Scene *scene, Input input) {
    int axis = paddle_axis(scene);
    Shape *paddle = &scene->shapes[PADDLE];
    if (sport_of(scene) == NO_GAME) {
        if (shape_present(paddle)) shape_move(paddle, scene->options[DRIFT], 0);
        return;
    }
    double wish = input.aimed ? along(input.aim, axis) - along(shape_centre(paddle), axis)
                              : KEY_SPEED * along(spot_of(input.heading), axis);
    slide_paddle(scene, PADDLE, wish, POINTER_SPEED);
    if (sport_of(scene) != PONG) return;
    Spot wanted =
        scene->shapes[A].mover.dx > 0 ? shape_centre(&scene->shapes[A]) : area_centre(COURT);
    slide_paddle(scene, RIVAL, wanted.y + 12 - shape_centre(&scene->shapes[RIVAL]).y, RIVAL_SPEED);
}

collide_flight play_frame(Scene *scene, Input input) {
    Pool pool = {0};
    Arena *arena = scene->state;
    Shape *ball = &scene->shapes[A];
    if (is_a_maze(scene)) steer(scene, input);
    Spot incoming = speed_of(ball);
    Obstacles obstacles = obstacles_of(scene, &pool);
    collide_flight flight = input.referee
                                ? refereed_flight(ball_of(scene), obstacles.court, input.referee)
                                : next_flight(scene, obstacles, NULL);
    ball->x = flight.ball.shape.point.x;
    ball->y = flight.ball.shape.point.y;
    ball->mover = flight.ball.mover;
    for (int i = 0; i < obstacles.court.count; i++) {
        int owner = obstacles.owners[i];
        if (!obstacles.court.struck[i]) continue;
        if (owner >= SLOT_COUNT && !is_a_maze(scene)) arena->bricks[owner - SLOT_COUNT] = 0;
        if ((owner == PADDLE && arena->sport != NO_GAME) ||
            (owner == RIVAL && arena->sport == PONG))
            aim_off(scene, &scene->shapes[owner], incoming);
    }
    pool_free(&pool);
    if (arena->sport != NO_GAME && flight.bounces > 0) keep_it_coming(scene);
    if (arena->sport != NO_GAME) keep_score(scene);
    move_paddles(scene, input);
    return flight;
}

Ending bounce_ending(const Scene *scene) {
    const Arena *arena = scene->state;
    if (arena->sport == NO_GAME) return GAME_ON;
    bool pong = arena->sport == PONG;
    if (pong ? arena->against == WINNING_SCORE : arena->lives == 0) return GAME_LOST;
    bool won = pong ? arena->score == WINNING_SCORE : arena->rows > 0 && bricks_left(scene) == 0;
    return won ? GAME_WON : GAME_ON;
}

/* Whether a ball with no game is well past everything, and going farther. */
static bool has_left(const Scene *scene) {
    Area all = area_grown(scenery_bounds(scene), 20), ball = shape_bounds(&scene->shapes[A]);
    Spot speed = speed_of(&scene->shapes[A]);
    bool falls_back = physics_of(scene).gravity * speed.y < 0;
    return (speed.x < 0 && ball.right < all.left) || (speed.x > 0 && ball.left > all.right) ||
           (!falls_back &&
            (speed.y < 0 ? ball.bottom < all.top : speed.y > 0 && ball.top > all.bottom));
}

bool is_at_rest(const Scene *scene) {
    collide_ball now = ball_of(scene);
    if (!physics_of(scene).gravity || now.mover.dx || now.mover.dy || scene->options[DRIFT])
        return false;
    Pool pool = {0};
    collide_ball next = next_flight(scene, obstacles_of(scene, &pool), NULL).ball;
    pool_free(&pool);
    return next.shape.point.x == now.shape.point.x && next.shape.point.y == now.shape.point.y &&
           next.mover.dx == 0 && next.mover.dy == 0;
}

static bool hit_is_next(const Scene *scene) {
    Pool pool = {0};
    bool next = next_flight(scene, obstacles_of(scene, &pool), NULL).impacts > 0;
    pool_free(&pool);
    return next;
}

/* The paddles move, and in Breakout the ball goes with the player's. */
static void await_serve(Scene *scene, Input input) {
    int32_t before = scene->shapes[PADDLE].x;
    move_paddles(scene, input);
    shape_move(&scene->shapes[A], scene->shapes[PADDLE].x - before, 0);
    arena_of(scene)->wait--;
}

static int32_t balls_lost(const Arena *arena) {
    return arena->score + arena->against - arena->lives;
}

bool bounce_step(Scene *scene, Input input) {
    Arena *arena = scene->state;
    scene->options[FRAMES] = 1;
    if (bounce_ending(scene)) return false;
    if (arena->sport == NO_GAME) arena->wait = 0;
    if (arena->wait > 0) {
        await_serve(scene, input);
        if (input.hands_off) arena->wait = 0; /* Next frame need not be pressed sixty times */
        return true;
    }
    int32_t lost = balls_lost(arena);
    play_frame(scene, input);
    if (bounce_ending(scene)) return false;
    if (arena->sport == NO_GAME && (has_left(scene) || is_at_rest(scene))) return false;
    if (balls_lost(arena) > lost) arena->wait = SERVE_WAIT;
    return !scene->options[PAUSES] || !hit_is_next(scene);
}

/* Play, once a game is over, starts another. */
void bounce_start(Scene *scene) {
    Arena *arena = scene->state;
    if (!bounce_ending(scene)) return;
    memset(arena->bricks, 1, (size_t)arena->columns * (size_t)arena->rows);
    arena->lives = LIVES_AT_FIRST;
    arena->score = arena->against = arena->wait = 0;
    serve(scene, -1);
}

Controls bounce_controls(const Scene *scene) {
    Sport sport = sport_of(scene);
    if (is_a_maze(scene)) return (Controls){true, true, .pointer = true};
    return (Controls){sport == BREAKOUT, sport == PONG, .pointer = sport != NO_GAME};
}

const char *game_news(const Scene *scene) {
    const Arena *arena = scene->state;
    Ending ending = bounce_ending(scene);
    if (ending) return tr(ending == GAME_WON ? T("You win") : T("Game over"));
    if (arena->wait == 0 || arena->sport == NO_GAME) return NULL;
    if (arena->sport == BREAKOUT) return tr(T("Ball lost"));
    /* It is served away from whoever missed it. */
    return tr(scene->shapes[A].mover.dx > 0 ? T("The computer scores") : T("You score"));
}
