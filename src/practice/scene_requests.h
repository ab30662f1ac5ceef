/* Questions about a scene that is given as text. The stage is left as it is. */
#ifndef SCENE_REQUESTS_H
#define SCENE_REQUESTS_H

#include "request.h"

bool evaluate_scene(Request *request); /* frame TEXT */
/* edge TEXT: whether moving A by one pixel, along x or y, can change the verdict. */
bool find_edge(Request *request);
/* paper TEXT: its verdict, its numbers, and its picture as SVG. */
bool print_scene(Request *request);

#endif
