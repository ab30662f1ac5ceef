#include "result_code.h"

#include "topic_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Crockford's base 32, which survives a change of case and has no look-alike letters. */
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
    VERSION = 3,
    WORK_VERSION = 3,
    DIGIT_BITS = 5,
    LENGTH_DIGITS = 2,
    CHECK_DIGITS = 4,
    MOST_DIGITS = 1023,
    SHORTEST_CODE = 20
};

typedef struct {
    uint8_t digits[MOST_DIGITS + 1];
    int32_t at;  /* in bits */
    int32_t end; /* a read past this gives zeros, and leaves `at` past it */
} Bits;

static void put(Bits *bits, uint32_t value, int count) {
    for (; count-- > 0; bits->at++)
        bits->digits[bits->at / DIGIT_BITS] |= (value >> count & 1)
                                               << (DIGIT_BITS - 1 - bits->at % DIGIT_BITS);
}

static int32_t take(Bits *bits, int count) {
    int32_t value = 0;
    for (; count-- > 0; bits->at++) {
        int bit =
            bits->at < bits->end &&
            bits->digits[bits->at / DIGIT_BITS] >> (DIGIT_BITS - 1 - bits->at % DIGIT_BITS) & 1;
        value = value << 1 | bit;
    }
    return value;
}

/* Small numbers are short: a bit for the sign, and then 6 bits or, after a flag, 17. */
static void put_number(Bits *bits, int32_t value) {
    put(bits, value < 0, 1);
    put(bits, abs(value) >= 64, 1);
    put(bits, (uint32_t)abs(value), abs(value) >= 64 ? 17 : 6);
}

static int32_t take_number(Bits *bits) {
    int32_t sign = take(bits, 1) ? -1 : 1;
    return sign * take(bits, take(bits, 1) ? 17 : 6);
}

static uint32_t check_of(const Bits *bits, int32_t digits) {
    uint32_t sum = 1;
    for (int32_t i = 0; i < digits; i++)
        sum = (sum * 37 + bits->digits[i]) % 1048573; /* the largest prime in 20 bits */
    return sum;
}

static int topic_bits(int version) {
    return version == 1 ? 5 : MOST_TOPICS;
}

static void put_name(Bits *bits, const char *name) {
    put(bits, (uint32_t)strlen(name), 7);
    for (; *name; name++)
        put(bits, (uint8_t)*name, 8);
}

static bool take_name(Bits *bits, char *name) {
    int32_t length = take(bits, 7);
    if (length > LONGEST_NAME) return false;
    for (int32_t i = 0; i < length; i++) {
        int32_t byte = take(bits, 8);
        name[i] = (char)(byte < ' ' ? ' ' : byte);
    }
    return true;
}

static void put_answers(Bits *bits, int version, const Result *result) {
    put(bits, (uint32_t)(result->assignment.topics | result->solved), topic_bits(version));
    put(bits, (uint32_t)result->assignment.count, 6);
    put(bits, (uint32_t)result->assignment.seed, 20);
    put_name(bits, result->name);
    for (const Answer *answer = result->answers;
         answer < result->answers + result->assignment.count; answer++) {
        put(bits, (uint32_t)answer->count, 3);
        for (int i = 0; i < answer->count; i++)
            put_number(bits, answer->parts[i]);
    }
}

static void put_work(Bits *bits, const Result *result) {
    put_name(bits, result->name);
    for (int32_t i = 0; i < result->work_count; i++)
        put(bits, result->work[i], DIGIT_BITS);
}

/* The padding is shorter than a digit, so the digits need no count. */
static bool read_work(Bits *bits, Result *result) {
    *result = (Result){0};
    if (!take_name(bits, result->name)) return false;
    while (bits->at + DIGIT_BITS <= bits->end && result->work_count < LONGEST_WORK)
        result->work[result->work_count++] = (uint8_t)take(bits, DIGIT_BITS);
    return result->work_count > 0 && bits->at + DIGIT_BITS > bits->end;
}

void result_write(const Result *result, Text *out) {
    int version = result->solved || result->assignment.topics & ~FIRST_TOPICS ? 2 : 1;
    Bits bits = {.at = LENGTH_DIGITS * DIGIT_BITS};
    if (result->work_count > 0) {
        version = WORK_VERSION;
        put_work(&bits, result);
    } else {
        put_answers(&bits, version, result);
    }
    int32_t length = (bits.at + DIGIT_BITS - 1) / DIGIT_BITS;
    bits.at = 0;
    put(&bits, (uint32_t)(length + CHECK_DIGITS), LENGTH_DIGITS * DIGIT_BITS);
    bits.at = length * DIGIT_BITS;
    put(&bits, check_of(&bits, length), CHECK_DIGITS * DIGIT_BITS);
    text_add(out, "CPR%d-", version);
    for (int32_t i = 0; i < length + CHECK_DIGITS; i++)
        text_bytes(out, &DIGITS[bits.digits[i]], 1);
}

static bool read_fields(Bits *bits, int version, Result *result) {
    Assignment *assignment = &result->assignment;
    *result = (Result){0};
    assignment->topics = take(bits, topic_bits(version));
    assignment->count = take(bits, 6);
    assignment->seed = take(bits, 20);
    if (!assignment->topics || (!assignment->count && version == 1) ||
        assignment->count > MOST_QUESTIONS || assignment->seed > LARGEST_SEED ||
        !take_name(bits, result->name))
        return false;
    for (Answer *answer = result->answers; answer < result->answers + assignment->count; answer++) {
        answer->count = take(bits, 3);
        if (answer->count > MOST_PARTS) return false;
        for (int i = 0; i < answer->count; i++)
            answer->parts[i] = take_number(bits);
    }
    if (assignment->count == 0) result->solved = assignment->topics;
    if (assignment->count == 0) *assignment = (Assignment){0};
    return bits->at <= bits->end;
}

