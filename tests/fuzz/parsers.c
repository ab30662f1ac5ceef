#include "parsers.h"

#include "base/reading.h"
#include "modes/all.h"
#include "practice/requests.h"
#include "scene/scene_text.h"
#include "scene/sprite/mask_text.h"

#include <string.h>

static bool same_shape(const Shape *a, const Shape *b) {
    if (!shape_present(a) || !shape_present(b)) return a->kind == b->kind;
    Area one = shape_bounds(a), other = shape_bounds(b);
    return a->kind == b->kind && a->cutout == b->cutout && one.left == other.left &&
           one.top == other.top && one.right == other.right && one.bottom == other.bottom;
}

Trouble session_trouble(const Session *session) {
    const Scene *scene = &session->scene;
    Scene again;
    Notices notices = {0};
    Text link = {0}, second = {0};
    scene_write(scene, &link);
    bool kept = scene_read(&again, scene->shelf, link.data, &notices, NULL) && notices.count == 0;
    scene_write(&again, &second);
    kept = kept && same(link.data, second.data) &&
           memcmp(scene->options, again.options, (size_t)again.option_count * sizeof(int32_t)) == 0;
    for (int slot = 0; kept && slot < scene->shape_count; slot++)
        kept = same_shape(&scene->shapes[slot], &again.shapes[slot]);
    text_free(&link);
    text_free(&second);
    notices_free(&notices);
    if (!kept) return "the scene does not come back from its link";
    return is_json(session->json.data) ? NULL : "the frame is not JSON";
}

/* Frees the problem. */
static Trouble refusal_trouble(Problem *problem) {
    bool explained = is_refused(problem);
    problem_free(problem);
    return explained ? NULL : "a refusal names no cause";
}

/* Commands, joined by semicolons. It closes the session. */
static Trouble play_commands(Session *session, char *text) {
    Trouble trouble = NULL;
    while (text && !trouble) {
        session_command(session, next_piece(&text, ';'));
        trouble = session_trouble(session);
    }
    session_close(session);
    language_use("");
    return trouble;
}

static Trouble feed_commands(char *text, size_t size) {
    (void)size;
    static Session session;
    session_open(&session, MODES);
    return play_commands(&session, text);
}

static Trouble feed_scene(char *text, size_t size) {
    (void)size;
    static Session session;
    Text command = {0};
    Problem problem = {0};
    Shelf shelf = {MODES};
    bool fine = scene_read(&(Scene){0}, &shelf, text, NULL, &problem);
    bool keyed = problem.key.length > 0;
    shelf_clear(&shelf);
    Trouble unexplained = refusal_trouble(&problem);
    if (!fine) return keyed ? unexplained : "a refusal names no key";
    text_add(&command, "open %s", text);
    session_open(&session, MODES);
    session_command(&session, command.data);
    Trouble trouble = session_trouble(&session);
    session_close(&session);
    text_free(&command);
    return trouble;
}

static Trouble feed_mask(char *text, size_t size) {
    (void)size;
    Problem problem = {0};
    Text written = {0}, rewritten = {0};
    collide_mask *mask = mask_read(text, &written, &problem);
    if (!mask) {
        text_free(&written);
        return refusal_trouble(&problem);
    }
    collide_mask *again = mask_read(written.data, &rewritten, NULL);
    text_free(&rewritten);
    int32_t w = collide_mask_width(mask), h = collide_mask_height(mask);
    bool kept = again && collide_mask_width(again) == w && collide_mask_height(again) == h;
    for (int32_t i = 0; kept && i < w * h; i++)
        kept = collide_mask_get(mask, i % w, i / w) == collide_mask_get(again, i % w, i / w);
    collide_mask_free(mask);
    collide_mask_free(again);
    text_free(&written);
    if (w > COLLIDE_MASK_LIMIT || h > COLLIDE_MASK_LIMIT) return "a mask passed its limit";
    return kept ? NULL : "the mask does not come back from its text";
}

static Trouble ask(const char *request, const char *stage) {
    Scene scene;
    Text out = {0};
    Shelf shelf = {MODES};
    scene_read(&scene, &shelf, stage, NULL, NULL);
    practice_request(request, &scene, &out);
    bool fine = is_json(out.data);
    text_free(&out);
    shelf_clear(&shelf);
    return fine ? NULL : "the answer is not JSON";
}

/* The stage's scene, a bar, and a request. */
static Trouble feed_request(char *text, size_t size) {
    (void)size;
    const char *stage = next_piece(&text, '|');
    return ask(text ? text : "", stage);
}

static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static size_t digit_for(char byte) {
    const char *known = byte ? strchr(DIGITS, byte) : NULL;
    return known ? (size_t)(known - DIGITS) : (uint8_t)byte % 32;
}

/* A class's pasted text. Chance never gets past a code's check, so the same bytes are also made
 * into the digits of a code whose length and check are right. */
static Trouble feed_codes(char *text, size_t size) {
    Text request = {0};
    size_t length = (size < 1000 ? size : 1000) + 6, check = 1;
    text_add(&request, "class %s\nCPR%d-", text, 1 + (int)(size % 2));
    for (size_t i = 0; i < length - 4; i++) {
        size_t digit = i == 0 ? length / 32 : i == 1 ? length % 32 : digit_for(text[i - 2]);
        text_bytes(&request, &DIGITS[digit], 1);
        check = (check * 37 + digit) % 1048573;
    }
    for (int shift = 15; shift >= 0; shift -= 5)
        text_bytes(&request, &DIGITS[check >> shift & 31], 1);
    Trouble trouble = ask(request.data, "rect");
    text_free(&request);
    return trouble;
}

/* What C gets of a picture file: a width, three settings of the rule, and RGBA bytes. */
static Trouble feed_picture(char *text, size_t size) {
    const uint8_t *bytes = (const uint8_t *)text;
    int32_t w = 1 + bytes[0] % 16, h = (int32_t)(size / 4 - (size >= 4)) / w;
    if (h < 1 || h > 480) return NULL;
    static Session session;
    Text commands = {0};
    session_open(&session, MODES);
    text_add(&commands,
             "mode pixel;adopt a %s;edit a;set edit.rule %d;set edit.tolerance %d;"
             "set edit.enclosed 1;set edit.turn %d;set edit.tool 4;brush 1 1 1",
             picture_keep(&session.shelf, bytes + 4, w, h, text)->id, bytes[1] % 3, bytes[2],
             bytes[3]);
    Trouble trouble = play_commands(&session, commands.data);
    text_free(&commands);
    return trouble;
}

const Parser PARSERS[] = {
    {"scene", feed_scene},
    {"commands", feed_commands},
    {"mask", feed_mask},
    {"request", feed_request},
    {"codes", feed_codes},
    {"picture", feed_picture},
    {0},
};
