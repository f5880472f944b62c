/* A hand, from the deal to its ending. What differs between the games comes from the engine. */

#pragma once
#include "card_sets.h"
#include "random.h"

enum { EXCHANGE, ROUND_ONE, ROUND_TWO, DISCARD, DUMMY, BURY, DEFEND, PLAY, OVER };
enum { NOBODY = -1, SELF, LEFT, RIGHT, EXTRA };
enum { WON, LOST };
enum { DEALT = 4 * 5 }; /* The cards before the upcard. */

/* The rules and stakes of a hand; situations.py fills these in. */
typedef struct {
    int32_t swaps, alone_with_call, opener, stick_the_dealer, dummy, defend_alone;
    int32_t need_trump, farmers_hand, ruthless;
    int32_t offered_upcard[SEATS], leader[SEATS]; /* By maker. */
    int32_t result[2][2][6]; /* By lone maker, lone defender, and the maker's tricks. */
    int32_t for_points; /* The index of the same rules with only points at stake. */
    /* By whether trump is named, and then by seat. */
    float worth[2][SEATS][REDEALT + 1], bidding_stakes[2][SEATS][BIDDING_STAKES];
    /* By seat, and then by maker and lone maker. */
    int32_t alone_pays[SEATS], may_defend_alone[SEATS][SEATS];
    float bidding_unit[SEATS], playing_unit[SEATS][SEATS][2];
    float playing_stakes[SEATS][SEATS][2][PLAYING_STAKES];
} Situation;
_Static_assert(sizeof(Situation) == BYTES_SITUATION, "Situation differs from simulator.py");

/* Cards are in deck order until the first lead. From then those that play needs are in trump
 * order, and `led` and `best` are places. */
typedef struct {
    Cards cards[SEATS + 1], given[SEATS], discarded[SEATS], upcard;
    Cards dead[SEATS], with_left[SEATS], with_right[SEATS];
    Cards played[SEATS], voids[SEATS], leads, trick;
    uint32_t flags[SEATS];
    int8_t phase, seat, turns, ending, flipped, round_two, taker, left, took_dummy;
    int8_t swapped; /* A bit for each seat. */
    int8_t dealt_to[4]; /* For each seat and EXTRA, where its present five cards were dealt. */
    int8_t maker, trump, alone, lone_defender, led, best, winner, tricks[2];
} Hand;

/* A move: a `word`, named by its output of the network, or a set of cards to part with. Its value
 * is output `plus` less output `minus`, of which OUT_NOTHING is always zero. */
typedef struct { int8_t word, suit, alone, plus, minus; Cards cards; float value; } Option;

_Static_assert(SEATS == 3, "The deal and the inputs name three seats: own, left and right.");

static int left_of(int seat) { return seat == SEATS - 1 ? 0 : seat + 1; }
/* Where another seat is from this one: SELF, LEFT or RIGHT. */
static int place(int other, int seat) { return (other - seat + SEATS) % SEATS; }
static int upcard_suit(const Hand *h) { return lowest(h->upcard) / SUIT_SIZE; }
static int trump_named(const Hand *h) { return h->maker != NOBODY; }
static int upcard_shows(const Hand *h) { return h->phase != EXCHANGE || h->flipped; }
static void turn_to(Hand *h, int seat, int phase) { h->seat = seat, h->phase = phase; }

static int next_active(const Hand *h, int seat) {
    if (h->lone_defender == NOBODY) return left_of(seat);
    return seat == h->maker ? h->lone_defender : h->maker;
}

static Hand deal(const Situation *rules, int8_t deck[CARDS]) {
    Hand h = {.dealt_to = {0, 1, 2, 3}, .taker = NOBODY, .maker = NOBODY, .lone_defender = NOBODY};
    for (int i = 0; i < CARDS; i++) {
        int j = below(i + 1);
        deck[i] = deck[j], deck[j] = i;
    }
    for (int i = 0; i < DEALT; i++) h.cards[i / 5] |= 1 << deck[i];
    h.upcard = 1 << deck[DEALT];
    turn_to(&h, rules->opener, rules->swaps ? EXCHANGE : ROUND_ONE);
    return h;
}

