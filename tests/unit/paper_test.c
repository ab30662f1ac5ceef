#include "session/paper.h"
#include "test.h"

#include <string.h>

static void expect_on_paper(const char *text, bool shapes, bool holds, const char *wanted) {
    Text svg = {0};
    paper_svg(scene_of(text), (Area){0, 0, 29, 10}, shapes, &svg);
    EXPECT(holds == (strstr(svg.data, wanted) != NULL), "%s in %s", wanted, svg.data);
    text_free(&svg);
}

/* A square of this paper is 10 wide, and its (0, 0) is at (38, 26). */
static void paper_shows_the_marks_of_the_stage(void) {
    const char *circles = "circle?a=4,5,3&b=8,5,2&answer=0";
    expect_on_paper(circles, true, true,
                    "<circle cx=\"78\" cy=\"76\" r=\"30\" stroke=\"#0b62d0\" stroke-width=\"2\"/>");
    expect_on_paper(circles, true, true,
                    "r=\"20\" stroke=\"#b04600\" stroke-width=\"2\" stroke-dasharray");
    expect_on_paper(circles, true, false, "#7b1fa2");
    expect_on_paper("circle?a=4,5,3&b=8,5,2", true, true, "#7b1fa2");
    expect_on_paper(circles, false, false, "<circle");
    expect_on_paper(circles, false, true, ">10</text>");
    expect_on_paper("pixel?a=1,2,011&b=9,9,1&answer=0", true, true,
                    "<rect x=\"58\" y=\"46\" width=\"20\" height=\"10\" fill=\"#0b62d0\"");
    expect_on_paper("line?a=outline,0,0,4,0,0,4&b=9,9,9,1", true, true,
                    "points=\"38.0,26.0 78.0,26.0 38.0,66.0 \"");
}

const Test PAPER_TESTS[] = {
    TEST(paper_shows_the_marks_of_the_stage),
    {0},
};