/* A later playground may have more topics. */
static bool knows_topics(const Result *result) {
    for (int number = 0; number < MOST_TOPICS; number++) {
        const Topic *topic = topic_numbered(number);
        if (result->assignment.topics >> number & 1 && !(topic && topic->roll)) return false;
        if (result->solved >> number & 1 && !(topic && topic->task.roll)) return false;
    }
    return true;
}

/* The length of the one that `text` starts with, or 0. */
static size_t one_of(const char *text, const char *const *pieces, int count) {
    for (int i = 0; i < count; i++) {
        if (*text == *pieces[i] && starts_with(text, pieces[i])) return strlen(pieces[i]);
    }
    return 0;
}

/* Passes what mail and web pages put anywhere in a word, unseen, so that a line may break there. */
static const char *past_soft_breaks(const char *text) {
    static const char *const BREAKS[] = {"=\r\n", "=\n",   "<wbr>",  "<wbr/>", "<wbr />",
                                         "<WBR>", "&shy;", "\u00AD", "\u200B"};
    for (size_t length; (length = one_of(text, BREAKS, COUNT(BREAKS))) > 0;)
        text += length;
    return text;
}

/* What mail, forums and word processors put inside a long word. Returns the length of one. */
static size_t filler_at(const char *text) {
    static const char *const FILLERS[] = {" ",      "\t",     "\r",     "\n",
                                          "-",      ">",      "\u00A0", "\u2011",
                                          "\u2013", "\u2014", "\u2010", "\u2212"};
    size_t unseen = (size_t)(past_soft_breaks(text) - text);
    return unseen ? unseen : one_of(text, FILLERS, COUNT(FILLERS));
}

static int digit_of(char letter) {
    int upper = toupper((unsigned char)letter);
    const char *found = strchr(DIGITS, upper == 'O'                   ? '0'
                                       : upper == 'I' || upper == 'L' ? '1'
                                                                      : upper);
    return letter && found ? (int)(found - DIGITS) : -1;
}

/* The length that comes first tells where a code ends, even if it was broken over lines. */
static bool read_code(const char **text, int version, Result *result) {
    enum { WIDEST_BREAK = 40 };
    Bits bits = {0};
    int32_t length = LENGTH_DIGITS;
    for (int32_t count = 0; count < length; count++) {
        for (int skipped = 0; skipped < WIDEST_BREAK && filler_at(*text); skipped++)
            *text += filler_at(*text);
        if (digit_of(**text) < 0) return false;
        bits.digits[count] = (uint8_t)digit_of(*(*text)++);
        if (count == 1) length = bits.digits[0] << DIGIT_BITS | bits.digits[1];
    }
    if (length < LENGTH_DIGITS + CHECK_DIGITS) return false;
    bits.at = (length - CHECK_DIGITS) * DIGIT_BITS;
    bits.end = length * DIGIT_BITS;
    if ((uint32_t)take(&bits, CHECK_DIGITS * DIGIT_BITS) != check_of(&bits, length - CHECK_DIGITS))
        return false;
    bits.at = LENGTH_DIGITS * DIGIT_BITS;
    bits.end = (length - CHECK_DIGITS) * DIGIT_BITS;
    return version == WORK_VERSION ? read_work(&bits, result) : read_fields(&bits, version, result);
}

typedef struct {
    int version;      /* 0 if no code starts here */
    const char *body; /* what follows CPR1- */
} Start;

static Start start_at(const char *text) {
    for (const char *letter = "CPR"; *letter; letter++, text = past_soft_breaks(text + 1)) {
        if (toupper((unsigned char)*text) != *letter) return (Start){0};
    }
    if (!isdigit((unsigned char)*text)) return (Start){0};
    const char *dash = past_soft_breaks(text + 1);
    size_t length = isspace((unsigned char)*dash) ? 0 : filler_at(dash);
    return length || dash > text + 1 ? (Start){*text - '0', dash + length} : (Start){0};
}

/* Capitals and numerals, up to any next code. */
typedef struct {
    const char *end;
    size_t digits, past_f; /* past_f counts those that hexadecimal does not have */
} Run;

static Run run_at(const char *text) {
    Run run = {text};
    while (*text && strchr(DIGITS, *text) && !start_at(text).version) {
        run.digits++;
        run.past_f += *text > 'F';
        run.end = text + 1;
        text = past_soft_breaks(run.end);
    }
    return run;
}

CodeFound result_find(const char **rest, const char **start, Result *result) {
    enum { FEWEST_PAST_F = 3 };
    for (const char *at = *rest; *at;) {
        Start code = start_at(at);
        *start = at;
        if (code.version) {
            *rest = code.body;
            if (code.version <= VERSION && read_code(rest, code.version, result))
                return knows_topics(result) ? CODE_READ : CODE_NEWER;
            Run body = run_at(past_soft_breaks(code.body));
            *rest = body.end;
            if (code.version == 1) return CODE_DAMAGED;
            if (body.digits >= SHORTEST_CODE / 2)
                return code.version > VERSION ? CODE_NEWER : CODE_DAMAGED;
        }
        Run run = run_at(at);
        *rest = at = run.digits ? run.end : at + 1;
        /* A code that has lost its start. A long number or a hexadecimal id is none. */
        if (run.digits >= SHORTEST_CODE && run.past_f >= FEWEST_PAST_F) return CODE_STRAY;
    }
    return CODE_NONE;
}
