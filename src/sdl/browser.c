/* What the page can call. web/src/bridge/ is the other side. */
#include "base/reading.h"
#include "draw/game_marks.h"
#include "modes/all.h"
#include "practice/requests.h"
#include "render.h"
#include "session/session.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static Session session;
static SDL_Window *window;
static SDL_Renderer *renderer;
static bool in_software;
/* A student's game has the stage while this has marks. */
static Canvas game;

enum { SLOW_MS = 25 };

/* Starts drawing on #canvas, or on a new #canvas after a lost WebGL context.
 * Returns the name of SDL's renderer, or NULL if there is none. */
EMSCRIPTEN_KEEPALIVE const char *playground_start(bool webgl) {
    if (window) {
        render_forget_textures();
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
    } else {
        session_open(&session, MODES);
        session.viewer.stopwatch = emscripten_get_now;
    }
    in_software = !webgl;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, webgl ? "opengles2" : "software");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return NULL;
    window = SDL_CreateWindow("Collision Playground", 0, 0, 64, 64, 0);
    renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    /* SDL would take the whole page's keys, wheel and touches. The page sends commands instead. */
    emscripten_html5_remove_all_event_listeners();
    SDL_RendererInfo info;
    return renderer && SDL_GetRendererInfo(renderer, &info) == 0 ? info.name : NULL;
}

/* Returns the new frame as JSON, or NULL if nothing changed. It lasts until the next command. */
EMSCRIPTEN_KEEPALIVE const char *playground_command(const char *command) {
    double start = emscripten_get_now();
    if (!session_command(&session, command)) return NULL;
    /* A drag that was once slow stays so, or the picture would flicker. */
    bool lagging = session.view.draft || emscripten_get_now() - start > SLOW_MS;
    session.view.slow = in_software || (session.pointer.dragging && lagging);
    return session.json.data;
}

/* Returns JSON, which lasts until the next request. */
EMSCRIPTEN_KEEPALIVE const char *playground_practice(const char *request) {
    static Text answer;
    practice_request(request, &session.scene, &answer);
    return answer.data;
}

/* Returns what a pasted link means, after its #. It lasts until the next call. */
EMSCRIPTEN_KEEPALIVE const char *playground_unwrap(const char *pasted) {
    static char *unwrapped;
    free(unwrapped);
    return unwrapped = unwrap_link(pasted);
}

/* Keeps a copy of a decoded picture, and returns the id by which commands and scenes name it. */
EMSCRIPTEN_KEEPALIVE const char *playground_picture(const uint8_t *rgba, int32_t w, int32_t h,
                                                    const char *title) {
    return picture_keep(&session.shelf, rgba, w, h, title)->id;
}

/* A sprite's pixels, by its name as the `sprite` command takes it: its width and its height as two
 * int32_t, and then RGBA. NULL if there is none. They last until the next call. */
EMSCRIPTEN_KEEPALIVE const SpritePixels *playground_pixels(const char *name) {
    static SpritePixels *pixels;
    free(pixels);
    return pixels = sprite_pixels(&session.shelf, name);
}

/* Puts a game's marks on the stage, as draw/game_marks.h describes them. With no numbers, it takes
 * them away. False if they are too much to draw. */
EMSCRIPTEN_KEEPALIVE bool playground_game(const double *numbers, int count, const char *pictures,
                                          double scale, double left, double top, bool moving) {
    canvas_clear(&game);
    if (count == 0) return true;
    memcpy(game.palette, session.canvas.palette, sizeof game.palette);
    game.ratio = in_software && moving ? fmin(1, session.view.ratio) : session.view.ratio;
    return draw_game(&game, &session.shelf,
                     (GameMarks){numbers, count, pictures, scale, {left, top}});
}

/* Draws the latest frame. */
EMSCRIPTEN_KEEPALIVE void playground_draw(void) {
    const Canvas *canvas = game.mark_count > 0 ? &game : &session.canvas;
    int w = (int)lround(session.view.width * canvas->ratio), old_w;
    int h = (int)lround(session.view.height * canvas->ratio), old_h;
    SDL_GetWindowSize(window, &old_w, &old_h);
    if (w != old_w || h != old_h) SDL_SetWindowSize(window, w, h);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    render_canvas(renderer, canvas);
}
