/* Balls among balls. A frame goes from one meeting to the next, whichever balls have it. */
#include "court.h"
#include "mover.h"

enum { MOST_MEETINGS = 1024 };

/* In pixels a frame. Slower than STILL is no approach. Balls that meet more slowly than GENTLE are
 * fully bouncy, or a crowd of dull ones would meet without end. */
static const double STILL = 1e-9, GENTLE = 0.01, NOT_IN_THIS_FRAME = 2;

typedef struct {
    double x, y, r, dx, dy, mass;
} puck;

typedef struct {
    double a_dx, a_dy, b_dx, b_dy;
} new_speeds;

/* One push along the normal, the impulse, slows A and speeds up B. So
 * the total momentum stays. A hundredth is allowed for rounding. */
BODY new_speeds two_balls(puck a, puck b, double bounciness, collide_trace *trace) {
    new_speeds same = {a.dx, a.dy, b.dx, b.dy};
    double apart = root_of((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
    bool touching = apart > 0 && apart <= a.r + b.r + 0.01;
    if (!ASK("pool.touch", touching)) return same;
    double nx = DECIMAL("pool.nx", (b.x - a.x) / apart);
    double ny = (b.y - a.y) / apart;
    double closing = DECIMAL("pool.closing", (a.dx - b.dx) * nx + (a.dy - b.dy) * ny);
    if (!ASK("pool.nearing", closing > 0)) return same;
    double ease = 1 / a.mass + 1 / b.mass;
    double impulse = DECIMAL("pool.impulse", (1 + bounciness) * closing / ease);
    double a_dx = DECIMAL("pool.a_dx", a.dx - impulse / a.mass * nx);
    double a_dy = a.dy - impulse / a.mass * ny;
    double b_dx = DECIMAL("pool.b_dx", b.dx + impulse / b.mass * nx);
    double b_dy = b.dy + impulse / b.mass * ny;
    return (new_speeds){a_dx, a_dy, b_dx, b_dy};
}

static puck puck_of(collide_pool_ball ball) {
    double unit = COLLIDE_PIXEL;
    return (puck){ball.circle.x + ball.mover.rest_x / unit,
                  ball.circle.y + ball.mover.rest_y / unit,
                  ball.circle.r,
                  ball.mover.dx / unit,
                  ball.mover.dy / unit,
                  ball.mass / unit};
}

static int32_t fine_speed(double speed) {
    return nearest_whole(kept_between(-FASTEST, speed * COLLIDE_PIXEL, FASTEST));
}

static collide_pool_ball ball_at(collide_pool_ball ball, puck now) {
    double x = kept_between(-FARTHEST, now.x, FARTHEST),
           y = kept_between(-FARTHEST, now.y, FARTHEST);
    ball.circle.x = nearest_whole(x);
    ball.circle.y = nearest_whole(y);
    ball.mover = (collide_mover){fine_speed(now.dx), fine_speed(now.dy),
                                 fine_speed(x - ball.circle.x), fine_speed(y - ball.circle.y)};
    return ball;
}

void collide_balls_strike(collide_pool_ball *a, collide_pool_ball *b, int32_t bounciness,
                          collide_trace *trace) {
    new_speeds after = two_balls(puck_of(*a), puck_of(*b), bounciness / (double)COLLIDE_PIXEL,
                                 trace_resume(trace));
    a->mover.dx = fine_speed(after.a_dx);
    a->mover.dy = fine_speed(after.a_dy);
    b->mover.dx = fine_speed(after.b_dx);
    b->mover.dy = fine_speed(after.b_dy);
}

/* As B sees it, only A moves. The quadratic formula tells when they are both radii apart. */
static double time_to_ball(puck a, puck b) {
    double x = b.x - a.x, y = b.y - a.y, dx = a.dx - b.dx, dy = a.dy - b.dy;
    double ahead = x * dx + y * dy, gap = x * x + y * y - (a.r + b.r) * (a.r + b.r);
    double spare = ahead * ahead - (dx * dx + dy * dy) * gap;
    if (ahead <= STILL * (a.r + b.r) || spare <= 0) return NOT_IN_THIS_FRAME;
    return gap <= 0 ? 0 : gap / (ahead + root_of(spare));
}

/* The soonest meeting so far. A wall is met as a ball that stands at its nearest point. */
typedef struct {
    double t;
    int32_t a, b; /* b is the obstacle's place, if it is a wall */
    bool on_wall;
    puck wall;
} meeting;

static void try_edge(meeting *next, meeting with, puck ball, collide_segment edge, int32_t r) {
    vector along = direction(edge);
    double length = length_of(along), ux = length > 0 ? (double)along.x / length : 0,
           uy = length > 0 ? (double)along.y / length : 0;
    double aside = (ball.x - edge.x1) * uy - (ball.y - edge.y1) * ux, side = aside < 0 ? -1 : 1;
    double closing = side * (ball.dy * ux - ball.dx * uy), gap = side * aside - ball.r - r;
    if (gap > 0 && closing <= STILL) return;
    /* Where it comes level with the edge's line tells which point of the edge it can meet. */
    double t = gap > 0 ? gap / closing : 0;
    double far = (ball.x + t * ball.dx - edge.x1) * ux + (ball.y + t * ball.dy - edge.y1) * uy;
    double reached = kept_between(0, far, length);
    with.wall = (puck){edge.x1 + reached * ux, edge.y1 + reached * uy, r};
    bool on_side = far == reached && length > 0;
    with.t = !on_side ? time_to_ball(ball, with.wall) : closing > STILL ? t : NOT_IN_THIS_FRAME;
    if (with.t < next->t) *next = with;
}

static meeting next_meeting(const puck *pucks, int32_t count, collide_court court, double left) {
    meeting next = {left, -1};
    for (int32_t a = 0; a < count; a++) {
        for (int32_t b = a + 1; b < count; b++) {
            double t = time_to_ball(pucks[a], pucks[b]);
            if (t < next.t) next = (meeting){t, a, b};
        }
        for (int32_t i = 0; i < court.count && (pucks[a].dx != 0 || pucks[a].dy != 0); i++) {
            collide_point room[4];
            rounded wall = rounded_of(court.obstacles[i], room);
            for (int32_t edge = 0; edge < collide_outline_edges(wall.core); edge++)
                try_edge(&next, (meeting){0, a, i, true}, pucks[a],
                         collide_outline_edge(wall.core, edge), wall.r);
        }
    }
    return next;
}

/* A wall is a ball so heavy that nothing moves it. */
static void meet(puck *a, puck *b, double bounciness) {
    double x = b->x - a->x, y = b->y - a->y, ahead = x * (a->dx - b->dx) + y * (a->dy - b->dy);
    bool gentle = ahead * ahead < GENTLE * GENTLE * (x * x + y * y);
    if (b->mass == 0) b->mass = 1e300;
    new_speeds after = two_balls(*a, *b, gentle ? 1 : bounciness, NULL);
    a->dx = after.a_dx;
    a->dy = after.a_dy;
    b->dx = after.b_dx;
    b->dy = after.b_dy;
}

/* Rounding may leave its whole centre up to a pixel in a wall. Any deeper, it was put there. */
static collide_circle out_of_walls(collide_circle circle, collide_court court) {
    collide_shape ball = {COLLIDE_CIRCLE, .circle = circle};
    int32_t holder =
        collide_court_holder(collide_circle_shape(circle.x, circle.y, max(0, circle.r - 2)), court);
    collide_push way;
    if (holder < 0 || !collide_court_way_out(ball, court, holder, &way)) return circle;
    return (collide_circle){circle.x + way.x, circle.y + way.y, circle.r};
}

static bool table_valid(collide_table table) {
    bool valid = table.count >= 0 && table.count <= COLLIDE_BALL_LIMIT && table.bounciness >= 0 &&
                 table.bounciness <= COLLIDE_PIXEL;
    for (int32_t i = 0; valid && i < table.count; i++)
        valid = table.balls[i].mass > 0;
    return valid;
}

collide_shot collide_bounce_balls(collide_table table, collide_court court) {
    collide_shot shot = {.refused = !table_valid(table)};
    puck pucks[COLLIDE_BALL_LIMIT];
    uint64_t struck[COLLIDE_BALL_LIMIT] = {0};
    double left = 1;
    if (shot.refused) return shot;
    for (int32_t i = 0; i < table.count; i++) {
        table.balls[i].circle = out_of_walls(table.balls[i].circle, court);
        pucks[i] = puck_of(table.balls[i]);
    }
    for (int meetings = 0; meetings < MOST_MEETINGS; meetings++) {
        meeting next = next_meeting(pucks, table.count, court, left);
        for (puck *one = pucks; one < pucks + table.count; one++) {
            one->x += one->dx * next.t;
            one->y += one->dy * next.t;
        }
        left -= next.t;
        if (next.a < 0) break;
        if (next.on_wall && court.struck) court.struck[next.b] = true;
        if (!next.on_wall && !(struck[next.a] >> next.b & 1)) {
            collide_pair pair = {next.a, next.b};
            if (shot.strikes == 0)
                shot = (collide_shot){0,
                                      pair,
                                      1 - left,
                                      {ball_at(table.balls[pair.a], pucks[pair.a]),
                                       ball_at(table.balls[pair.b], pucks[pair.b])}};
            if (table.pairs && shot.strikes < table.capacity) table.pairs[shot.strikes] = pair;
            struck[next.a] |= UINT64_C(1) << next.b;
            shot.strikes++;
        }
        meet(&pucks[next.a], next.on_wall ? &next.wall : &pucks[next.b],
             table.bounciness / (double)COLLIDE_PIXEL);
    }
    for (int32_t i = 0; i < table.count; i++)
        table.balls[i] = ball_at(table.balls[i], pucks[i]);
    return shot;
}
