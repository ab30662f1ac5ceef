#include "drawings.h"

#include <stdlib.h>

Colour letter_colour(char letter) {
    switch (letter) {
    case 'k': return 0xFF2B3040; /* outline */
    case 'x': return 0xFF000000; /* pure black */
    case 'w': return 0xFFF4F6FA; /* white */
    case 's': return 0xFFB9C2D0; /* silver */
    case 'g': return 0xFF7C8698; /* grey */
    case 'h': return 0xFF5C6475; /* shade */
    case 'r': return 0xFFD8443C; /* red */
    case 'o': return 0xFFE8873A; /* orange */
    case 'y': return 0xFFF5CE4A; /* yellow */
    case 'l': return 0xFF6CC260; /* leaf */
    case 'e': return 0xFF2F7D45; /* evergreen */
    case 'c': return 0xFF9FE3F5; /* cyan */
    case 't': return 0xFF2E9BC6; /* teal */
    case 'd': return 0xFF3C55A5; /* denim */
    case 'f': return 0xFFEBB88C; /* face */
    case 'b': return 0xFFB9793F; /* board */
    case 'n': return 0xFF77492A; /* nut brown */
    default: return 0;
    }
}

/* clang-format off */
static const char SHIP[] =
    "............k............"
    "...........kwk..........."
    "...........kwk..........."
    "..........kwwwk.........."
    "..........kwswk.........."
    ".........kwskswk........."
    ".........kwkckwk........."
    ".........kwkckwk........."
    ".........kwktkwk........."
    ".r.......kwktkwk.......r."
    ".r......kwwskswwk......r."
    "krk.....kwwssswwk.....krk"
    "kwk....kwkwssswkwk....kwk"
    "kwk...kwwkwsrswkwwk...kwk"
    "kwk..kwwskwsrswkswwk..kwk"
    "kwk.kwwsskwsrswksswwk.kwk"
    "kwkkwwssskwssswkssswwkkwk"
    "kwkwwsrrskwssswksrrswwkwk"
    "kwkwssrrskwssswksrrsswkwk"
    "kwkssskkkkgggggkkkkssskwk"
    "kwkkkk..kgkkkkkgk..kkkkwk"
    "krk.....kyk...kyk.....krk"
    ".k......oyo...oyo......k."
    ".........o.....o.........";

static const char FIGURE[] =
    ".....kkkkk......"
    "....krrrrrk....."
    "...krrrrrrrkk..."
    "...krrrrrrrrrk.."
    "...knnfffkfkk..."
    "...knffffkfk...."
    "...knfffffffk..."
    "....kffffffk...."
    ".....kkffkk....."
    "....kttttttk...."
    "...kttttttttk..."
    "...ktkttttktk..."
    "...ktkttttktk..."
    "...ktkttttktk..."
    "...kfknyynkfk..."
    "....kkddddkk...."
    ".....kddddk....."
    ".....kddddk....."
    ".....kddddk....."
    ".....kddddk....."
    ".....kddddk....."
    ".....knnnnkk...."
    ".....knnnnnnk..."
    ".....kkkkkkkk...";

static const char STRIDE[] =
    ".....kkkkk......"
    "....krrrrrk....."
    "...krrrrrrrkk..."
    "...krrrrrrrrrk.."
    "...knnfffkfkk..."
    "...knffffkfk...."
    "...knfffffffk..."
    "....kffffffk...."
    ".....kkffkk....."
    "....kttttttk...."
    "...kttttttttk..."
    "..kttkttttkttkk."
    ".kttkkttttkkttfk"
    ".kfk.kttttk.kkk."
    "..k..knyynk....."
    ".....kddddk....."
    "....kddddddk...."
    "....kddkkddk...."
    "...kddk..kddk..."
    "...kddk..kddk..."
    "..kddk....kddk.."
    "..knnk....knnkk."
    "..knnnk...knnnnk"
    "..kkkkk...kkkkkk";

static const char SWORD[] =
    ".......kk..........................."
    "......kyyk.........................."
    ".kk...kyykkkkkkkkkkkkkkkkkkkkkkkk..."
    "kyykkkkyykwwwwwwwwwwwwwwwwwwwwwwwkk."
    "kyrnbnbyrkssssssssssssssssssssswwwwk"
    "kyykkkkyykgggggggggggggggggggggggkk."
    ".kk...kyykkkkkkkkkkkkkkkkkkkkkkkk..."
    "......kyyk.........................."
    ".......kk...........................";

