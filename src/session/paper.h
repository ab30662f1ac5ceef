/* A scene on squared paper, as SVG, from the same marks as the stage. */
#ifndef PAPER_H
#define PAPER_H

#include "scene/scene.h"

/* `world` is what the paper must cover. Without `shapes` it is empty, for a sketch. With them, the
 * scene's `answer` option decides whether its contact is drawn. */
void paper_svg(const Scene *scene, Area world, bool shapes, Text *out);

#endif
