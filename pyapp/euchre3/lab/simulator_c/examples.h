/* Examples to learn from: a decision, and what each move tried there led to on the same deal. */

#pragma once
#include <string.h>
#include "choosing.h"

static const float USUAL_UNIT = .08f; /* A decision with more at stake weighs more, */
static const float LEAST_IMPORTANCE = .4f, MOST_IMPORTANCE = 2; /* within these bounds. */
static const float LEAST_WEIGHT = .01f; /* So that even the worst move is tried now and then. */
static const float SURE_TRY = .2f, SURE_BURIAL_TRY = .5f; /* A lighter move is tried by chance. */
static const float MOST_GAIN = 8; /* In units. */

typedef struct { int32_t example, plus, minus; float value, weight; } Trial;
_Static_assert(sizeof(Trial) == BYTES_TRIAL, "Trial differs from simulator.py");
typedef struct { int8_t *inputs; Trial *trials; int32_t examples, tried; } Examples;

static void write_inputs(int8_t *inputs, const Hand *h, const Sight *s, const Situation *stakes) {
    int bits[PLAYING_BITS], n = active_bits(s, bits);
    memset(inputs, 0, BITS[s->net]);
    while (n--) inputs[bits[n]] = ONE;
    for (int i = 0; i < STAKES[s->net]; i++) inputs[BITS[s->net] + i] = stakes_seen(h, stakes)[i];
}

static float clamp(float x, float least, float most) { return fminf(fmaxf(x, least), most); }

/* A negative ending counts from the end of the table, as in Python. */
static float worth_of(const float *worth, int ending) { return worth[(ending + ENDINGS) % ENDINGS]; }

/* Walks one hand, adding its examples. Returns how it would end from here with no more noise.
 * A move `focus` worse than the best weighs e times less; light ones are tried only sometimes. */
static int study(Table *t, Hand h, Examples *books, float focus) {
    if (h.phase == OVER || (h.phase == PLAY && !t->studies_cards)) return play_out(t, h);
    Choice c;
    consider(t, &h, &c);
    int chosen = explore(t, &h, &c), endings[MOST_OPTIONS], tried = 0;
    Hand next = h;
    make_move(&next, t->rules, c.options + chosen);
    endings[chosen] = study(t, next, books, focus);
    if (c.n == 1) return endings[0];
    if (!(t->learners >> h.seat & 1)) return endings[chosen];

    const Situation *stakes = t->players[h.seat].stakes;
    const float *worth = stakes->worth[trump_named(&h)][h.seat];
    float unit = h.phase == PLAY ? stakes->playing_unit[h.seat][h.maker][h.alone]
                                 : stakes->bidding_unit[h.seat];
    float importance = clamp(sqrtf(unit / USUAL_UNIT), LEAST_IMPORTANCE, MOST_IMPORTANCE);
    float often = h.phase == BURY ? SURE_BURIAL_TRY : SURE_TRY;
    Examples *book = books + c.sight.net;
    for (int k = 0, start = below(c.n); k <= c.n && tried < MOST_TRIED; k++) {
        int i = k ? (start + k) % c.n : c.best;
        if (k && i == c.best) continue;
        const Option *o = c.options + i;
        float weight = expf((o->value - c.options[c.best].value) / focus) + LEAST_WEIGHT;
        if (weight < often && uniform() * often > weight) continue;
        if (i != chosen) next = h, make_move(&next, t->rules, o), endings[i] = play_out(t, next);
        float gain = (worth_of(worth, endings[i]) - worth_of(worth, endings[c.best])) / unit;
        gain = clamp(gain, -MOST_GAIN, MOST_GAIN);
        book->trials[book->tried + tried++] =
            (Trial){book->examples, o->plus, o->minus, gain, importance * fmaxf(weight, often)};
    }
    if (tried > 1) {
        int width = BITS[c.sight.net] + STAKES[c.sight.net];
        write_inputs(book->inputs + book->examples++ * width, &h, &c.sight, stakes);
        book->tried += tried;
    }
    return endings[c.best];
}
