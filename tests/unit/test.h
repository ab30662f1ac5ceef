/* The unit tests' small harness. The same suite runs natively and as WebAssembly. */
#ifndef TEST_H
#define TEST_H

#include "explain/frame_json.h"
#include "modes/all.h"
#include "scene/scene_text.h"
#include "session/session.h"

typedef struct {
    const char *name;
    void (*run)(void);
} Test;

#define TEST(function) \
    { #function, function }

/* On failure, prints the message, which should hold the scene text that reproduces it. */
#define EXPECT(holds, ...) \
    ((holds) ? expectation_met() : expectation_failed(__FILE__, __LINE__, #holds, __VA_ARGS__))
void expectation_met(void);
void expectation_failed(const char *file, int line, const char *claim, const char *format, ...)
    PRINTF(4);

/* For the scenes that tests make. It is swept after each test. */
extern Shelf test_shelf;

/* Every test starts from the same seed. */
int32_t random_between(int32_t low, int32_t high);
/* Often at a limit or near 0, where mistakes live. */
int32_t random_coordinate(void);
collide_mask *random_mask(int32_t w, int32_t h, int32_t percent_solid);
/* A trace with room for anything here. It lasts until the next call. */
collide_trace *fresh_trace(void);
Scene *scene_of(const char *text);       /* likewise; the text must be accepted */
const char *text_of(const Scene *scene); /* likewise */
/* Each # in the pattern becomes a number within the reach, @ one that is not negative, * 0 or 1. */
Scene *random_scene(const char *pattern, int32_t reach);
const char *sprites_text(collide_sprite a, collide_sprite b); /* as a scene */
bool same_fraction(collide_fraction value, int64_t num, int64_t den);

#endif
