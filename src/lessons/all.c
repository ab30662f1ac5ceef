#include "scene/lesson.h"

/* The modes, in the order of the page's menu. */
#define EACH_LESSON(X) X(RECT) X(CIRCLE) X(PIXEL) X(LINE) X(COMPARE) X(BULLET) X(WALK) X(CROWD)

#define DECLARE(name) extern const Lesson name##_LESSON;
#define LIST(name) &name##_LESSON,

EACH_LESSON(DECLARE)
const Lesson *const LESSONS[] = {EACH_LESSON(LIST) NULL};
