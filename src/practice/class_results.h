/* Marking all the result codes that a teacher has pasted. */
#ifndef CLASS_RESULTS_H
#define CLASS_RESULTS_H

#include "request.h"

bool mark_class(Request *request); /* class TEXT */

#endif
