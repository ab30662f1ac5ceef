/* Playing a game: its ticks, and going back. */
#ifndef GAME_H
#define GAME_H

#include "state.h"

bool game_is_live(const Session *session);
/* One tick. False when play should stop. */
bool game_tick(Session *session, Input input);
bool game_waits(const Session *session); /* the latest tick was not made, for want of rulings */
bool game_go_back(Session *session); /* by half a second to a second; false if there is no past */
void game_forget(Session *session);

#endif
