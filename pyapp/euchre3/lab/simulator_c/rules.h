/* A hand, from the deal to its ending. What differs between the games comes from the engine. */

#pragma once
#include <stdlib.h>
#include "card_sets.h"
#include "random.h"

enum { EXCHANGE, ROUND_ONE, ROUND_TWO, DISCARD, DUMMY, BURY, DEFEND, PLAY, OVER };
enum { NOBODY = -1, EXTRA = SEATS }; /* Seats, with the extra hand after them all. */
enum { SELF, LEFT, RIGHT, ACROSS }; /* Where a seat is from another, as in layout.py. */
enum { WON, LOST };

/* The rules and stakes of a hand; situations.py fills these in. */
typedef struct {
    int32_t seats, teams, has_extra_hand, swaps, alone_with_call, lone_defense_needs_loner;
    int32_t opener, left_of_loner_leads, stick_the_dealer, dummy, defend_alone, need_trump;
    int32_t farmers_hand, canadian_loner, lead_left_of_loner, ruthless;
    int32_t position[SEATS][SEATS]; /* Where the second seat is from the first. */
    int32_t offered_upcard[SEATS], leader[SEATS]; /* By maker. */
    int32_t result[2][2][6]; /* By lone maker, lone defender, and the maker's tricks. */
    int32_t for_points; /* The index of the same rules with only points at stake. */
    /* By whether trump is named, and then by seat. */
    float worth[2][SEATS][ENDINGS], bidding_stakes[2][SEATS][BIDDING_STAKES];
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
    Cards dead[SEATS], held[SEATS][SEATS]; /* What a seat knows is held at each position. */
    Cards played[SEATS], voids[SEATS], all_played, leads, trick;
    uint32_t flags[SEATS];
    int8_t phase, seat, turns, ending, flipped, round_two, taker, left, took_dummy;
    int8_t swapped, sitting_out; /* A bit for each seat. */
    int8_t dealt_to[SEATS + 1]; /* For each seat and EXTRA, where its present five cards were dealt. */
    int8_t maker, trump, alone, lone_defender, led, best, winner, tricks[2];
} Hand;

/* A move: a `word`, named by its output of the network, or a set of cards to part with. Its value
 * is output `plus` less output `minus`, of which OUT_NOTHING is always zero. */
typedef struct { int8_t word, suit, alone, plus, minus; Cards cards; float value; } Option;

static int left_of(const Situation *rules, int seat) { return seat + 1 == rules->seats ? 0 : seat + 1; }
static int upcard_suit(const Hand *h) { return lowest(h->upcard) / SUIT_SIZE; }
static int trump_named(const Hand *h) { return h->maker != NOBODY; }
static int upcard_shows(const Hand *h) { return h->phase != EXCHANGE || h->flipped; }
static void turn_to(Hand *h, int seat, int phase) { h->seat = seat, h->phase = phase; }

/* Teams sit alternately, and everyone who isn't on the maker's team defends. */
static int with_maker(const Hand *h, const Situation *rules, int seat) {
    return seat == h->maker || abs(seat - h->maker) == rules->teams;
}

static void go_alone(Hand *h, const Situation *rules, int loner) {
    for (int seat = 0; seat < rules->seats; seat++)
        if (seat != loner && with_maker(h, rules, seat) == with_maker(h, rules, loner))
            h->sitting_out |= 1 << seat;
}

static int next_active(const Hand *h, const Situation *rules, int seat) {
    do seat = left_of(rules, seat);
    while (h->sitting_out >> seat & 1);
    return seat;
}

static Hand deal(const Situation *rules, int8_t deck[CARDS]) {
    Hand h = {.taker = NOBODY, .maker = NOBODY, .lone_defender = NOBODY};
    for (int i = 0; i < CARDS; i++) {
        int j = below(i + 1);
        deck[i] = deck[j], deck[j] = i;
    }
    int dealt = 0;
    for (int seat = 0; seat <= EXTRA; seat++) {
        h.dealt_to[seat] = seat;
        if (seat == EXTRA ? rules->has_extra_hand : seat < rules->seats)
            for (int i = 0; i < 5; i++) h.cards[seat] |= 1 << deck[dealt++];
    }
    h.upcard = 1 << deck[dealt];
    turn_to(&h, rules->opener, rules->swaps ? EXCHANGE : ROUND_ONE);
    return h;
}

/* The dealer's partner, who orders it up as a Canadian loner or not at all. */
static int must_go_alone(const Hand *h, const Situation *rules) {
    return rules->canadian_loner && h->phase == ROUND_ONE &&
           rules->position[h->seat][DEALER] == ACROSS;
}

static int is_farmers_hand(Cards cards) { return !(cards & ~NINES_AND_TENS); }

static int may_redeal(const Hand *h, const Situation *rules) {
    return rules->farmers_hand && h->turns < rules->seats && !trump_named(h) &&
           is_farmers_hand(h->cards[h->seat]);
}

