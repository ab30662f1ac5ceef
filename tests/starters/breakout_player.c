/* The starter Breakout in real SDL2, with its keys held for it, and no waiting. */
#include <SDL.h>

static const Uint8 *follow_the_ball(int *count);
static void count_frame(Uint32 ms);
#define SDL_GetKeyboardState follow_the_ball
#define SDL_Delay count_frame
#include "breakout.c" /* NOLINT(bugprone-suspicious-include) */

static int frames;

static const Uint8 *follow_the_ball(int *count) { /* NOLINT(readability-non-const-parameter) */
    static Uint8 keys[SDL_NUM_SCANCODES];
    (void)count;
    int off = ball.shape.circle.x - obstacles[PADDLE].rect.x - 55 + frames / 97 % 7 * 12 - 36;
    keys[SDL_SCANCODE_LEFT] = off < -8;
    keys[SDL_SCANCODE_RIGHT] = off > 8;
    return keys;
}

static void count_frame(Uint32 ms) {
    static int fewest = BRICKS;
    (void)ms;
    if (bricks_left > fewest || ++frames > 20000) SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    fewest = bricks_left;
}
