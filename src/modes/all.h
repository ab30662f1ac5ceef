/* The list of modes, which is handed down to whatever reads scene text. */
#ifndef ALL_H
#define ALL_H

#include "scene/schema.h"

extern const Schema *const MODES[]; /* in the order of the menu, and ending with NULL */

#endif
