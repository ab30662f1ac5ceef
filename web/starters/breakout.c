/* Breakout. Steer with the arrow keys. A new game starts when one ends.
 *
 *     cc breakout.c collide.c $(sdl2-config --cflags --libs) -o breakout
 *
 * Make it your own: bricks that take two hits, a second ball, or a slanted wall. */
#include "collide.h"

#include <SDL.h>

enum { WIDTH = 640, HEIGHT = 480, PADDLE_SPEED = 8, RADIUS = 9 };
enum { PADDLE, FIRST_BRICK = 4, BRICKS = 32, OBSTACLES = FIRST_BRICK + BRICKS };

/* The paddle, three walls and the bricks. A brick that has gone has no width. */
static collide_shape obstacles[OBSTACLES];
static collide_ball ball;
static int lives, bricks_left, waiting;

/* Speeds are in thousandths of a pixel, so -4000 is 4 pixels up in each frame. */
static void serve(void) {
    collide_rect paddle = obstacles[PADDLE].rect;
    ball.shape = collide_circle_shape(paddle.x + paddle.w / 2, paddle.y - 30, RADIUS);
    ball.mover = (collide_mover){.dx = 2500, .dy = -4500};
    waiting = 60; /* frames in which to get ready */
}

static void new_game(void) {
    obstacles[PADDLE] = collide_rect_shape(265, 440, 110, 14);
    obstacles[1] = collide_rect_shape(-20, 0, 20, HEIGHT);
    obstacles[2] = collide_rect_shape(WIDTH, 0, 20, HEIGHT);
    obstacles[3] = collide_rect_shape(-20, -20, WIDTH + 40, 20);
    for (int i = 0; i < BRICKS; i++)
        obstacles[FIRST_BRICK + i] = collide_rect_shape(i % 8 * 80, 60 + i / 8 * 26, 80, 26);
    lives = 3;
    bricks_left = BRICKS;
    serve();
}

static void update(int steering) {
    collide_rect *paddle = &obstacles[PADDLE].rect;
    paddle->x = SDL_max(0, SDL_min(paddle->x + steering * PADDLE_SPEED, WIDTH - paddle->w));

    if (waiting > 0) {
        waiting--;
        return;
    }

    /* This one call moves the ball, bounces it, and tells what it has hit. */
    bool struck[OBSTACLES] = {false};
    ball = collide_bounce(ball, (collide_court){obstacles, OBSTACLES, struck}).ball;
    for (int i = FIRST_BRICK; i < OBSTACLES; i++) {
        if (struck[i]) obstacles[i].rect.w = 0;
        if (struck[i]) bricks_left--;
    }

    /* Where it meets the paddle aims it. Elsewhere, keep it from going level. */
    collide_circle at = ball.shape.circle;
    if (struck[PADDLE] && at.y < paddle->y)
        ball.mover = (collide_mover){.dx = (at.x - paddle->x - paddle->w / 2) * 80, .dy = -4500};
    if (SDL_abs(ball.mover.dy) < 1500) ball.mover.dy = ball.mover.dy < 0 ? -1500 : 1500;
    if (at.y > HEIGHT + 20) {
        lives--;
        serve();
    }
    if (lives > 0 && bricks_left > 0) return;
    SDL_Log(lives > 0 ? "You win!" : "Game over.");
    new_game();
}

static void fill(SDL_Renderer *renderer, int x, int y, int w, int h) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){x, y, w, h});
}

static void draw(SDL_Renderer *renderer) {
    SDL_SetRenderDrawColor(renderer, 25, 25, 112, 255);
    SDL_RenderClear(renderer);
    for (int i = 0; i < OBSTACLES; i++) {
        collide_rect box = obstacles[i].rect;
        SDL_SetRenderDrawColor(renderer, 230, (Uint8)SDL_min(box.y, 230), 60, 255);
        if (box.w > 0) fill(renderer, box.x + 1, box.y + 1, box.w - 2, box.h - 2);
    }
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    for (int y = -RADIUS; y < RADIUS; y++) { /* a circle, one row at a time */
        int half = (int)SDL_sqrt(RADIUS * RADIUS - y * y);
        fill(renderer, ball.shape.circle.x - half, ball.shape.circle.y + y, 2 * half, 1);
    }
    for (int i = 0; i < lives; i++)
        fill(renderer, 12 + 20 * i, 16, 12, 12);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv) {
    (void)argc; /* SDL wants main to have both */
    (void)argv;
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer)) {
        SDL_Log("SDL could not start: %s", SDL_GetError());
        return 1;
    }
    for (new_game(); !SDL_QuitRequested(); SDL_Delay(16)) {
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        update(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]);
        draw(renderer);
    }
    SDL_Quit();
    return 0;
}
