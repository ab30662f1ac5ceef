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
