/* Reading a command's numbers. */
#include "commands.h"

#include <math.h>
#include <stdlib.h>

double next_number(char **arguments) {
    const char *word = next_piece(arguments, ' ');
    double number = word ? strtod(word, NULL) : 0;
    return isfinite(number) ? fmax(-1e8, fmin(1e8, number)) : 0;
}

Spot next_spot(char **arguments) {
    double x = next_number(arguments);
    return (Spot){x, next_number(arguments)};
}

Ruling next_ruling(const Decision *decision, char **arguments) {
    double said[MOST_RULED_NUMBERS] = {0};
    for (int part = 0; part < ruling_length(decision); part++)
        said[part] = next_number(arguments);
    return ruling_from(decision, said);
}
