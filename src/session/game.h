/* Playing a game: its ticks, going back, and what the page is told of it. Nothing else in the
 * session needs to know how a game differs from any other motion. */
#ifndef GAME_H
#define GAME_H

#include "state.h"

bool game_is_live(const Session *session);
bool game_is_refereed(const Session *session); /* a student's function is running it */
/* One tick. False when play should stop. */
bool game_tick(Session *session, Input input);
/* One tick of a paused game. Its preset stays chosen. */
void game_stride(Session *session, Input input);
/* The held keys have changed. False if the page has nothing new to show. */
bool game_steer(Session *session);
/* The pointer is here. False unless it is steering a game, whose next tick shows the result. */
bool game_aim(Session *session, Spot screen, bool pressed);
bool game_waits(const Session *session); /* the latest tick was not made, for want of rulings */
/* By half a second to a second, or to where play last stopped by itself. False with no past. */
bool game_go_back(Session *session);
void game_forget(Session *session);
void game_json(Session *session, Text *out);

#endif
