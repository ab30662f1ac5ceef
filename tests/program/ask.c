/* Puts each line of its input to src/practice/, and prints the answer on a line.
 * "stage TEXT" sets the scene that is asked about, and prints nothing.
 * "js" or "python" prints that scene's frame, and the values that the Code tab puts beside it. */
#include "explain/frame_json.h"
#include "explain/values.h"
#include "modes/all.h"
#include "practice/requests.h"
#include "scene/scene_text.h"

#include <stdio.h>
#include <string.h>

static void print_listed(Scene scene, Listing listing) {
    Frame frame;
    Text json = {0}, values = {0};
    scene.listing = listing;
    frame_build(&frame, &scene, (Viewer){0});
    frame_json(&frame, &(Notices){0}, &json);
    values_json(&frame, &values);
    printf("{\"frame\":{%s},%s}\n", json.data, values.data);
    text_free(&json);
    text_free(&values);
    frame_free(&frame);
}

int main(void) {
    Text line = {0}, answer = {0};
    Shelf shelf = {MODES};
    Scene stage = scene_default(&shelf, MODES[0]);
    for (int byte; (byte = getchar()) != EOF;) {
        if (byte != '\n') {
            text_bytes(&line, &(char){(char)byte}, 1);
            continue;
        }
        if (strncmp(text_string(&line), "stage ", 6) == 0) {
            Notices notices = {0};
            Problem problem = {0};
            if (!scene_read(&stage, &shelf, line.data + 6, &notices, &problem)) puts("refused");
            if (notices.count > 0) puts("noticed");
        } else if (same(line.data, "js") || same(line.data, "python")) {
            print_listed(stage, same(line.data, "js") ? LISTING_JS : LISTING_PYTHON);
        } else {
            practice_request(text_string(&line), &stage, &answer);
            puts(answer.data);
        }
        text_clear(&line);
    }
    text_free(&line);
    text_free(&answer);
    shelf_clear(&shelf);
    return 0;
}
