/* collide [--json] [SCENE]: a scene's verdict and working, for people or as JSON. */
#include "scene/json.h"
#include "scene/working.h"

#include <stdio.h>
#include <string.h>

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2 };

static void print_usage(FILE *to) {
    fputs("usage: collide [--json] [SCENE] | --version\n\n"
          "Prints whether a scene's shapes collide, and the steps that decided it.\n"
          "With no SCENE, answers each line of standard input.\n\n"
          "  collide 'rect?a=0,0,10,10&b=5,5,10,10'\n\nmodes:",
          to);
    for (int i = 0; LESSONS[i]; i++)
        fprintf(to, " %s", LESSONS[i]->name);
    fputs("\n", to);
}

/* Leaves out the ink marks of [a:words], and joins the lines. */
static void print_numbers(const char *numbers) {
    for (; *numbers; numbers++) {
        if (*numbers == '[') {
            numbers = strchr(numbers, ':');
        } else if (*numbers == '\n') {
            fputs(" | ", stdout);
        } else if (*numbers != ']') {
            putchar(*numbers);
        }
    }
}

static void print_for_people(Frame *frame) {
    printf("%s. %s\n", frame_headline(frame), frame->reason);
    Working working;
    working_build(frame, &working);
    for (int i = 0; i < working.count && working.rows[i].state != ROW_NOT_RUN; i++) {
        const Row *row = &working.rows[i];
        printf("%3d. %s\n     %s", i + 1, row->say, row->code ? row->code : row->title);
        if (row->numbers && *row->numbers) {
            fputs("    ", stdout);
            print_numbers(row->numbers);
        }
        printf("%s%s\n", row->outcome ? "    " : "", row->outcome ? row->outcome : "");
    }
    for (const Fact *fact = frame->facts; fact < frame->facts + frame->fact_count; fact++) {
        printf("%s: %s", fact->label, fact->value);
        if (fact->note) printf(" (%s)", fact->note);
        putchar('\n');
    }
}

static bool answer(const char *text, bool as_json) {
    Scene scene;
    Notices notices = {0};
    Problem problem;
    Frame frame = {0};
    bool fine = scene_read(&scene, text, &notices, &problem);
    if (fine) frame_build(&frame, &scene, 0);
    if (as_json) {
        Text json = {0};
        if (fine) frame_json(&frame, &notices, &json);
        if (!fine) problem_json(&problem, &json);
        printf("{%s}\n", json.data);
        text_free(&json);
    } else if (fine) {
        print_for_people(&frame);
        for (int i = 0; i < notices.count; i++)
            fprintf(stderr, "collide: %s\n", notices.sentences[i]);
    } else {
        fprintf(stderr, "collide: %s\n", problem.message);
    }
    fflush(stdout); /* another program may be waiting for this line before it sends the next */
    frame_free(&frame);
    cutouts_sweep();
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

int main(int argc, char **argv) {
    bool as_json = false, fine = true;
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
            fprintf(stderr, "collide: %s %s\n",
                    argv[i][0] == '-' ? "unknown option" : "a second scene,", quoted(argv[i]).text);
            print_usage(stderr);
            return EXIT_USAGE;
        } else {
            scene = argv[i];
        }
    }
    if (scene) return answer(scene, as_json) ? 0 : EXIT_REFUSED;
    Text line = {0};
    while (read_line(&line))
        fine = answer(text_string(&line), as_json) && fine;
    text_free(&line);
    return fine ? 0 : EXIT_REFUSED;
}
