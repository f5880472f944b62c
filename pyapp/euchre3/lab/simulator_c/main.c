/* Self-play for training: the rules, the networks' inputs and the networks, compiled as one unit.
 * tests/lab checks it move by move against the engine and the Python encoder.
 *
 * These are the functions that simulator.py calls. Each header uses those before it: card_sets,
 * random, rules, inputs, network, choosing, examples. A name in capitals that none of them defines
 * comes from `_definitions` in simulator.py. */

#include "examples.h"

/* The shares of seats that ignore the score, which few do who choose a ruthless table, that are
 * careless, and that play the top of touching cards. */
static const float BLIND = .4f, BLIND_IF_RUTHLESS = .15f, CARELESS = .15f, PLAYS_HIGH = .35f;
/* The shares of hands with forced passes, which a dummy makes rare, with a forced oddity, and,
 * where the rule is played, with a farmer's hand. */
static const float PASSES = .02f, PASSES_WITH_DUMMY = .15f, ODDITY = .09f, FARMERS = .1f;
/* The share of seats that play like the casual bot, in a run that has its imitation. */
static const float CASUAL = .2f;

typedef struct { float noise, focus, card_share; } Method;

static void seat_players(Table *t, const Situation *situation, const Networks *networks) {
    *t = (Table){.rules = situation, .forced_word = OUT_NOTHING};
    for (int seat = 0; seat < SEATS; seat++)
        t->players[seat].networks = networks, t->players[seat].stakes = situation;
}

static Hand deal_to_a_farmer(const Situation *rules, int8_t deck[CARDS]) {
    for (;;) {
        Hand h = deal(rules, deck);
        for (int seat = 0; seat < rules->seats; seat++)
            if (is_farmers_hand(h.cards[seat])) return h;
    }
}

static Hand training_deal(const Situation *rules, int8_t deck[CARDS]) {
    if (rules->farmers_hand && uniform() < FARMERS) return deal_to_a_farmer(rules, deck);
    return deal(rules, deck);
}

/* Self-play among players as mixed as people are: some careless, some blind to the score, and,
 * unless `casual` is null, some who play by those networks and give no examples. */
void self_play(const Networks *casual, const Networks *networks, const Situation *situations,
               const int32_t *drawn, int hands, uint64_t seed, const Method *method,
               Examples *books) {
    static const int oddities[3] = {OUT_FLIP, OUT_GO_ALONE, OUT_DEFEND_ALONE};
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[CARDS] = {0};
        seat_players(&t, situations + drawn[i], networks);
        int every_seat = (1 << t.rules->seats) - 1;
        t.learners = every_seat, t.studies_cards = uniform() < method->card_share;
        for (Player *p = t.players; p < t.players + t.rules->seats; p++) {
            if (uniform() < (t.rules->ruthless ? BLIND_IF_RUTHLESS : BLIND))
                p->stakes = situations + t.rules->for_points;
            p->noise = uniform() < CARELESS ? 4 * method->noise + .1f : method->noise;
            p->plays_high = uniform() < PLAYS_HIGH;
            if (casual && uniform() < CASUAL)
                p->networks = casual, t.learners ^= 1 << (p - t.players);
        }
        if (uniform() < (t.rules->dummy ? PASSES_WITH_DUMMY : PASSES))
            t.forced_passes = below(2) ? every_seat : below(every_seat);
        if (uniform() < ODDITY) t.forced_word = oddities[below(3)];
        study(&t, training_deal(t.rules, deck), books, method->focus);
    }
}

/* A challenger's examples, from each team in turn. The other teams always play their best. */
void challenge(const Networks *frozen, const Networks *challenger, const Situation *situations,
               const int32_t *drawn, int hands, uint64_t seed, const Method *method,
               Examples *books) {
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[CARDS] = {0};
        seat_players(&t, situations + drawn[i], frozen);
        t.studies_cards = uniform() < method->card_share;
        for (int seat = i % t.rules->teams; seat < t.rules->seats; seat += t.rules->teams) {
            t.learners |= 1 << seat;
            t.players[seat].networks = challenger, t.players[seat].noise = method->noise;
        }
        study(&t, deal(t.rules, deck), books, method->focus);
    }
}

/* How hands end with every seat at its best. Team `teams[i]` of hand i plays by `challenger`. */
void play_hands(const Networks *networks, const Networks *challenger, const Situation *situations,
                const int32_t *drawn, const int32_t *teams, int hands, uint64_t seed,
                int32_t *endings) {
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[CARDS] = {0};
        seat_players(&t, situations + drawn[i], networks);
        for (int seat = teams[i]; seat < t.rules->seats; seat += t.rules->teams)
            t.players[seat].networks = challenger;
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
int trace(const Networks *networks, const Situation *situation, uint64_t seed, int8_t *deck,
          Step *steps, int32_t *ending) {
    Table t;
    int n = 0;
    random_state = seed;
    seat_players(&t, situation, networks);
    Hand h = training_deal(situation, deck);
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
