/* What Bounce, Pool and Tiles share. */
#ifndef GAMES_H
#define GAMES_H

#include "drawing.h"

enum { MOST_FRAMES = 1000, LONGEST_TRAIL = 240 };
#define GAME_TICK_MS (1000.0 / 60)

/* The members of an Option. */
#define BOUNCINESS_OPTION                                                                    \
    "bounciness", T("Bounciness"), CONTROL_SHARE, .fine = true, .max = COLLIDE_PIXEL,        \
                                                  .fallback = COLLIDE_PIXEL, .folded = true, \
                                                  .stated = true, .incidental = true

/* The speed, in thousandths, that the keys or the pointer ask of a shape. */
collide_point steered_speed(const Shape *shape, Input input, double by_key, double by_pointer);

/* Where something was at the start of each frame, as far as there is room. */
typedef struct {
    Spot spots[LONGEST_TRAIL];
    int count;
} Trail;

void trail_add(Trail *trail, const Shape *shape);
void draw_trail(Canvas *canvas, const Trail *trail);

void draw_banner(Canvas *canvas, Spot at, const char *news); /* such as a win */

/* Keeps the steps' questions in place, with no answers, for a frame that is not worked out. */
void stand_by(Frame *frame, const char *headline, const char *reason);
const char *live_headline(const Frame *frame);
void report_after(const Shape *shape, Text *out);
const char *fine_pair(Frame *frame, int64_t x, int64_t y); /* (3, -4.5), from thousandths */
const char *thousandths_note(const Scene *scene);          /* NULL unless the listing is C */

#endif
