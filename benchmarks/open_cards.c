/* The judge of benchmarks/partners.py: plays deals out with every card face up.
 * It shares nothing with the bots' own proofs. A set of cards has a bit for each card of the deck. */

#include <stdint.h>
#include <stdlib.h>

enum { CARDS = 24, MOST_HANDS = 8568 /* Five cards of eighteen. */ };

typedef struct {
    int32_t suit[CARDS], power[CARDS], trump;
    int32_t seat, ours[3], next[3], players;
    int32_t played, led, best, winner; /* Of the trick so far. */
    int32_t sure[3], maybe[3], hidden[3];
} Position;

typedef struct { int played, led, best, winner; } Trick;

static int can_take(const Position *p, int32_t *hands, Trick trick, int seat, int need);

/* Whether our side takes `need` more tricks, this one among them, after the seat plays this card. */
static int after(const Position *p, int32_t *hands, Trick trick, int seat, int card, int need) {
    int higher = p->suit[card] == p->suit[trick.best] && p->power[card] > p->power[trick.best];
    int ruffs = p->suit[card] == p->trump && p->suit[trick.best] != p->trump;
    if (!trick.played) trick.led = p->suit[card];
    if (!trick.played++ || higher || ruffs) trick.best = card, trick.winner = seat;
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

/* Tries up to `deals` of the deals that fit, in a scattered order. For each of the `n` cards,
 * `least` falls to the fewest more tricks that it leaves our side, and stops mattering below
 * `enough`. With `seen`, which is for two cards, it marks each pair of counts that came about. */
void judge(const Position *p, const int32_t *cards, int n, int64_t deals, int enough,
           int32_t *least, int32_t seen[3][3]) {
    static int32_t lefts[MOST_HANDS], rights[MOST_HANDS];
    const int64_t SCATTER = 2147483647; /* A prime, so its multiples reach every pair. */
    int left = (p->seat + 1) % 3, right = (p->seat + 2) % 3;
    int64_t across = every_hand(lefts, p->sure[left], p->maybe[left], p->hidden[left]);
    int64_t pairs = across * every_hand(rights, p->sure[right], p->maybe[right], p->hidden[right]);
    Trick trick = {p->played, p->led, p->best, p->winner};
    for (int64_t i = 0, open = 1; i < pairs && deals && open; i++) {
        int32_t hands[3], pair = i * SCATTER % pairs;
        hands[p->seat] = p->sure[p->seat];
        hands[left] = lefts[pair % across], hands[right] = rights[pair / across];
        if (hands[left] & hands[right]) continue;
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
