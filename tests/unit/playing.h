/* A session for the tests that play a game or build a level, driven by its commands. */
#ifndef PLAYING_H
#define PLAYING_H

#include "test.h"

extern Session played;

void begin_playing(const char *commands); /* opens the session, which the test must close */
void run_commands(const char *commands);  /* separated by semicolons */
bool page_is_told(const char *words);     /* in the latest frame's JSON */
void play_for(int ticks);                 /* or until it stops by itself */
const char *played_text(void);            /* the scene's */

#endif