static int is_farmers_hand(Cards cards) { return !(cards & ~NINES_AND_TENS); }

static int may_redeal(const Hand *h, const Situation *rules) {
    return rules->farmers_hand && h->turns < SEATS && !trump_named(h) &&
           is_farmers_hand(h->cards[h->seat]);
}

/* What a seat knows from before the first lead: its public flags, and cards in deck order. */
static void recall(Hand *h, const Situation *rules, int seat) {
    Cards known[4] = {[EXTRA] = h->discarded[seat]}; /* By where they are: EXTRA is out of play. */
    uint32_t flags = 1 << (FLAG_DEALER + place(DEALER, seat)) | h->flipped << FLAG_FLIPPED |
                     h->alone << FLAG_MAKER_ALONE | h->round_two << FLAG_ROUND_TWO |
                     (h->taker != NOBODY) << FLAG_UPCARD_TAKEN | h->left << FLAG_UPCARD_LEFT |
                     h->took_dummy << FLAG_DUMMY_TAKEN | rules->dummy << FLAG_RULE_DUMMY |
                     rules->stick_the_dealer << FLAG_RULE_STICK_THE_DEALER |
                     rules->defend_alone << FLAG_RULE_DEFEND_ALONE;
    for (int other = 0; other <= EXTRA; other++) {
        int where = other == EXTRA ? EXTRA : place(other, seat);
        if (h->swapped >> other & 1) flags |= 1 << (FLAG_SWAPPED + where);
        if (h->given[seat] && h->dealt_to[other] == seat)
            known[where] |= h->given[seat], flags |= 1 << (FLAG_OLD_HAND_AT + where - LEFT);
    }
    if (trump_named(h)) flags |= 1 << (FLAG_MAKER + place(h->maker, seat));
    if (h->lone_defender != NOBODY)
        flags |= 1 << (FLAG_LONE_DEFENDER + place(h->lone_defender, seat));
    if (h->taker != NOBODY) known[place(h->taker, seat)] |= h->upcard;
    if (h->left || h->round_two) known[EXTRA] |= h->upcard;
    h->flags[seat] = flags, h->dead[seat] = known[EXTRA];
    h->with_left[seat] = known[LEFT], h->with_right[seat] = known[RIGHT];
}

static void first_lead(Hand *h, const Situation *rules) {
    int lone = h->alone ? h->maker : h->lone_defender;
    turn_to(h, lone == NOBODY ? rules->leader[h->maker] : next_active(h, lone), PLAY);
    for (int seat = 0; seat < SEATS; seat++) {
        recall(h, rules, seat);
        Cards *sets[4] = {h->cards, h->dead, h->with_left, h->with_right};
        for (int i = 0; i < 4; i++) sets[i][seat] = in_order(sets[i][seat], h->trump);
    }
    h->upcard = in_order(h->upcard, h->trump);
}

static void ask_defenders(Hand *h, const Situation *rules) {
    if (rules->defend_alone) turn_to(h, left_of(h->maker), DEFEND);
    else first_lead(h, rules);
}

static void offer_dummy(Hand *h, const Situation *rules) {
    if (rules->dummy) turn_to(h, h->maker, DUMMY);
    else ask_defenders(h, rules);
}

static int result(const Hand *h, const Situation *rules, int tricks) {
    return rules->result[h->alone][h->lone_defender != NOBODY][tricks];
}

