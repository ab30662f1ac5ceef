/* Result codes, and marking a class's. */
#include "practice/requests.h"
#include "practice/result_code.h"
#include "test.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static Result random_result(void) {
    Result result = {{random_between(1, 31), random_between(1, MOST_QUESTIONS),
                      random_between(0, LARGEST_SEED)}};
    for (int i = random_between(0, LONGEST_NAME); i-- > 0;)
        result.name[i] = (char)random_between(' ', 255);
    for (Answer *answer = result.answers; answer < result.answers + result.assignment.count;
         answer++) {
        int32_t reach = random_between(0, 3) ? 70 : LARGEST_ANSWER;
        answer->count = random_between(0, MOST_PARTS);
        for (int i = 0; i < answer->count; i++)
            answer->parts[i] = random_between(-reach, reach);
    }
    return result;
}

static CodeFound first_code(const char *text, Result *result) {
    return result_find(&text, &(const char *){0}, result);
}

static bool reads_as(const char *text, const Result *wanted) {
    Result read;
    return first_code(text, &read) == CODE_READ && same(read.name, wanted->name) &&
           memcmp(&read.assignment, &wanted->assignment, sizeof read.assignment) == 0 &&
           memcmp(read.answers, wanted->answers, sizeof read.answers) == 0;
}

static void a_code_survives_mail_and_forums(void) {
    static const char *const BREAKS[] = {"", "\r\n", "\n> ", " ", "\u00AD", "\u200B"};
    Text code = {0}, pasted = {0};
    for (int round = 0; round < 300; round++) {
        Result result = random_result();
        text_clear(&code);
        result_write(&result, &code);
        text_clear(&pasted);
        text_put(&pasted, "Hi, CPR is my code: “");
        for (size_t i = 0; i < code.length; i++)
            text_add(&pasted, "%c%s", round % 4 ? code.data[i] : tolower(code.data[i]),
                     i % 30 == 29 ? BREAKS[round % COUNT(BREAKS)] : "");
        text_put(&pasted, round % 2 ? "” thanks" : "THANKS");
        EXPECT(reads_as(code.data, &result) && reads_as(pasted.data, &result), "%s", pasted.data);
    }
    text_free(&code);
    text_free(&pasted);
}

static void a_hand_in_keeps_every_digit(void) {
    Text code = {0};
    for (int round = 0; round < 300; round++) {
        Result result = {.work_count = round ? random_between(1, LONGEST_WORK) : LONGEST_WORK},
               read;
        memset(result.name, 'n', round ? (size_t)random_between(0, LONGEST_NAME) : LONGEST_NAME);
        for (int i = 0; i < result.work_count; i++)
            result.work[i] = (uint8_t)random_between(0, 31);
        text_clear(&code);
        result_write(&result, &code);
        EXPECT(first_code(code.data, &read) == CODE_READ && same(read.name, result.name) &&
                   read.work_count == result.work_count &&
                   memcmp(read.work, result.work, sizeof read.work) == 0,
               "%s", code.data);
    }
    text_free(&code);
}

static void any_changed_or_lost_character_is_noticed(void) {
    Result result = {{31, 3, 42}, "Ab", {{1, {1}}, {2, {-7, 300}}}}, read;
    Text code = {0}, damaged = {0};
    result_write(&result, &code);
    for (int at = (int)strlen("CPR1-"); at < (int)code.length; at++) {
        for (const char *other = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; *other; other++) {
            text_clear(&damaged);
            text_add(&damaged, "%.*s%.*s%s", at, code.data, *other != code.data[at], other,
                     code.data + at + 1);
            EXPECT(first_code(damaged.data, &read) == CODE_DAMAGED, "%s", damaged.data);
        }
    }
    EXPECT(first_code(code.data + strlen("CPR1-"), &read) == CODE_STRAY, "with no start");
    code.data[3] = '4';
    EXPECT(first_code(code.data, &read) == CODE_NEWER, "%s", code.data);
    EXPECT(first_code("Sent 20240101120000000000000, CPR 1 of 2, CPR2-certified", &read) ==
               CODE_NONE,
           "words");
    text_free(&code);
    text_free(&damaged);
}

