/* Self-play for training: the rules, the networks' inputs and the networks, compiled as one unit.
 * tests/lab checks it move by move against the engine and the Python encoder.
 *
 * These are the functions that simulator.py calls. Each header uses those before it: card_sets,
 * random, rules, inputs, network, choosing, examples. A name in capitals that none of them defines
 * comes from `_definitions` in simulator.py. */

#include "examples.h"

/* The shares of seats that ignore the score, are careless, and play the top of touching cards. */
static const float BLIND = .4f, CARELESS = .15f, PLAYS_HIGH = .35f;
/* The shares of hands with forced passes, which a dummy makes rare, and with a forced oddity. */
static const float PASSES = .02f, PASSES_WITH_DUMMY = .15f, ODDITY = .09f;
enum { EVERY_SEAT = 0b111 };

static void seat_players(Table *t, const Situation *situation, const Network *networks) {
    *t = (Table){.rules = situation, .forced_word = OUT_NOTHING};
    for (int seat = 0; seat < 3; seat++)
        t->players[seat].networks = networks, t->players[seat].stakes = situation;
}

/* Self-play among players as mixed as people are: some careless, some blind to the score. */
void self_play(const Network *networks, const Situation *situations, const int32_t *drawn,
               int hands, uint64_t seed, float noise, float focus, Examples *books) {
    static const int oddities[3] = {OUT_FLIP, OUT_GO_ALONE, OUT_DEFEND_ALONE};
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[CARDS] = {0};
        seat_players(&t, situations + drawn[i], networks);
        for (Player *p = t.players; p < t.players + 3; p++) {
            if (uniform() < BLIND) p->stakes = situations + t.rules->for_points;
            p->noise = uniform() < CARELESS ? 4 * noise + .1f : noise;
            p->plays_high = uniform() < PLAYS_HIGH;
        }
        if (uniform() < (t.rules->dummy ? PASSES_WITH_DUMMY : PASSES))
            t.forced_passes = below(2) ? EVERY_SEAT : below(EVERY_SEAT);
        if (uniform() < ODDITY) t.forced_word = oddities[below(3)];
        study(&t, deal(t.rules, deck), books, focus);
    }
}

/* How hands end with every seat at its best. Seat `i % 3` of hand i plays by `challenger`. */
void play_hands(const Network *networks, const Network *challenger, const Situation *situations,
                const int32_t *drawn, int hands, uint64_t seed, int32_t *endings) {
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[CARDS] = {0};
        seat_players(&t, situations + drawn[i], networks);
        t.players[i % 3].networks = challenger;
        endings[i] = play_out(&t, deal(t.rules, deck));
    }
}

typedef struct {
    int32_t seat, options, word, suit, alone, cards;
    float value;
    int8_t inputs[PLAYING_BITS + PLAYING_STAKES];
} Step;
_Static_assert(sizeof(Step) == BYTES_STEP, "Step differs from simulator.py");

/* For the tests: one hand of random moves, step by step. Returns how many steps. */
int trace(const Network *networks, const Situation *situation, uint64_t seed, int8_t *deck,
          Step *steps, int32_t *ending) {
    Table t;
    int n = 0;
    random_state = seed;
    seat_players(&t, situation, networks);
    Hand h = deal(situation, deck);
    for (Choice c; h.phase != OVER; n++) {
        t.players[h.seat].plays_high = below(2);
        consider(&t, &h, &c);
        const Option *o = c.options + (h.phase <= ROUND_TWO && below(2) ? 0 : below(c.n));
        int cards = h.phase == PLAY ? 1 << card_in_order[h.trump][lowest(o->cards)] : (int)o->cards;
        steps[n] = (Step){h.seat, c.n, o->word, o->suit, o->alone, cards,
                          o->value - c.options[c.best].value};
        Sight sight = see(&h, situation, situation);
        write_inputs(steps[n].inputs, &h, &sight, situation);
        make_move(&h, situation, o);
    }
    *ending = h.ending;
    return n;
}
