/* Naming a student's mistake, and shrinking a scene that shows it. */
#include "trial.h"

#include <stdlib.h>
#include <string.h>

/* How many of the shapes have no width, no height, no length or no pixels. */
static int degeneracy(const Pair *pair) {
    int count = 0;
    for (int slot = A; slot <= B; slot++) {
        const int32_t *at = pair->values[slot];
        count +=
            pair->topic == TOPIC_LINE ? at[0] == at[2] && at[1] == at[3]
            : pair->topic == TOPIC_CIRCLE
                ? at[2] == 0
                : at[2] == 0 || at[3] == 0 || (pair->topic == TOPIC_PIXEL && !pair->pixels[slot]);
    }
    return count;
}

/* Less is simpler. An empty shape is not simple, since it brings a question of its own. */
static int32_t weight(const Pair *pair) {
    int32_t sum = 1000000 * degeneracy(pair);
    for (int slot = A; slot <= B; slot++) {
        for (int i = 0; i < PAIR_VALUES; i++)
            sum += abs(pair->values[slot][i]) * (pair->values[slot][i] < 0 ? 8 : 1);
        for (uint64_t pixels = pair->pixels[slot]; pixels; pixels &= pixels - 1)
            sum++;
    }
    return sum;
}

static bool fails_on(const Mistake *mistake, const Pair *pair) {
    return judge_pair(&mistake->judge, pair) != pair_hits(pair);
}

/* Of the cases that either gets wrong, the percentage that both do. */
static int likeness(const Mistake *mistake, const Case *cases, int count, const char *said) {
    int both = 0, either = 0;
    for (int i = 0; i < count; i++) {
        bool truth = pair_hits(&cases[i].pair);
        bool student = (said[i] == '1') != truth,
             known = judge_pair(&mistake->judge, &cases[i].pair) != truth;
        both += student && known;
        either += student || known;
    }
    return either ? 100 * both / either : 0;
}

Finding trial_judge(const Case *cases, int count, const char *said) {
    Finding finding = {0};
    int best = 70;
    /* A function that always says the same, as the starter does, has made no mistake yet. */
    bool varies = memchr(said, said[0] ^ 1, (size_t)count);
    for (const Mistake *mistake = MISTAKES; varies && mistake->id; mistake++) {
        int like = mistake->topic == cases->pair.topic ? likeness(mistake, cases, count, said) : 0;
        if (like <= best) continue;
        best = like;
        finding.mistake = mistake;
    }
    for (const Case *one = cases; one < cases + count; one++) {
        if ((said[one - cases] == '1') == pair_hits(&one->pair)) continue;
        finding.failed++;
        if (finding.mistake && !fails_on(finding.mistake, &one->pair)) continue;
        if (!finding.smallest || weight(&one->pair) < weight(&finding.smallest->pair))
            finding.smallest = one;
    }
    return finding;
}

static bool is_whole(const Pair *pair) {
    for (int slot = A; slot <= B && pair->topic == TOPIC_PIXEL; slot++) {
        if (pair->values[slot][2] < 1 || pair->values[slot][3] < 1) return false;
    }
    for (int i = 0; i < 2 * PAIR_VALUES; i++) {
        if (abs(pair->values[i / PAIR_VALUES][i % PAIR_VALUES]) > COLLIDE_LIMIT) return false;
    }
    return true;
}

/* The changes worth trying, boldest first. False when there are no more. */
static bool simplify(Pair *pair, int change) {
    enum { NUMBERS = 2 * PAIR_VALUES, PIXELS = SPRITE_SIDE * SPRITE_SIDE };
    int32_t *a = pair->values[A], *b = pair->values[B];
    if (change < 3) {
        int32_t dx = change == 0 ? -(a[0] < b[0] ? a[0] : b[0]) : -(change == 1);
        int32_t dy = change == 0 ? -(a[1] < b[1] ? a[1] : b[1]) : -(change == 2);
        *pair = pair_moved(pair_moved(*pair, A, dx, dy), B, dx, dy);
    } else if (change == 3) {
        for (int i = 0; i < NUMBERS; i++)
            pair->values[i / PAIR_VALUES][i % PAIR_VALUES] /= 2;
    } else if ((change -= 4) < 2 * NUMBERS) {
        int32_t *value = &pair->values[change % NUMBERS / PAIR_VALUES][change % PAIR_VALUES];
        *value = change < NUMBERS ? *value / 2 : *value - (*value > 0) + (*value < 0);
    } else if ((change -= 2 * NUMBERS) < 2 * PIXELS) {
        pair->pixels[change / PIXELS] &= ~(UINT64_C(1) << change % PIXELS);
    } else {
        return false;
    }
    return true;
}

/* A sprite that has been made narrower or lower keeps no pixels outside itself. */
static void crop(Pair *pair) {
    for (int i = 0; i < 2 * SPRITE_SIDE * SPRITE_SIDE; i++) {
        int slot = i % 2, x = i / 2 % SPRITE_SIDE, y = i / 2 / SPRITE_SIDE;
        if (x >= pair->values[slot][2] || y >= pair->values[slot][3])
            pair->pixels[slot] &= ~pixel_bit(x, y);
    }
}

int pairs_smaller(const Pair *pair, const Mistake *mistake, Pair smaller[MOST_SMALLER]) {
    int count = 0;
    Pair next = *pair;
    for (int change = 0; simplify(&next, change); change++, next = *pair) {
        crop(&next);
        if (!is_whole(&next) || weight(&next) >= weight(pair) ||
            pair_hits(&next) != pair_hits(pair))
            continue;
        if (!mistake || fails_on(mistake, &next)) smaller[count++] = next;
    }
    return count;
}