static const char ROBOT[] =
    ".......yy......."
    ".......kk......."
    "..kkkkkkkkkkkk.."
    "..kssssssssssk.."
    "..kskkkkkkkksk.."
    "..kskcckkccksk.."
    "..kskkkkkkkksk.."
    "..kssssssssssk.."
    "kkkkkkkkkkkkkkkk"
    "kgkttttttttttkgk"
    "kgktttyyrrtttkgk"
    "kskttttttttttksk"
    "kkkkkkkkkkkkkkkk"
    "...kggk..kggk..."
    "..kgggk..kgggk.."
    "..kkkkk..kkkkk..";

static const char PLANT[] =
    "........e........"
    ".......ele......."
    "..ee...ele...ee.."
    ".elle..ele..elle."
    "elllle.ele.elllle"
    "ee.ellelelelle.ee"
    "....ellelelle...."
    ".ee..elelele..ee."
    "elleeeeleleeeelle"
    "e.elllelllellle.e"
    "...eeellelleee..."
    "......eelee......"
    "........e........"
    "....kkkkkkkkk...."
    "....koooooook...."
    "....kkkkkkkkk...."
    ".....kbooobk....."
    ".....kbooobk....."
    ".....kbooobk....."
    "......kkkkk......";

/* clang-format on */

/* Whether a pixel's centre is in the oval that fills a rect. */
static bool in_oval(int32_t x, int32_t y, collide_rect oval) {
    int64_t w = oval.w, h = oval.h;
    int64_t across = 2 * (x - oval.x) + 1 - oval.w, down = 2 * (y - oval.y) + 1 - oval.h;
    return across * across * h * h + down * down * w * w <= w * w * h * h;
}

/* `shades` holds the letters of the rim, the body and the shine. */
static char shaded_oval(int32_t x, int32_t y, int32_t w, int32_t h, const char *shades) {
    if (!in_oval(x, y, (collide_rect){0, 0, w, h})) return '.';
    if (!in_oval(x, y, (collide_rect){1, 1, w - 2, h - 2})) return shades[0];
    return shades[in_oval(x, y, (collide_rect){w / 5 + 1, h / 5, w / 4, h / 4}) ? 2 : 1];
}

static char oval(int32_t x, int32_t y) {
    return shaded_oval(x, y, 28, 12, "elw");
}

static char tall_oval(int32_t x, int32_t y) {
    return shaded_oval(x, y, 12, 28, "dtc");
}

static char ball(int32_t x, int32_t y) {
    int32_t squared = (x - 11) * (x - 11) + (y - 11) * (y - 11);
    if (squared >= 11 * 11) return squared < 12 * 12 ? 'k' : '.';
    return in_oval(x, y, (collide_rect){5, 5, 6, 5}) ? 'w' : 'r';
}

static char bomb(int32_t x, int32_t y) {
    int32_t squared = (x - 12) * (x - 12) + (y - 18) * (y - 18);
    if (squared < 12 * 12) return in_oval(x, y, (collide_rect){5, 10, 5, 4}) ? 's' : 'x';
    if (squared < 13 * 13 || (y >= 4 && y < 7 && abs(x - 12) <= 2)) return 'g';
    if (abs(x - 15) + abs(y - 1) <= 1) return 'o';
    return y < 4 && y > 1 && x == 15 - y ? 'b' : '.';
}

static char coin(int32_t x, int32_t y) {
    return shaded_oval(x, y, 10, 10, "byw");
}

static char ring(int32_t x, int32_t y) {
    if (in_oval(x, y, (collide_rect){5, 5, 22, 22})) return '.';
    if (in_oval(x, y, (collide_rect){4, 4, 24, 24})) return 'b';
    return shaded_oval(x, y, 32, 32, "byy");
}

static char moon(int32_t x, int32_t y) {
    if (in_oval(x, y, (collide_rect){9, 3, 22, 20})) return '.';
    if (!in_oval(x, y, (collide_rect){0, 0, 26, 26})) return '.';
    if (in_oval(x, y, (collide_rect){8, 2, 24, 22})) return 'b';
    return shaded_oval(x, y, 26, 26, "byy");
}

