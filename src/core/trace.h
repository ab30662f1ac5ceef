/* How a test explains itself. For the core, and a mode with a test of its own.
 *
 * Each test is written once, as a BODY with a parameter named `trace`. The plain entry passes NULL,
 * and the compiler then removes all recording. The traced entry passes the caller's buffer.
 */
#ifndef COLLIDE_TRACE_H
#define COLLIDE_TRACE_H

#include "collide.h"

/* Plain `static inline` is not inlined at -Os, which would leave a null check at every step. */
#if defined(__GNUC__)
#define BODY static inline __attribute__((always_inline))
#elif defined(_MSC_VER)
#define BODY static __forceinline
#else
#define BODY static inline
#endif

/* The Code tab shows each function that records a step, and the SHOWN ones that those call. It
 * leaves out `trace`, and every statement that is only a PASS, END_PASSES, NOTE, WORK or RECORD. */
#define SHOWN BODY

void collide_trace_record(collide_trace *trace, collide_step step);
void collide_trace_end_loop(collide_trace *trace, const char *id);
/* How many of the next passes would only be folded away, in a loop whose passes are all alike and
 * hold no other loop. The last pass of all is kept, which the caller has to know. */
int32_t collide_trace_unwanted(const collide_trace *trace);
/* Counts that many of them, each of `steps` steps, as if they had been recorded and folded. */
void collide_trace_skip(collide_trace *trace, int32_t passes, int32_t steps);

BODY int64_t trace_value(collide_trace *trace, collide_step step, int64_t value) {
    step.left = value;
    if (trace) collide_trace_record(trace, step);
    return value;
}

BODY bool trace_check(collide_trace *trace, collide_step step, int64_t left, bool holds) {
    step.holds = holds;
    trace_value(trace, step, left);
    return holds;
}

BODY bool trace_answer(collide_trace *trace, collide_step step, bool answer) {
    return trace_check(trace, step, answer, answer);
}

/* Ends any loops in progress. Every traced entry starts with this. */
BODY collide_trace *trace_resume(collide_trace *trace) {
    if (trace) trace->depth = 0;
    return trace;
}

#define STEP(...) ((collide_step){.file = __FILE__, .line = __LINE__, __VA_ARGS__})

/* clang-format off */
#if __STDC_VERSION__ >= 201112L
#define IS_BITS(value) _Generic((value), uint64_t: true, default: false)
#define TRACED(step, value) \
    _Generic((value), int32_t: trace_int32, uint64_t: trace_bits, default: trace_value)(trace, step, value)
#else
/* A default Visual Studio project has no _Generic. A 0 of the value's type, which does not evaluate
 * it, tells whether it is unsigned and keeps it so. A narrower value comes back as 64 bits. */
#define ZERO_LIKE(value) (0 ? (value) : 0)
#define IS_BITS(value) (sizeof(ZERO_LIKE(value)) == 8 && ZERO_LIKE(value) - 1 > 0)
#define TRACED(step, value) \
    (trace_either(trace, step, IS_BITS(value), (int64_t)(value)) + ZERO_LIKE(value))
#ifdef _MSC_VER
#pragma warning(disable : 4244) /* of those 64 bits going back where they came from */
#endif
#endif
/* clang-format on */

/* Is `a sign b`. The operands are evaluated twice, so they must have no side effects. */
#define CHECK(name, a, sign, b)                                              \
    trace_check(trace,                                                       \
                STEP(.id = (name), .expr = #a " " #sign " " #b, .op = #sign, \
                     .right = (int64_t)(b), .bits = IS_BITS(a)),             \
                (int64_t)(a), (a)sign(b))
/* A CHECK that is recorded only when it fails. */
#define GUARD(name, a, sign, b) ((a)sign(b) || CHECK(name, a, sign, b))
/* Is the yes or no of a smaller test, recorded as `answer != 0`. */
#define ASK(name, answer) \
    trace_answer(trace, STEP(.id = (name), .expr = #answer, .op = "!="), (answer))

BODY int32_t trace_int32(collide_trace *trace, collide_step step, int32_t value) {
    return (int32_t)trace_value(trace, step, value);
}

BODY uint64_t trace_bits(collide_trace *trace, collide_step step, uint64_t value) {
    step.bits = true;
    return (uint64_t)trace_value(trace, step, (int64_t)value);
}

#if __STDC_VERSION__ < 201112L
BODY int64_t trace_either(collide_trace *trace, collide_step step, bool bits, int64_t value) {
    step.bits = bits;
    return trace_value(trace, step, value);
}
#endif

/* These are their value. The part of the name after the dot names it. */
#define VALUE(name, value) \
    TRACED(STEP(.kind = COLLIDE_VALUE, .id = (name), .expr = #value), (value))
#define NOTE(name, value) TRACED(STEP(.kind = COLLIDE_NOTE, .id = (name), .expr = #value), (value))

BODY double trace_decimal(collide_trace *trace, collide_step step, double value) {
    if (trace) trace_value(trace, step, (int64_t)(value * 1000 + (value < 0 ? -0.5 : 0.5)));
    return value;
}

/* Is its value, a double. The step holds it in thousandths, to the nearest. */
#define DECIMAL(name, value) \
    trace_decimal(trace, STEP(.kind = COLLIDE_VALUE, .id = (name), .expr = #value), (value))

/* The first statement of a loop's body, and the first after the loop if more steps follow. Both
 * name the loop. A loop may stand in another's pass. */
#define PASS(name, value) \
    (void)trace_value(trace, STEP(.kind = COLLIDE_PASS, .id = (name), .expr = #value), (value))
/* The same, for a loop that may end early: it has `all` passes if it does not. */
#define PASS_OF(name, value, all)                                                       \
    (trace ? (void)trace_value(trace,                                                   \
                               STEP(.kind = COLLIDE_PASS, .id = (name), .expr = #value, \
                                    .right = (int32_t)(all)),                           \
                               (value))                                                 \
           : (void)0)
#define END_PASSES(name) (trace ? collide_trace_end_loop(trace, name) : (void)0)

/* Bookkeeping that the verdict does not need. */
#define RECORD(...) __VA_ARGS__
#define WORK(amount) (trace ? (void)(trace->work += (amount)) : (void)0)

#endif
