/* A question is the first of many small random scenes that suits what is to be asked. */
#include "question.h"

#include "topic_list.h"

#include <string.h>

enum { SHORTEST_SLIDE = 2, LONGEST_SLIDE = 12, MOST_TRIES = 100000 };

static Dice dice_for(Assignment assignment, int32_t purpose) {
    return (Dice){(uint64_t)assignment.seed << 32 ^ (uint64_t)assignment.topics << 16 ^
                  (uint64_t)purpose};
}

/* The topics take turns, and in five turns each is asked about in every way that it has. */
static Question turn_at(Assignment assignment, int32_t index) {
    static const Asking ROUND[] = {ASK_HIT, ASK_VALUE, ASK_TOUCH, ASK_HIT, ASK_OVERLAP};
    const Topic *chosen[MOST_TOPICS];
    int32_t count = 0;
    for (int number = 0; number < MOST_TOPICS; number++) {
        if (assignment.topics >> number & 1) chosen[count++] = topic_numbered(number);
    }
    if (count == 0) give_up("an assignment has no topic");
    const Topic *topic = chosen[(index + assignment.seed) % count];
    Asking asking = ROUND[(2 * (index % count) + index / count) % COUNT(ROUND)];
    const Way *way = &topic->ways[asking];
    Asking otherwise = topic->ways[ASK_HIT].prompt ? ASK_HIT : ASK_VALUE;
    return (Question){way->prompt || way->tell ? asking : otherwise, {topic}};
}

/* Of every four questions that ask for a verdict, two are hits. */
static bool verdict_at(Assignment assignment, int32_t index) {
    static const uint8_t TWO_OF_FOUR[] = {3, 5, 6, 9, 10, 12};
    int32_t earlier = 0;
    for (int32_t i = 0; i < index; i++)
        earlier += turn_at(assignment, i).asking == ASK_HIT;
    Dice dice = dice_for(assignment, 1000 + earlier / 4);
    return TWO_OF_FOUR[roll(&dice, 0, COUNT(TWO_OF_FOUR) - 1)] >> earlier % 4 & 1;
}

/* Three in four are close calls. */
static bool has_verdict(Question *question, const Scene *scene, bool wanted) {
    const Topic *topic = question->pair.topic;
    question->answer = (Answer){1, {wanted}};
    return topic->hits(scene) == wanted && (question->coin % 4 == 0 || is_near(topic, scene));
}

static bool has_slide(Question *question, const Scene *scene) {
    for (int32_t slide = 0; slide <= LONGEST_SLIDE; slide++) {
        if (!hits_if_moved(question->pair.topic, scene, slide, 0)) continue;
        question->answer = (Answer){1, {shape_origin(&scene->shapes[A]).x + slide}};
        question->detail = slide;
        return slide >= SHORTEST_SLIDE;
    }
    return false;
}

static bool suits(Question *question, const Scene *scene, bool wanted) {
    const Way *way = &question->pair.topic->ways[question->asking];
    if (question->asking == ASK_HIT && !has_verdict(question, scene, wanted)) return false;
    if (question->asking == ASK_TOUCH && !has_slide(question, scene)) return false;
    return !way->suits || way->suits(question, scene);
}

Question question_of(Assignment assignment, int32_t index) {
    Question turn = turn_at(assignment, index);
    Dice dice = dice_for(assignment, index);
    turn.coin = roll(&dice, 0, 11);
    bool wanted = verdict_at(assignment, index);
    Shelf shelf = topic_shelf(turn.pair.topic);
    Scene scene = topic_base(turn.pair.topic, &shelf);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Question question = turn;
        question.pair.dice = dice;
        if (!turn.pair.topic->roll(&scene, &dice) || !suits(&question, &scene, wanted)) continue;
        shelf_clear(&shelf);
        return question;
    }
    give_up("a topic rolls no scene that suits its question");
}

bool answer_is_right(const Question *question, Answer answer) {
    return answer.count == question->answer.count &&
           memcmp(answer.parts, question->answer.parts, (size_t)answer.count * sizeof(int32_t)) ==
               0;
}