static void a_soft_break_may_fall_anywhere(void) {
    static const char *const BREAKS[] = {"=\r\n", "=\n", "<wbr>", "<wbr/>", "<wbr />", "&shy;"};
    Result result = {{31, 3, 42}, "Ada Lovelace and Charles Babbage", {{1, {1}}}}, read;
    Text code = {0}, broken = {0};
    result_write(&result, &code);
    for (int i = 0; i < COUNT(BREAKS); i++) {
        for (int at = 1; at < (int)code.length; at++) {
            text_clear(&broken);
            text_add(&broken, "%.*s%s%s", at, code.data, BREAKS[i], code.data + at);
            EXPECT(reads_as(broken.data, &result), "%s", broken.data);
            broken.data[broken.length - 1] = '\0';
            const char *rest = broken.data, *start;
            CodeFound first = result_find(&rest, &start, &read);
            EXPECT(first == CODE_DAMAGED && result_find(&rest, &start, &read) == CODE_NONE,
                   "one fault in %s", broken.data);
        }
    }
    text_free(&code);
    text_free(&broken);
}

static void hexadecimal_ids_are_not_codes(void) {
    static const char *const IDS[] = {
        "5F3A9C0B7E21D4486AB0C9F1", "0X9E107D9D372BB6826BD81D3542A419D6",
        "3F2504E0-4F89-11D3-9A0C-0305E82C3301", "da39a3ee5e6b4b0d3255bfef95601890afd80709"};
    for (int i = 0; i < COUNT(IDS); i++)
        EXPECT(first_code(IDS[i], &(Result){0}) == CODE_NONE, "%s", IDS[i]);
}

static void later_topics_and_solved_tasks_need_version_2(void) {
    Text code = {0};
    Result read;
    for (int number = 4; number < MOST_TOPICS; number++) {
        Result result = {{1 | 1 << number, 1, 42}, "Ab", {{2, {-7, 300}}}};
        text_clear(&code);
        result_write(&result, &code);
        EXPECT(starts_with(code.data, number < 5 ? "CPR1-" : "CPR2-"), "%s", code.data);
        EXPECT(first_code(code.data, &read) ==
                   (number < 10 || number == 13 ? CODE_READ : CODE_NEWER),
               "topic %d", number);
        EXPECT(!memcmp(&read.assignment, &result.assignment, sizeof read.assignment) &&
                   read.answers[0].parts[1] == 300,
               "topic %d", number);
    }
    text_clear(&code);
    result_write(&(Result){.name = "Ab", .solved = 1 << 10 | 1}, &code);
    EXPECT(first_code(code.data, &read) == CODE_READ && read.solved == 1025 &&
               !read.assignment.topics,
           "%s", code.data);
    text_free(&code);
}

static void a_name_may_reach_its_limit_but_not_pass_it(void) {
    Text request = {0}, out = {0};
    for (int length = LONGEST_NAME; length <= LONGEST_NAME + 1; length++) {
        text_clear(&request);
        text_add(&request, "mark count=1 1 %0*d", length, 0);
        practice_request(request.data, scene_of("rect"), &out);
        EXPECT(strstr(out.data, length == LONGEST_NAME ? "CPR1-" : "120 bytes"), "%s", out.data);
    }
    text_free(&request);
    text_free(&out);
}

static void add_code(Text *text, const char *name, int32_t seed, int right) {
    Result result = {{31, 5, seed}};
    memcpy(result.name, name, strlen(name));
    for (int i = 0; i < 4; i++) {
        result.answers[i] = question_of(result.assignment, i).answer;
        result.answers[i].parts[0] += i >= right;
    }
    result_write(&result, text);
    text_put(text, "\n");
}