/* What a seat knows from before the first lead: its public flags, and cards in deck order. */
static void recall(Hand *h, const Situation *rules, int seat) {
    const int32_t *position = rules->position[seat];
    Cards *held = h->held[seat], dead = h->discarded[seat];
    for (int i = 0; i < SEATS; i++) held[i] = 0;
    uint32_t flags = 1 << (FLAG_DEALER + position[DEALER]) | h->flipped << FLAG_FLIPPED |
                     h->alone << FLAG_MAKER_ALONE | h->round_two << FLAG_ROUND_TWO |
                     (h->taker != NOBODY) << FLAG_UPCARD_TAKEN | h->left << FLAG_UPCARD_LEFT |
                     h->took_dummy << FLAG_DUMMY_TAKEN | rules->dummy << FLAG_RULE_DUMMY |
                     rules->stick_the_dealer << FLAG_RULE_STICK_THE_DEALER |
                     rules->defend_alone << FLAG_RULE_DEFEND_ALONE |
                     rules->canadian_loner << FLAG_RULE_CANADIAN_LONER |
                     rules->lead_left_of_loner << FLAG_RULE_LEAD_LEFT_OF_LONER;
    for (int other = 0; h->swapped && other < rules->seats; other++) {
        if (h->swapped >> other & 1) flags |= 1 << (FLAG_SWAPPED + position[other]);
        if (h->given[seat] && h->dealt_to[other] == seat) {
            held[position[other]] |= h->given[seat];
            flags |= 1 << (FLAG_OLD_HAND_AT + position[other] - LEFT);
        }
    }
    if (h->dealt_to[EXTRA] == seat) dead |= h->given[seat], flags |= 1 << (FLAG_OLD_HAND_AT + 2);
    if (trump_named(h)) flags |= 1 << (FLAG_MAKER + position[h->maker]);
    if (h->lone_defender != NOBODY) flags |= 1 << (FLAG_LONE_DEFENDER + position[h->lone_defender]);
    if (h->taker != NOBODY) held[position[h->taker]] |= h->upcard;
    else if (h->phase != EXCHANGE && h->phase != ROUND_ONE && h->phase != DISCARD) dead |= h->upcard;
    h->flags[seat] = flags, h->dead[seat] = dead;
}

static void first_lead(Hand *h, const Situation *rules) {
    int lone = h->alone ? h->maker : h->lone_defender, leader = rules->leader[h->maker];
    if (lone != NOBODY && (rules->left_of_loner_leads || rules->lead_left_of_loner))
        leader = next_active(h, rules, lone);
    else if (h->sitting_out >> leader & 1) leader = next_active(h, rules, leader);
    turn_to(h, leader, PLAY);
    for (int seat = 0; seat < rules->seats; seat++) {
        recall(h, rules, seat);
        h->cards[seat] = in_order(h->cards[seat], h->trump);
        h->dead[seat] = in_order(h->dead[seat], h->trump);
        for (int i = LEFT; i <= ACROSS; i++) h->held[seat][i] = in_order(h->held[seat][i], h->trump);
    }
    h->upcard = in_order(h->upcard, h->trump);
}

/* Asks the next defender after this seat about going alone, or starts the play if none is left. */
static void ask_defender_after(Hand *h, const Situation *rules, int seat) {
    do seat = left_of(rules, seat);
    while (seat != h->maker && with_maker(h, rules, seat));
    if (seat == h->maker) first_lead(h, rules);
    else turn_to(h, seat, DEFEND);
}

static void ask_defenders(Hand *h, const Situation *rules) {
    if (rules->defend_alone && (h->alone || !rules->lone_defense_needs_loner))
        ask_defender_after(h, rules, h->maker);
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
    h->cards[seat] ^= bit, h->played[seat] |= bit, h->all_played |= bit, h->trick |= bit;
    h->seat = next_active(h, rules, seat);
    if (count(h->trick) < rules->seats - count(h->sitting_out)) return;
    h->tricks[with_maker(h, rules, h->winner) ? WON : LOST]++;
    h->trick = 0, h->seat = h->winner;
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
    int next = left_of(rules, seat);
    turn_to(h, next, next == rules->opener ? ROUND_ONE : EXCHANGE);
}

static void bid(Hand *h, const Situation *rules, const Option *move) {
    if (move->word == OUT_CALL) {
        h->maker = h->seat, h->trump = move->suit, h->alone = move->alone;
        if (h->alone) go_alone(h, rules, h->maker);
        int offered = rules->offered_upcard[h->seat];
        if (h->phase == ROUND_ONE && !(h->sitting_out >> offered & 1)) turn_to(h, offered, DISCARD);
        else offer_dummy(h, rules);
    } else if ((h->seat = left_of(rules, h->seat)) == rules->opener) {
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
        if (move->word == OUT_TOGETHER) ask_defender_after(h, rules, seat);
        else h->lone_defender = seat, go_alone(h, rules, seat), first_lead(h, rules);
    }
}

/* The legal cards, less any that is as good as a lower one. */
static Cards distinct_cards(const Hand *h) {
    Cards cards = h->cards[h->seat];
    Cards gone = (h->all_played ^ h->trick) | h->dead[h->seat];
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
