#include "playing.h"

#include "base/reading.h"

#include <stdlib.h>
#include <string.h>

Session played;

void run_commands(const char *commands) {
    char *copy = duplicate(commands);
    for (char *rest = copy; rest;)
        session_command(&played, next_piece(&rest, ';'));
    free(copy);
}

void begin_playing(const char *commands) {
    session_open(&played, MODES);
    run_commands(commands);
}

bool page_is_told(const char *words) {
    return strstr(played.json.data, words) != NULL;
}

void play_for(int ticks) {
    for (; ticks > 0 && played.playing; ticks--)
        run_commands("elapse 16.667");
}

const char *played_text(void) {
    return text_of(&played.scene);
}
