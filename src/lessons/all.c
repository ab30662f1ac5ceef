#include "scene/lesson.h"

/* The Makefile finds any lesson that is not named below, and passes it in here. */
#ifndef UNPLACED_LESSONS
#define UNPLACED_LESSONS
#endif

/* The modes, in the order of the page's menu. */
#define EACH_LESSON \
    X(RECT) X(CIRCLE) X(PIXEL) X(LINE) X(COMPARE) X(BULLET) X(WALK) X(CROWD) UNPLACED_LESSONS

#define X(name) extern const Lesson name##_LESSON;
EACH_LESSON
#undef X

#define X(name) &name##_LESSON,
const Lesson *const LESSONS[] = {EACH_LESSON NULL};
