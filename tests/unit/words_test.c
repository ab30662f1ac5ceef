/* Messages, in English and through a catalogue. */
#include "test.h"

#include <string.h>

#define SAYS(expected, ...) says(expected, WORDS(__VA_ARGS__))
#define ROWS TN("{name} has {count} row.", "{name} has {count} rows.")

static void says(const char *expected, const Word *words) {
    Text text = {0};
    text_words(&text, words);
    EXPECT(same(text_string(&text), expected), "%s", text_string(&text));
    text_free(&text);
}

static void each_kind_of_value_has_its_form(void) {
    SAYS("-7 129/2 -1,002,003 999", "{a} {b} {c} {d}", -7, ((collide_fraction){129, 2}),
         grouped(-1002003), grouped(999));
    SAYS("75 75.25 75.007 0.99997 -0.0004", "{a} {b} {c} {d} {e}", 75.0, 75.25, 75.00667, 0.99997,
         -0.0004);
    SAYS("“{x}” {y} “{x}”", "{a} {b} {a}", quoted("{x}"), "{y}");
    SAYS("“1234567890123456789012345678901…”", "{a}", quoted("1234567890123456789012345678901é"));
    SAYS("A has 1 row.", ROWS, "A", 1);
    SAYS("A has 0 rows.", ROWS, "A", 0);
    SAYS("A has 1,000 rows.", ROWS, "A", 1000);
    SAYS("1 {?}", "{a} {b}", 1);
    SAYS("1{?}", "{a}", 1, 2);
}

/* The rule is Polish: 1; then 2 to 4 except in the teens; then the rest. */
static void a_translation_may_move_places_and_have_other_plurals(void) {
    Text catalogue = {0}, longest = {0};
    for (int n = 0; n < 200; n++)
        text_integer(&catalogue, n == 1                                            ? 0
                                 : n % 10 >= 2 && n % 10 <= 4 && n % 100 / 10 != 1 ? 1
                                                                                   : 2);
    while (longest.length < 5000)
        text_put(&longest, "Żółw ");
    text_add(&catalogue, "\x1e%s\x1d{count}a {name}\x1f{count}b {name}\x1f{count}c {name}", ROWS);
    text_add(&catalogue, "\x1eShort\x1d%s", longest.data);
    EXPECT(!language_use("01\x1eShort\x1dKrótki") && language_use(catalogue.data), "the catalogue");
    SAYS("1a A", ROWS, "A", 1);
    SAYS("22b A", ROWS, "A", 22);
    SAYS("1,012c A", ROWS, "A", 1012);
    SAYS("1,001c A", ROWS, "A", 1001);
    SAYS("2 cells", TN("{count} cell", "{count} cells"), 2);
    Problem problem = {0};
    refuse(&problem, "Short");
    blame(&problem, "a");
    EXPECT(strstr(problem.message.data, longest.data), "it was cut to %zu", problem.message.length);
    language_use("");
    SAYS("Short", "Short");
    problem_free(&problem);
    text_free(&catalogue);
    text_free(&longest);
}

static void only_marks_of_ink_are_taken_out(void) {
    Pool pool = {0};
    const char *plain = pool_plain(&pool, "[a:A] meets rows[1] of [contact:B] [x");
    EXPECT(same(plain, "A meets rows[1] of B [x"), "%s", plain);
    pool_free(&pool);
}

const Test WORDS_TESTS[] = {
    TEST(each_kind_of_value_has_its_form),
    TEST(a_translation_may_move_places_and_have_other_plurals),
    TEST(only_marks_of_ink_are_taken_out),
    {0},
};
