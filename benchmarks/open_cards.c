/* The judge of benchmarks/partners.py: plays deals out, face up and then face down.
 * It shares nothing with the bots' own proofs. A set of cards has a bit for each card of the deck. */

#include <stdint.h>
#include <stdlib.h>

enum { CARDS = 24, MOST_HANDS = 8568 /* Five cards of eighteen. */ };

/* By seat: all of `sure`, and `hidden` more from `maybe`. */
typedef struct { int32_t sure[SEATS], maybe[SEATS], hidden[SEATS]; } Held;

typedef struct {
    int32_t suit[CARDS], power[CARDS], trump;
    int32_t seat, ours[SEATS], next[SEATS], players;
    int32_t played, led, best, winner; /* Of the trick so far. */
    Held held;
} Position;

typedef struct { int played, led, best, winner; } Trick;

static int can_take(const Position *p, int32_t *hands, Trick trick, int seat, int need);

static Trick with_card(const Position *p, Trick trick, int seat, int card) {
    int higher = p->suit[card] == p->suit[trick.best] && p->power[card] > p->power[trick.best];
    int ruffs = p->suit[card] == p->trump && p->suit[trick.best] != p->trump;
    if (!trick.played) trick.led = p->suit[card];
    if (!trick.played++ || higher || ruffs) trick.best = card, trick.winner = seat;
    return trick;
}

/* Whether our side takes `need` more tricks, this one among them, after the seat plays this card. */
static int after(const Position *p, int32_t *hands, Trick trick, int seat, int card, int need) {
    trick = with_card(p, trick, seat, card);
    hands[seat] ^= 1 << card;
    int takes, left = __builtin_popcount(hands[seat]);
    if (trick.played < p->players) takes = can_take(p, hands, trick, p->next[seat], need);
    else if ((need -= p->ours[trick.winner]) <= 0 || need > left) takes = need <= 0;
    else takes = can_take(p, hands, (Trick){0}, trick.winner, need);
    hands[seat] ^= 1 << card;
    return takes;
}

static int can_take(const Position *p, int32_t *hands, Trick trick, int seat, int need) {
    int32_t following = 0;
    for (int32_t rest = hands[seat]; trick.played && rest; rest &= rest - 1)
        if (p->suit[__builtin_ctz(rest)] == trick.led) following |= rest & -rest;
    for (int32_t rest = following ? following : hands[seat]; rest; rest &= rest - 1)
        if (after(p, hands, trick, seat, __builtin_ctz(rest), need) == p->ours[seat])
            return p->ours[seat];
    return !p->ours[seat];
}

static int every_hand(int32_t *hands, int32_t chosen, int32_t from, int wanted) {
    if (!wanted) return *hands = chosen, 1;
    int n = 0;
    for (; from; from &= from - 1)
        n += every_hand(hands + n, chosen | (from & -from), from & (from - 1), wanted - 1);
    return n;
}

/* The card just below this one in its suit, as a set, if the same seats might hold both. */
static int32_t twin_below(const Position *p, int card) {
    int below = -1;
    for (int other = 0; other < CARDS; other++)
        if (p->suit[other] == p->suit[card] && p->power[other] < p->power[card])
            if (below < 0 || p->power[other] > p->power[below]) below = other;
    for (int seat = 0; below >= 0 && seat < SEATS; seat++)
        if ((p->held.maybe[seat] >> card ^ p->held.maybe[seat] >> below) & 1) below = -1;
    return below < 0 ? 0 : 1 << below;
}

/* A deal that uses a card and leaves out its lower twin plays just as the one that uses the twin. */
static int is_a_repeat(const int32_t *twins, int32_t hidden) {
    int32_t needed = 0;
    for (int32_t rest = hidden; rest; rest &= rest - 1) needed |= twins[__builtin_ctz(rest)];
    return needed & ~hidden;
}

/* Tries up to `deals` of the deals that fit, in a scattered order. For each of the `n` cards,
 * `least` falls to the fewest more tricks that it leaves our side, and stops mattering below
 * `enough`. With `seen`, which is for two cards, it marks each pair of counts that came about. */