/* The hand is over as soon as the remaining tricks can't change its result. */
static void play_card(Hand *h, const Situation *rules, int card) {
    int seat = h->seat;
    Cards bit = 1 << card;
    if (!h->trick) h->led = h->best = card, h->winner = seat, h->leads |= bit;
    if (bit & beating(h->best)) h->best = card, h->winner = seat;
    if (!(bit & suit_of(h->led))) h->voids[seat] |= suit_of(h->led);
    h->cards[seat] ^= bit, h->played[seat] |= bit, h->trick |= bit;
    h->seat = next_active(h, seat);
    if (count(h->trick) < (h->lone_defender == NOBODY ? SEATS : SEATS - 1)) return;
    h->tricks[h->winner == h->maker ? WON : LOST]++, h->trick = 0, h->seat = h->winner;
    int at_least = result(h, rules, h->tricks[WON]);
    if (at_least == result(h, rules, 5 - h->tricks[LOST]))
        h->phase = OVER, h->ending = RESULTS * h->maker + at_least;
}

static void exchange_turn(Hand *h, const Situation *rules, int word) {
    int seat = h->seat;
    if (word == OUT_SWAP) {
        h->given[seat] = h->cards[seat], h->swapped |= 1 << seat;
        h->cards[seat] = h->cards[EXTRA], h->cards[EXTRA] = h->given[seat];
        h->dealt_to[seat] = h->dealt_to[EXTRA], h->dealt_to[EXTRA] = seat;
    }
    h->flipped |= word == OUT_FLIP;
    turn_to(h, left_of(seat), left_of(seat) == rules->opener ? ROUND_ONE : EXCHANGE);
}

static void bid(Hand *h, const Situation *rules, const Option *move) {
    if (move->word == OUT_CALL) {
        h->maker = h->seat, h->trump = move->suit, h->alone = move->alone;
        if (h->phase == ROUND_ONE) turn_to(h, rules->offered_upcard[h->seat], DISCARD);
        else offer_dummy(h, rules);
    } else if ((h->seat = left_of(h->seat)) == rules->opener) {
        if (h->phase == ROUND_ONE) h->phase = ROUND_TWO, h->round_two = 1;
        else h->phase = OVER, h->ending = THROWN_IN;
    }
}

static void make_move(Hand *h, const Situation *rules, const Option *move) {
    int seat = h->seat;
    h->turns++;
    if (move->word == OUT_REDEAL) h->phase = OVER, h->ending = REDEALT;
    switch (h->phase) {
    case PLAY: play_card(h, rules, lowest(move->cards)); break;
    case EXCHANGE: exchange_turn(h, rules, move->word); break;
    case ROUND_ONE:
    case ROUND_TWO: bid(h, rules, move); break;
    case DISCARD:
        if (move->cards == h->upcard) h->left = 1;
        else h->taker = seat, h->cards[seat] ^= h->upcard | (h->discarded[seat] = move->cards);
        offer_dummy(h, rules);
        break;
    case DUMMY:
        if (move->word == OUT_GO_ALONE) h->alone = 1, ask_defenders(h, rules);
        else h->took_dummy = 1, h->cards[seat] |= h->cards[EXTRA], h->phase = BURY;
        break;
    case BURY:
        h->cards[seat] ^= move->cards, h->discarded[seat] |= move->cards;
        ask_defenders(h, rules);
        break;
    case DEFEND:
        if (move->word == OUT_DEFEND_ALONE) h->lone_defender = seat;
        if (move->word == OUT_DEFEND_ALONE || seat != left_of(h->maker)) first_lead(h, rules);
        else h->seat = left_of(seat);
    }
}

/* The legal cards, less any that is as good as a lower one. */
static Cards distinct_cards(const Hand *h) {
    Cards cards = h->cards[h->seat];
    Cards gone = ((h->played[0] | h->played[1] | h->played[2]) ^ h->trick) | h->dead[h->seat];
    if (h->trick && cards & suit_of(h->led)) cards &= suit_of(h->led);
    return lowest_of_equals(cards, gone);
}

static int highest_equal(const Hand *h, int card) {
    Cards distinct = distinct_cards(h);
    EACH(higher, h->cards[h->seat] & above(card)) {
        if (distinct >> higher & 1) break;
        card = higher;
    }
    return card;
}
