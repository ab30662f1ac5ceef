/* Puts each line of its input to src/practice/, and prints the answer on a line.
 * "stage TEXT" sets the scene that is asked about, and prints nothing. */
#include "modes/all.h"
#include "practice/requests.h"
#include "scene/scene_text.h"

#include <stdio.h>
#include <string.h>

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
            Problem problem;
            if (!scene_read(&stage, &shelf, line.data + 6, &notices, &problem)) puts("refused");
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
