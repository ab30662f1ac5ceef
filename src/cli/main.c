/* collide [--json] [SCENE]: a scene's verdict and working, for people or as JSON. */
#include "base/json.h"
#include "explain/frame_json.h"
#include "explain/working.h"
#include "modes/all.h"
#include "scene/scene_text.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

static void print_usage(FILE *to) {
    fputs("usage: collide [--json] [SCENE] | --version\n\n"
          "Prints whether a scene's shapes collide, and the steps that decided it.\n"
          "With no SCENE, answers each line of standard input that is not blank.\n\n"
          "  collide 'rect?a=0,0,10,10&b=5,5,10,10'\n\nmodes:",
          to);
    for (int i = 0; MODES[i]; i++)
        fprintf(to, " %s", MODES[i]->name);
    fputs("\n", to);
}

/* On one line. */
static void print_numbers(const char *numbers) {
    for (; *numbers; numbers++) {
        if (*numbers == '\n') {
            fputs(" | ", stdout);
        } else {
            putchar(*numbers);
        }
    }
}

static void print_for_people(Frame *frame) {
    printf("%s. %s\n", frame_headline(frame), pool_plain(&frame->pool, frame->reason));
    Working working = working_of(frame);
    for (int i = 0; i < working.count && working.rows[i].state != ROW_NOT_RUN; i++) {
        const Row *row = &working.rows[i];
        if (row->number) printf("%3d. ", row->number);
        printf("%s%s\n     %s", row->number ? "" : "     ", row->say,
               row->code ? row->code : row->pass);
        if (row->numbers && *row->numbers) {
            fputs("    ", stdout);
            print_numbers(pool_plain(&frame->pool, row->numbers));
        }
        printf("%s%s\n", row->outcome ? "    " : "", row->outcome ? row->outcome : "");
    }
    for (int i = 0; i < frame->fact_count; i++) {
        const Fact *fact = &frame->facts[i];
        printf("%s: %s", fact->label, fact->value);
        if (fact->note) printf(" (%s)", fact->note);
        putchar('\n');
    }
}

static bool is_utf16(const char *text) {
    return starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
}

/* The JSON writer knows UTF-8: it writes an escaped U+FFFD for each byte that is none. */
static bool is_utf8(const char *text) {
    Text json = {0};
    json_string(&json, NULL, text);
    bool sound = !strstr(json.data, "\\ufffd");
    text_free(&json);
    return sound;
}

static bool check_encoding(const char *text, Problem *problem) {
    blame_quietly(problem, "mode");
    if (is_utf16(text)) return refuse(problem, "This text is UTF-16. Save it as UTF-8.");
    /* A line past the limit may have been cut inside a character, and is refused for its length. */
    return strlen(text) > LONGEST_SCENE_TEXT || is_utf8(text) ||
           refuse(problem,
                  "This text is not UTF-8. It may be Windows-1252 or UTF-16. Save it as UTF-8.");
}

static bool answer(Shelf *shelf, const char *text, bool as_json) {
    Scene scene;
    Notices notices = {0};
    Problem problem = {0};
    Frame frame = {0};
    bool fine =
        check_encoding(text, &problem) && scene_read(&scene, shelf, text, &notices, &problem);
    if (fine) frame_build(&frame, &scene, (Viewer){0});
    if (as_json) {
        Text json = {0};
        if (fine) frame_json(&frame, &notices, &json);
        if (!fine) problem_json(&problem, &json);
        printf("{%s}\n", json.data);
        text_free(&json);
    } else if (fine) {
        print_for_people(&frame);
        for (int i = 0; i < notices.count; i++)
            fprintf(stderr, "collide: %s\n", notices.sentences[i].data);
    } else {
        fprintf(stderr, "collide: %s\n", problem.message.data);
    }
    fflush(stdout); /* another program may be waiting for this line before it sends the next */
    frame_free(&frame);
    problem_free(&problem);
    notices_free(&notices);
    shelf_sweep(shelf);
    return fine;
}

/* Keeps one byte past the limit, which is enough to have a longer line refused. */
static bool read_line(Text *line) {
    text_clear(line);
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        char kept = (char)(byte ? byte : 0xFF); /* a zero would hide the rest */
        if (line->length <= LONGEST_SCENE_TEXT) text_bytes(line, &kept, 1);
    }
    return byte != EOF || line->length > 0;
}

static bool is_blank(const char *line) {
    if (starts_with(line, "\uFEFF")) line += strlen("\uFEFF");
    return line[strspn(line, " \t\r")] == '\0';
}

static bool answer_lines(Shelf *shelf, bool as_json) {
    bool fine = true;
    Text line = {0};
    while (read_line(&line)) {
        const char *text = text_string(&line);
        if (line.length <= LONGEST_SCENE_TEXT && is_blank(text)) continue;
        fine = answer(shelf, text, as_json) && fine;
        if (is_utf16(text)) break; /* the mark speaks for every line */
    }
    text_free(&line);
    return fine;
}

int main(int argc, char **argv) {
    bool as_json = false;
    const char *scene = NULL;
    for (int i = 1; i < argc; i++) {
        if (same(argv[i], "--help") || same(argv[i], "-h")) {
            print_usage(stdout);
            return 0;
        }
        if (same(argv[i], "--version")) {
            puts("collide " COLLIDE_VERSION);
            return 0;
        }
        if (same(argv[i], "--json")) {
            as_json = true;
        } else if (argv[i][0] == '-' || scene) {
            fprintf(stderr, "collide: %s “%.32s”\n",
                    argv[i][0] == '-' ? "unknown option" : "a second scene,", argv[i]);
            print_usage(stderr);
            return EXIT_USAGE;
        } else {
            scene = argv[i];
        }
    }
    Shelf shelf = {MODES};
    bool fine = scene ? answer(&shelf, scene, as_json) : answer_lines(&shelf, as_json);
    shelf_clear(&shelf);
    return fine ? 0 : EXIT_REFUSED;
}