void judge(const Position *p, const int32_t *cards, int n, int64_t deals, int enough,
           int32_t *least, int32_t seen[3][3]) {
    static int32_t lefts[MOST_HANDS], rights[MOST_HANDS];
    const int64_t SCATTER = 2147483647; /* A prime, so its multiples reach every pair. */
    int left = (p->seat + 1) % SEATS, right = (p->seat + 2) % SEATS;
    Held h = p->held;
    int64_t across = every_hand(lefts, h.sure[left], h.maybe[left], h.hidden[left]);
    int64_t pairs = across * every_hand(rights, h.sure[right], h.maybe[right], h.hidden[right]);
    Trick trick = {p->played, p->led, p->best, p->winner};
    int32_t twins[CARDS], unseen = h.maybe[left] | h.maybe[right];
    for (int card = 0; card < CARDS; card++) twins[card] = twin_below(p, card);
    for (int64_t i = 0, open = 1; i < pairs && deals && open; i++) {
        int32_t hands[SEATS], pair = i * SCATTER % pairs;
        hands[p->seat] = h.sure[p->seat];
        hands[left] = lefts[pair % across], hands[right] = rights[pair / across];
        if (hands[left] & hands[right]) continue;
        if (is_a_repeat(twins, (hands[left] | hands[right]) & unseen)) continue;
        deals--, open = seen != NULL;
        for (int c = 0; c < n; c++) {
            if (seen) least[c] = 2;
            while (least[c] >= enough && !after(p, hands, trick, p->seat, cards[c], least[c]))
                least[c]--;
            open |= least[c] >= enough;
        }
        if (seen) seen[least[0]][least[1]] = 1;
    }
}

/* Face down, a hidden card is dealt only as it is played, so our side can't act on it sooner. */

static int is_sure(const Position *p, Held h, Trick trick, int seat, int need);

static int can_be_dealt(const Held *h) {
    for (int seat = 0; seat < SEATS; seat++)
        if (__builtin_popcount(h->maybe[seat]) < h->hidden[seat]) return 0;
    int32_t any = h->maybe[0] | h->maybe[1] | h->maybe[2];
    return __builtin_popcount(any) >= h->hidden[0] + h->hidden[1] + h->hidden[2];
}

static int is_sure_after(const Position *p, Held h, Trick trick, int seat, int card, int need) {
    if (h.sure[seat] >> card & 1) h.sure[seat] ^= 1 << card;
    else if (!--h.hidden[seat]) h.maybe[seat] = 0;
    for (int each = 0; each < SEATS; each++) h.maybe[each] &= ~(1 << card);
    if (!can_be_dealt(&h)) return 1;
    trick = with_card(p, trick, seat, card);
    if (trick.played < p->players) return is_sure(p, h, trick, p->next[seat], need);
    if ((need -= p->ours[trick.winner]) <= 0) return 1;
    if (need > __builtin_popcount(h.sure[p->seat])) return 0;
    return is_sure(p, h, (Trick){0}, trick.winner, need);
}

/* Our side picks among the cards that it is known to hold. Any other may be played against us. */
static int is_sure_among(const Position *p, Held h, Trick trick, int seat, int32_t legal, int need) {
    int32_t known = h.sure[seat] & legal;
    int picks = p->ours[seat] && known;
    for (int32_t rest = picks ? known : known | (h.maybe[seat] & legal); rest; rest &= rest - 1)
        if (is_sure_after(p, h, trick, seat, __builtin_ctz(rest), need) == picks) return picks;
    return !picks;
}

static int is_sure(const Position *p, Held h, Trick trick, int seat, int need) {
    int32_t led = 0;
    for (int card = 0; card < CARDS; card++) led |= (!trick.played || p->suit[card] == trick.led) << card;
    Held void_in_it = h;
    void_in_it.maybe[seat] &= ~led;
    if (!(h.sure[seat] & led) && can_be_dealt(&void_in_it))
        if (!is_sure_among(p, void_in_it, trick, seat, ~led, need)) return 0;
    return is_sure_among(p, h, trick, seat, led, need);
}

/* Whether this card makes sure of `need` more tricks, with no guess at where a card lies. */
int makes_sure(const Position *p, int card, int need) {
    Trick trick = {p->played, p->led, p->best, p->winner};
    return is_sure_after(p, p->held, trick, p->seat, card, need);
}
