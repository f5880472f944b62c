/* The moves open to a seat, their values, and which one is made. */

#pragma once
#include <math.h>
#include "network.h"

enum { MOST_OPTIONS = 1 + 5 * 5 }; /* The best burial, and each with one card changed. */

typedef struct {
    const Situation *rules;
    Player players[SEATS];
    int forced_passes; /* A bit for each seat that must pass in round one. */
    int forced_word;
    int learners; /* A bit for each seat whose decisions are studied. */
    int studies_cards;
} Table;

typedef struct { Sight sight; Option options[MOST_OPTIONS]; int n, best; } Choice;

static void offer(Choice *c, int word) {
    c->options[c->n++] = (Option){.word = word, .plus = word, .minus = OUT_NOTHING};
}

static void offer_cards(Choice *c, Cards cards, int plus, int minus) {
    c->options[c->n++] = (Option){.cards = cards, .plus = plus, .minus = minus};
}

/* The card, in deck order, that an output stands for. */
static Cards card_at(const Sight *s, int output) {
    return 1 << card_in_order[s->trump][s->mirror ? mirrored_card(output) : output];
}

static void offer_calls(Choice *c, const Hand *h, const Situation *rules, int alone_pays) {
    int round_two = h->phase == ROUND_TWO; /* The upcard's suit is standing in for trump. */
    int stuck = round_two && h->seat == DEALER && rules->stick_the_dealer;
    if (!stuck) offer(c, OUT_PASS);
    for (int i = round_two ? NEXT : TRUMPS; i <= (round_two ? OTHER_CROSS : TRUMPS); i++) {
        int suit = suit_in_order[c->sight.trump][c->sight.mirror ? mirrored_suit(i) : i];
        if (rules->need_trump && !stuck && !(h->cards[h->seat] & printed(suit))) continue;
        if (!must_go_alone(h, rules))
            c->options[c->n++] = (Option){OUT_CALL, suit, 0, OUT_CALL + i, OUT_NOTHING};
        if (rules->alone_with_call && (alone_pays || must_go_alone(h, rules)))
            c->options[c->n++] = (Option){OUT_CALL, suit, 1, OUT_CALL + i, OUT_ALONE_COST + i};
    }
}

/* The five cards best buried, and every five that differs from them by one card. */
static void offer_burials(Choice *c, const float *out) {
    Cards kept = c->sight.planes[PLANE_OWN], buried = 0;
    while (count(kept) > 5) {
        int worst = lowest(kept);
        EACH(card, kept) if (out[card] > out[worst]) worst = card;
        kept ^= 1 << worst, buried |= card_at(&c->sight, worst);
    }
    offer_cards(c, buried, OUT_NOTHING, OUT_NOTHING);
    EACH(in, kept) EACH(back, c->sight.planes[PLANE_OWN] ^ kept)
        offer_cards(c, buried ^ card_at(&c->sight, in) ^ card_at(&c->sight, back), in, back);
}

static void consider(Table *t, Hand *h, Choice *c) {
    Player *p = t->players + h->seat;
    Cards distinct = h->phase == PLAY ? distinct_cards(h) : 0;
    float out[OUTPUTS] = {0};
    c->n = c->best = 0;
    if (count(distinct) != 1)
        c->sight = see(h, t->rules, p->stakes), evaluate(p, h, &c->sight, out);
    else c->sight.mirror = 0;
    switch (h->phase) {
    case PLAY:
        EACH(card, distinct)
            offer_cards(c, 1 << (p->plays_high ? highest_equal(h, card) : (int)card),
                        c->sight.mirror ? mirrored_card(card) : (int)card, OUT_NOTHING);
        break;
    case EXCHANGE:
        offer(c, OUT_KEEP), offer(c, OUT_SWAP);
        if (h->seat == DEALER) offer(c, OUT_FLIP);
        break;
    case ROUND_ONE:
    case ROUND_TWO: offer_calls(c, h, t->rules, p->stakes->alone_pays[h->seat]); break;
    case DISCARD:
        EACH(card, c->sight.planes[PLANE_OWN])
            offer_cards(c, card_at(&c->sight, card), card, OUT_NOTHING);
        break;
    case DUMMY: offer(c, OUT_TAKE_DUMMY), offer(c, OUT_GO_ALONE); break;
    case BURY: offer_burials(c, out); break;
    case DEFEND:
        offer(c, OUT_TOGETHER);
        if (p->stakes->may_defend_alone[h->seat][h->maker]) offer(c, OUT_DEFEND_ALONE);
    }
    if (may_redeal(h, t->rules)) offer(c, OUT_REDEAL);
    for (int i = 0; i < c->n; i++) {
        Option *o = c->options + i;
        o->value = out[o->plus] - out[o->minus];
        if (o->value > c->options[c->best].value) c->best = i;
    }
}

static int play_out(Table *t, Hand h) {
    for (Choice c; h.phase != OVER; make_move(&h, t->rules, c.options + c.best))
        consider(t, &h, &c);
    return h.ending;
}

/* The move really made in a training hand: a forced oddity, or the best after some noise. */
static int explore(const Table *t, const Hand *h, const Choice *c) {
    float top = -INFINITY;
    int chosen = 0;
    for (int i = 0; i < c->n; i++) {
        int word = c->options[i].word;
        if (word == OUT_PASS && h->phase == ROUND_ONE && t->forced_passes >> h->seat & 1) return i;
        if (c->options[i].alone && t->forced_word == OUT_GO_ALONE && !below(6)) return i;
        if (word == t->forced_word && (word != OUT_DEFEND_ALONE || below(2))) return i;
        /* Gumbel noise picks by the softmax. The uniform is kept off 0 and 1. */
        float gumbel = c->n > 1 ? -logf(-logf(uniform() * .999998f + 1e-6f)) : 0;
        float value = c->options[i].value + t->players[h->seat].noise * gumbel;
        if (value > top) top = value, chosen = i;
    }
    return chosen;
}