static void a_class_is_marked_from_its_answers(void) {
    Text text = {0}, out = {0};
    text_put(&text, "class Hello\n\n");
    add_code(&text, "One", 1, 4);
    add_code(&text, "Two", 2, 1);
    text_put(&text, "Three: CPR1-1A2B\n");
    add_code(&text, "One", 1, 4);
    add_code(&text, "\"Four\"", 1, 0);
    practice_request(text.data, scene_of("rect"), &out);
    static const char *const PIECES[] = {
        "{\"line\":4,\"state\":\"read\"},{\"line\":5,\"state\":\"damaged\",\"cause\":\"This",
        "Ask for it again.\"},{\"line\":6,",
        "seed=1\"",
        "\"One\",\"line\":3,\"copies\":2",
        "[\"right\",\"right\",\"right\",\"right\",\"blank\"],\"score\":4",
        "\"\\u0022Four\\u0022\",\"line\":7,\"copies\":1,\"marks\":[\"wrong\",",
        "seed=2\"",
        "\"Two\",\"line\":4,\"copies\":1,\"marks\":[\"right\",\"wrong\",",
    };
    EXPECT(!strstr(out.data, "<svg"), "a class needs no pictures");
    const char *at = out.data;
    for (int i = 0; at && i < COUNT(PIECES); i++)
        EXPECT(at = strstr(at, PIECES[i]), "%s in %s", PIECES[i], out.data);
    text_free(&text);
    text_free(&out);
}

/* The member's name, and then each value that it has anywhere in `json`. */
static void list_values(const char *json, const char *member, Text *out) {
    Text key = {0};
    text_add(&key, "\"%s\":", member);
    text_clear(out);
    text_put(out, member);
    while ((json = strstr(json, key.data))) {
        json += key.length;
        size_t length = *json == '"'   ? strcspn(json + 1, "\"") + 2
                        : *json == '[' ? strcspn(json, "]") + 1
                                       : strcspn(json, ",}");
        text_add(out, " %.*s", (int)length, json);
    }
    text_free(&key);
}

static void expect_as_stored(const char *path) {
    Text all = {0}, answer = {0}, member = {0}, values = {0};
    FILE *file = fopen(path, "rb");
    char bytes[4096];
    for (size_t count = sizeof bytes; file && count == sizeof bytes;) {
        count = fread(bytes, 1, sizeof bytes, file);
        text_bytes(&all, bytes, count);
    }
    if (file) fclose(file);
    EXPECT(all.length > 0, "%s cannot be read", path);
    const char *request = "";
    for (char *rest = all.data, *line; (line = next_piece(&rest, '\n'));) {
        if (*line == '>') practice_request(request = line + 2, scene_of("rect"), &answer);
        if (!isalpha((unsigned char)*line)) continue;
        text_clear(&member);
        text_bytes(&member, line, strcspn(line, " "));
        list_values(text_string(&answer), member.data, &values);
        EXPECT(same(values.data, line), "%s gives %s", request, values.data);
    }
    text_free(&all);
    text_free(&answer);
    text_free(&member);
    text_free(&values);
}

static void stored_questions_and_codes_never_change(void) {
    expect_as_stored("tests/stored/questions-v1.txt");
    expect_as_stored("tests/stored/codes-v1.txt");
    expect_as_stored("tests/stored/practice-v2.txt");
    expect_as_stored("tests/stored/questions-ray.txt");
}

const Test RESULT_TESTS[] = {
    TEST(a_name_may_reach_its_limit_but_not_pass_it),
    TEST(later_topics_and_solved_tasks_need_version_2),
    TEST(stored_questions_and_codes_never_change),
    TEST(a_code_survives_mail_and_forums),
    TEST(a_hand_in_keeps_every_digit),
    TEST(any_changed_or_lost_character_is_noticed),
    TEST(a_soft_break_may_fall_anywhere),
    TEST(hexadecimal_ids_are_not_codes),
    TEST(a_class_is_marked_from_its_answers),
    {0},
};
