#include "decision.h"

#include "base/json.h"

#include <math.h>
#include <string.h>

static const double TOLERANCE = 0.01;

static Spot draw_way(Canvas *canvas, Area mover, Spot by, Pen pen) {
    Spot from = area_centre(mover), to = {from.x + by.x, from.y + by.y};
    draw_arrow(canvas, from, to, pen);
    return to;
}

static Spot draw_move(Canvas *canvas, Area mover, Ruling ruling, Pen pen) {
    Spot by = ruled_pair(ruling);
    draw_area(canvas,
              (Area){mover.left + by.x, mover.top + by.y, mover.right + by.x, mover.bottom + by.y},
              pen);
    return draw_way(canvas, mover, by, pen);
}

static Spot draw_place(Canvas *canvas, Area mover, Ruling ruling, Pen pen) {
    Spot at = ruled_pair(ruling);
    return draw_move(canvas, mover, ruling_of((Spot){at.x - mover.left, at.y - mover.top}), pen);
}

/* One frame's move would be too short to see, and a long one would leave the stage. */
static Spot draw_speed(Canvas *canvas, Area mover, Ruling ruling, Pen pen) {
    Spot speed = ruled_pair(ruling);
    double stretch = px(canvas, 84) / fmax(1e-9, hypot(speed.x, speed.y));
    return draw_way(canvas, mover, (Spot){speed.x * stretch, speed.y * stretch}, pen);
}

const Decision HIT_DECISION = {
    "hit", .choices = (const Alternative[]){{"false", T("Miss")}, {"true", T("Hit")}, {0}}};
const Decision SIGHT_DECISION = {
    "sight",
    .choices = (const Alternative[]){{"false", T("Out of sight")}, {"true", T("In sight")}, {0}}};
const Decision SIDE_DECISION = {"side",
                                .choices = (const Alternative[]){
                                    {"\"top\""}, {"\"left\""}, {"\"right\""}, {"\"bottom\""}, {0}}};
const Decision PUSH_DECISION = {"push", .parts = {"dx", "dy"}, .draw = draw_move};
const Decision SPEED_DECISION = {"speed", .parts = {"dx", "dy"}, .draw = draw_speed,
                                 .at_wall = true};
const Decision SLIDE_DECISION = {"slide", .parts = {"dx", "dy"}, .draw = draw_speed,
                                 .at_wall = true};
const Decision BALLS_DECISION = {"balls", .parts = {"a_dx", "a_dy", "b_dx", "b_dy"},
                                 .draw = draw_speed};
const Decision PLACE_DECISION = {"place", .parts = {"x", "y"}, .draw = draw_place};

const Decision *decision_named(const char *name) {
    static const Decision *const ALL[] = {&HIT_DECISION,   &SIDE_DECISION,  &PUSH_DECISION,
                                          &SPEED_DECISION, &PLACE_DECISION, &SLIDE_DECISION,
                                          &BALLS_DECISION, &SIGHT_DECISION};
    for (int i = 0; i < COUNT(ALL); i++) {
        if (same(ALL[i]->name, name)) return ALL[i];
    }
    return NULL;
}

static const char *title_of(Pool *pool, const Alternative *choice) {
    if (choice->title) return tr(choice->title);
    return pool_format(pool, "%.*s", (int)strlen(choice->value) - 2, choice->value + 1);
}

void decision_json(const Decision *decision, const char *key, Text *out) {
    Pool pool = {0};
    json_open(out, key, '{');
    json_decimal(out, "tolerance", TOLERANCE, 2);
    json_open(out, "choices", '[');
    for (const Alternative *choice = decision->choices; choice && choice->value; choice++) {
        json_open(out, NULL, '{');
        json_raw(out, "value", choice->value);
        json_string(out, "title", title_of(&pool, choice));
        json_close(out, '}');
    }
    json_close(out, ']');
    json_open(out, "parts", '[');
    for (int i = 0; decision->parts[i]; i++)
        json_string(out, NULL, decision->parts[i]);
    json_close(out, ']');
    json_close(out, '}');
    pool_free(&pool);
}

Ruling ruling_of(Spot pair) {
    return (Ruling){.numbers = {pair.x, pair.y}};
}

Spot ruled_pair(Ruling ruling) {
    return (Spot){ruling.numbers[0], ruling.numbers[1]};
}

int ruling_length(const Decision *decision) {
    int count = 1;
    while (decision->parts[count])
        count++;
    return count;
}

Ruling ruling_from(const Decision *decision, const double *list) {
    Ruling ruling = {0};
    while (decision->choices && ruling.choice < list[0] &&
           decision->choices[ruling.choice + 1].value)
        ruling.choice++;
    for (int i = 0; decision->parts[i]; i++)
        ruling.numbers[i] = fmax(-COLLIDE_LIMIT, fmin(COLLIDE_LIMIT, list[i]));
    return ruling;
}

void ruling_json(const Decision *decision, Ruling ruling, const char *key, Text *out) {
    json_open(out, key, '[');
    if (decision->choices) json_integer(out, NULL, ruling.choice);
    for (int i = 0; decision->parts[i]; i++)
        json_thousandths(out, NULL, llround(ruling.numbers[i] * 1000));
    json_close(out, ']');
}

const char *ruling_words(Pool *pool, const Decision *decision, Ruling ruling) {
    if (decision->choices) return title_of(pool, &decision->choices[ruling.choice]);
    Text list = {0};
    for (int i = 0; decision->parts[i]; i++)
        text_list(&list, pool_say(pool, "{n}", thousandths(llround(ruling.numbers[i] * 1000))));
    return pool_format(pool, "(%s)", pool_adopt(pool, &list));
}

bool is_right(Rightness rightness, Ruling ruling) {
    for (const Ruling *right = rightness.all; right < rightness.all + rightness.count; right++) {
        bool agrees = right->choice == ruling.choice;
        for (int i = 0; i < MOST_RULED_NUMBERS; i++)
            agrees = agrees && fabs(right->numbers[i] - ruling.numbers[i]) <= TOLERANCE;
        if (agrees) return true;
    }
    return false;
}
