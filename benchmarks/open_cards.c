/* The judge of benchmarks/partners.py: plays deals out, face up and then face down.
 * It shares nothing with the bots' own proofs. A set of cards has a bit for each card of the deck. */

#include <stdint.h>
#include <stddef.h>

enum { CARDS = 24, SUITS = 4, SEATS = 4 /* At most. A seat that is absent or sits out holds nothing. */ };

/* By seat: all of `sure`, and `hidden` more from `maybe`. */
typedef struct { int32_t sure[SEATS], maybe[SEATS], hidden[SEATS]; } Held;

typedef struct {
    int32_t suit[CARDS], power[CARDS], trump;
    int32_t order[CARDS]; /* The cards by suit, and then from the lowest. */
    int32_t in_suit[SUITS], above[CARDS]; /* Each suit's cards, and those over each card in its suit. */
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

/* How many of these cards have no higher card of their suit among the rivals'. */
static int count_tops(const Position *p, int32_t cards, int32_t rivals) {
    int tops = 0;
    for (; cards; cards &= cards - 1) tops += !(p->above[__builtin_ctz(cards)] & rivals);
    return tops;
}

/* Tricks that the seat's side can't lose: its top trumps, and on lead all that it can cash. */
static int quick_tricks(const Position *p, const int32_t *hands, int seat, int leads) {
    int32_t opponents = 0, others = 0, trumps = hands[seat] & p->in_suit[p->trump];
    int longest = 0;
    for (int other = 0; other < SEATS; other++) {
        if (other == seat) continue;
        int length = __builtin_popcount(hands[other] & p->in_suit[p->trump]);
        if (length > longest) longest = length;
        if (p->ours[other] != p->ours[seat]) opponents |= hands[other];
        others |= hands[other];
    }
    if (!leads || count_tops(p, trumps, others) < longest) return count_tops(p, trumps, opponents);
    return __builtin_popcount(trumps) + count_tops(p, hands[seat] & ~trumps, others);
}

static int can_take_from_lead(const Position *p, int32_t *hands, int leader, int need) {
    for (int seat = 0, left = __builtin_popcount(hands[leader]); seat < SEATS; seat++) {
        int quick = quick_tricks(p, hands, seat, seat == leader);
        if (p->ours[seat] ? quick >= need : left - quick < need) return p->ours[seat];
    }
    return can_take(p, hands, (Trick){0}, leader, need);
}

/* Whether our side takes `need` more tricks, this one among them, after the seat plays this card. */
static int after(const Position *p, int32_t *hands, Trick trick, int seat, int card, int need) {
    trick = with_card(p, trick, seat, card);
    hands[seat] ^= 1 << card;
    int takes, left = __builtin_popcount(hands[seat]);
    if (trick.played < p->players) takes = can_take(p, hands, trick, p->next[seat], need);
    else if ((need -= p->ours[trick.winner]) <= 0 || need > left) takes = need <= 0;
    else takes = can_take_from_lead(p, hands, trick.winner, need);
    hands[seat] ^= 1 << card;
    return takes;
}

static int can_take(const Position *p, int32_t *hands, Trick trick, int seat, int need) {
    int32_t following = trick.played ? hands[seat] & p->in_suit[trick.led] : 0;
    for (int32_t rest = following ? following : hands[seat]; rest; rest &= rest - 1)
        if (after(p, hands, trick, seat, __builtin_ctz(rest), need) == p->ours[seat])
            return p->ours[seat];
    return !p->ours[seat];
}

static int64_t ways(int cards, int wanted) {
    static int64_t known[CARDS + 1][CARDS + 1];
    if (wanted > cards) return 0;
    if (!wanted) return 1;
    int64_t *count = &known[cards][wanted];
    return *count ? *count : (*count = ways(cards - 1, wanted - 1) + ways(cards - 1, wanted));
}

/* The hand with this number among all that can be drawn from these cards. */
static int32_t nth_hand(int32_t from, int wanted, int64_t number) {
    int32_t hand = 0;
    for (int left = __builtin_popcount(from); wanted; from &= from - 1) {
        int64_t with_it = ways(--left, wanted - 1);
        if (number < with_it) hand |= from & -from, wanted--;
        else number -= with_it;
    }
    return hand;
}

/* A deal's number has a digit for each seat, which says what it draws from the cards still left.
 * This fills in the hands and returns the cards drawn, or -1 if the number is no deal's. */
static int32_t nth_deal(const Held *h, const int64_t *bases, int64_t number, int32_t *hands) {
    int32_t drawn = 0;
    for (int seat = 0; seat < SEATS; number /= bases[seat++]) {
        int32_t from = h->maybe[seat] & ~drawn;
        int64_t digit = number % bases[seat];
        if (digit >= ways(__builtin_popcount(from), h->hidden[seat])) return -1;
        int32_t hand = nth_hand(from, h->hidden[seat], digit);
        hands[seat] = h->sure[seat] | hand, drawn |= hand;
    }
    return drawn;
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
    const int64_t SCATTER = 2147483647; /* A prime, so its multiples reach every number. */
    const Held *h = &p->held;
    int64_t bases[SEATS], numbers = 1;
    for (int32_t seat = 0, unseen = 0, drawn = 0; seat < SEATS; drawn += h->hidden[seat++]) {
        int own = __builtin_popcount(h->maybe[seat]);
        int left = __builtin_popcount(unseen |= h->maybe[seat]) - drawn;
        numbers *= bases[seat] = ways(own < left ? own : left, h->hidden[seat]);
    }
    Trick trick = {p->played, p->led, p->best, p->winner};
    int32_t twins[CARDS];
    for (int card = 0; card < CARDS; card++) twins[card] = twin_below(p, card);
    for (int64_t i = 0, open = 1; i < numbers && deals && open; i++) {
        int32_t hands[SEATS], drawn = nth_deal(h, bases, i * SCATTER % numbers, hands);
        if (drawn < 0 || is_a_repeat(twins, drawn)) continue;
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

/* Every group of seats must have enough cards to draw from. */
static int can_be_dealt(const Held *h) {
    int32_t from[1 << SEATS] = {0}, wanted[1 << SEATS] = {0};
    for (int group = 1; group < 1 << SEATS; group++) {
        int seat = __builtin_ctz(group), others = group & (group - 1);
        from[group] = from[others] | h->maybe[seat];
        wanted[group] = wanted[others] + h->hidden[seat];
        if (__builtin_popcount(from[group]) < wanted[group]) return 0;
    }
    return 1;
}

/* The card's suit, who holds it and who might, as one number. It is 0 for a card out of play. */
static int kind_of(const Position *p, const Held *h, int card) {
    int holders = 0;
    for (int seat = 0; seat < SEATS; seat++)
        holders = holders << 2 | (h->sure[seat] >> card & 1) << 1 | (h->maybe[seat] >> card & 1);
    return holders ? holders << 2 | p->suit[card] : 0;
}

/* The cards between two others of their kind. The ends of such a run can do all that they can. */
static int32_t inside_runs(const Position *p, const Held *h, Trick trick) {
    int32_t inside = 0;
    for (int i = 0, last = 0, last_kind = 0, run = 0; i < CARDS; i++) {
        int card = p->order[i], kind = trick.played && card == trick.best ? -1 : kind_of(p, h, card);
        if (!kind) continue;
        run = kind == last_kind ? run + 1 : 1;
        if (run > 2) inside |= 1 << last;
        last = card, last_kind = kind;
    }
    return inside;
}

static uint64_t mixed(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 32;
}

static uint64_t question; /* Counts the calls of makes_sure, so that none reads another's answers. */

/* Between tricks only the order of the cards' kinds matters, so answers are kept by its hash. */
static int is_sure_from_lead(const Position *p, Held h, int leader, int need) {
    static struct { uint64_t hash; int sure; } answers[1 << 20];
    uint64_t hash = mixed(mixed(0, question), leader << 4 | need);
    for (int seat = 0; seat < SEATS; seat++) hash = mixed(hash, h.hidden[seat]);
    for (int i = 0, kind; i < CARDS; i++)
        if ((kind = kind_of(p, &h, p->order[i]))) hash = mixed(hash, kind);
    if (answers[hash >> 44].hash == hash) return answers[hash >> 44].sure;
    int sure = is_sure(p, h, (Trick){0}, leader, need);
    answers[hash >> 44].hash = hash;
    return answers[hash >> 44].sure = sure;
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
    return is_sure_from_lead(p, h, trick.winner, need);
}

/* Our side picks among the cards that it is known to hold. Any other may be played against us. */
static int is_sure_among(const Position *p, Held h, Trick trick, int seat, int32_t legal, int need) {
    int32_t known = h.sure[seat] & legal;
    int picks = p->ours[seat] && known;
    int32_t tried = picks ? known : known | (h.maybe[seat] & legal & ~inside_runs(p, &h, trick));
    for (int32_t rest = tried; rest; rest &= rest - 1)
        if (is_sure_after(p, h, trick, seat, __builtin_ctz(rest), need) == picks) return picks;
    return !picks;
}

static int is_sure(const Position *p, Held h, Trick trick, int seat, int need) {
    int32_t led = trick.played ? p->in_suit[trick.led] : ~0;
    Held void_in_it = h;
    void_in_it.maybe[seat] &= ~led;
    if (!(h.sure[seat] & led) && can_be_dealt(&void_in_it))
        if (!is_sure_among(p, void_in_it, trick, seat, ~led, need)) return 0;
    return is_sure_among(p, h, trick, seat, led, need);
}

/* Whether this card makes sure of `need` more tricks, with no guess at where a card lies. */
int makes_sure(const Position *p, int card, int need) {
    Trick trick = {p->played, p->led, p->best, p->winner};
    question++;
    return is_sure_after(p, p->held, trick, p->seat, card, need);
}