static bool in_asteroid(int32_t x, int32_t y) {
    bool lump = in_oval(x, y, (collide_rect){0, 6, 24, 20}) ||
                in_oval(x, y, (collide_rect){6, 0, 20, 20}) ||
                in_oval(x, y, (collide_rect){11, 9, 21, 21});
    return lump && !in_oval(x, y, (collide_rect){23, 7, 10, 8});
}

static char asteroid(int32_t x, int32_t y) {
    if (!in_asteroid(x, y)) return '.';
    if (!in_asteroid(x - 1, y) || !in_asteroid(x + 1, y)) return 'k';
    if (!in_asteroid(x, y - 1) || !in_asteroid(x, y + 1)) return 'k';
    static const collide_rect CRATERS[] = {{5, 13, 7, 6}, {14, 6, 5, 4}, {17, 18, 8, 7}};
    for (int i = 0; i < COUNT(CRATERS); i++) {
        if (in_oval(x, y, CRATERS[i])) return 'h';
        if (in_oval(x - 1, y - 1, CRATERS[i])) return 's';
    }
    if (!in_asteroid(x - 2, y - 2)) return 's';
    return in_asteroid(x + 2, y + 3) ? 'g' : 'h';
}

static char crate(int32_t x, int32_t y) {
    int32_t ring_from_centre =
        (abs(2 * x - 19) > abs(2 * y - 19) ? abs(2 * x - 19) : abs(2 * y - 19)) / 2;
    if (ring_from_centre == 9) return 'k';
    if (ring_from_centre >= 7) return 'f';
    if (ring_from_centre == 6 || abs(x + y - 19) == 2) return 'n';
    if (abs(x + y - 19) < 2) return 'f';
    return x % 4 == 3 ? 'n' : 'b';
}

static char bricks(int32_t x, int32_t y) {
    return y % 4 == 3 || (x + y / 4 * 4) % 8 == 7 ? 'n' : 'o';
}

static char stones(int32_t x, int32_t y) {
    return y % 4 == 3 || (x + y / 4 * 4) % 8 == 7 ? 'h' : 's';
}

static char nook(int32_t x, int32_t y) {
    return x >= 32 || y < 4 || y >= 36 ? stones(x, y) : '.';
}

static char table(int32_t x, int32_t y) {
    if (y < 4) return y == 3 ? 'n' : 'b';
    return (x >= 2 && x < 5) || (x >= 27 && x < 30) ? 'n' : '.';
}

static char ramp(int32_t x, int32_t y) {
    return x + y < 23 ? '.' : stones(x, y);
}

const Drawing DRAWINGS[] = {
    {"ship", T("Ship"), 25, 24, .rows = SHIP},
    {"asteroid", T("Asteroid"), 32, 30, .letter = asteroid},
    {"figure", T("Figure"), 16, 24, .rows = FIGURE},
    {"sword", T("Sword"), 36, 9, .rows = SWORD},
    {"ring", T("Ring"), 32, 32, .letter = ring},
    {"moon", T("Moon"), 22, 26, .letter = moon},
    {"oval", T("Oval"), 28, 12, .letter = oval},
    {"tall", T("Tall oval"), 12, 28, .letter = tall_oval},
    {"ball", T("Ball"), 23, 23, .letter = ball},
    {"coin", T("Coin"), 10, 10, .letter = coin},
    {"crate", T("Crate"), 20, 20, .letter = crate},
    {"wall", T("Wall"), 8, 40, .letter = bricks},
    {"robot", T("Robot"), 16, 16, .rows = ROBOT},
    {"plant", T("Plant"), 17, 20, .rows = PLANT},
    {"table", T("Table"), 32, 18, .letter = table},
    {"nook", T("Nook"), 36, 40, .letter = nook},
    {"ramp", T("Ramp"), 24, 24, .letter = ramp},
    {"bomb", T("Bomb"), 25, 31, .letter = bomb},
    {"stride", T("Figure"), 16, 24, .rows = STRIDE, .unlisted = true},
    {"brick", T("Bricks"), 16, 16, .letter = bricks, .unlisted = true},
    {"beam", T("Beam"), 240, 4, .letter = stones, .unlisted = true},
    {"post", T("Post"), 4, 172, .letter = stones, .unlisted = true},
};
const int DRAWING_COUNT = COUNT(DRAWINGS);

const Drawing *drawing_named(const char *name) {
    for (int i = 0; i < DRAWING_COUNT; i++) {
        if (same_word(DRAWINGS[i].name, name)) return &DRAWINGS[i];
    }
    return NULL;
}
