/* What the seat to act sees: the inputs of ai/neural/features.py. */

#pragma once
#ifdef __AVX2__
#include <immintrin.h>
#endif
#include "rules.h"

enum { BIDDING, PLAYING };
static const int BITS[2] = {BIDDING_BITS, PLAYING_BITS};
static const int PLANES[2] = {BIDDING_PLANES, PLAYING_PLANES};
static const int STAKES[2] = {BIDDING_STAKES, PLAYING_STAKES};
static const int PHASE_FLAG[] = {
    [EXCHANGE] = FLAG_PHASE_EXCHANGE, [ROUND_ONE] = FLAG_PHASE_ROUND_ONE,
    [ROUND_TWO] = FLAG_PHASE_ROUND_TWO, [DISCARD] = FLAG_PHASE_DISCARD, [DUMMY] = FLAG_PHASE_DUMMY,
    [BURY] = FLAG_PHASE_BURY, [DEFEND] = FLAG_PHASE_DEFEND};
#define FLAG(at) ((uint64_t)1 << (at))

typedef struct { Cards planes[PLAYING_PLANES]; uint64_t flags; int net, trump, mirror; } Sight;

static Cards suit_lengths(Cards cards) {
    Cards plane = 0;
    for (int s = 0; s < 4; s++) {
        int length = count(cards & SUIT[s]), most = s == TRUMPS ? LONGEST_TRUMPS : LONGEST_PLAIN;
        plane |= (SUIT[s] & NINES) << (length < most ? length : most);
    }
    return plane;
}

/* With no upcard to go by, the suit with the most and highest trumps stands in for trump. */
static int best_suit(Cards cards) {
    int best = 0, best_key = -1;
    for (int suit = 0; suit < 4; suit++) {
        Cards trumps = in_order(cards, suit) & SUIT[TRUMPS];
        int key = count(trumps) << START_NEXT | trumps; /* The count above all their bits. */
        if (key > best_key) best = suit, best_key = key;
    }
    return best;
}

static Sight see_bidding(Hand *h, const Situation *rules, const Situation *stakes) {
    int seat = h->seat;
    recall(h, rules, seat);
    Cards cards = h->cards[seat] | (h->phase == DISCARD ? h->upcard : 0);
    Sight s = {{[PLANE_OWN] = cards,
                [PLANE_OUT_OF_PLAY] = h->dead[seat],
                [PLANE_WITH_LEFT] = h->held[seat][LEFT],
                [PLANE_WITH_RIGHT] = h->held[seat][RIGHT],
                [PLANE_WITH_ACROSS] = h->held[seat][ACROSS],
                [PLANE_UPCARD] = upcard_shows(h) ? h->upcard : 0},
               .net = BIDDING};
    s.trump = trump_named(h) ? h->trump : upcard_shows(h) ? upcard_suit(h) : best_suit(cards);
    for (int i = 0; i < BIDDING_PLANES; i++) s.planes[i] = in_order(s.planes[i], s.trump);
    s.flags = h->flags[seat] | FLAG(PHASE_FLAG[h->phase]);
    if (stakes->alone_pays[seat]) s.flags |= FLAG(FLAG_ALONE_PAYS);
    if (!stakes->ruthless) s.flags |= FLAG(FLAG_LOYAL);
    if (rules->need_trump) s.flags |= FLAG(FLAG_RULE_NEED_TRUMP);
    return s;
}

static Sight see_playing(const Hand *h, const Situation *rules) {
    int seat = h->seat;
    const int32_t *position = rules->position[seat];
    Cards cards = h->cards[seat], played = h->all_played, by[SEATS] = {0}, voids[SEATS] = {0};
    for (int other = 0; other < rules->seats; other++)
        by[position[other]] = h->played[other], voids[position[other]] = h->voids[other];
    Cards live = ALL & ~(cards | played | h->dead[seat]), top = 0;
    EACH(card, cards) if (!(above(card) & live)) top |= 1 << card;
    /* A void or a lead is a whole suit, so its nine alone stands for it. */
    Cards suit_facts = (voids[LEFT] & NINES) << FACT_LEFT_IS_VOID |
                       (voids[RIGHT] & NINES) << FACT_RIGHT_IS_VOID |
                       (voids[ACROSS] & NINES) << FACT_ACROSS_IS_VOID;
    uint64_t flags = h->flags[seat] | FLAG(FLAG_MAKER_WON + h->tricks[WON]) |
                     FLAG(FLAG_MAKER_LOST + h->tricks[LOST]) |
                     FLAG(FLAG_CARDS_IN_TRICK + count(h->trick)) |
                     FLAG(FLAG_LIVE_TRUMPS + count(live & SUIT[TRUMPS]));
    if (h->trick) {
        suit_facts |= (suit_of(h->led) & NINES) << FACT_IS_LED;
        flags |= FLAG(FLAG_WINNING + position[h->winner] - LEFT);
        if (with_maker(h, rules, seat) == with_maker(h, rules, h->winner))
            flags |= FLAG(FLAG_PARTNER_WINNING);
    }
    return (Sight){{[PLANE_OWN] = cards,
                    [PLANE_OUT_OF_PLAY] = h->dead[seat],
                    [PLANE_WITH_LEFT] = h->held[seat][LEFT] & ~played,
                    [PLANE_WITH_RIGHT] = h->held[seat][RIGHT] & ~played,
                    [PLANE_WITH_ACROSS] = h->held[seat][ACROSS] & ~played,
                    [PLANE_UPCARD] = h->upcard,
                    [PLANE_PLAYED_BY_SELF] = by[SELF],
                    [PLANE_PLAYED_BY_LEFT] = by[LEFT],
                    [PLANE_PLAYED_BY_RIGHT] = by[RIGHT],
                    [PLANE_PLAYED_BY_ACROSS] = by[ACROSS],
                    [PLANE_LEADS] = h->leads,
                    [PLANE_IN_TRICK] = h->trick,
                    [PLANE_OWN_TAKERS] = h->trick ? cards & beating(h->best) : 0,
                    [PLANE_OWN_TOPS] = top,
                    [PLANE_SUIT_FACTS] = suit_facts},
                   flags, PLAYING, h->trump};
}

static Sight see(Hand *h, const Situation *rules, const Situation *stakes) {
    Sight s = h->phase == PLAY ? see_playing(h, rules) : see_bidding(h, rules, stakes);
    s.planes[PLANE_SUIT_LENGTHS] = suit_lengths(s.planes[PLANE_OWN]);
    if ((s.mirror = wants_mirror(s.planes[PLANE_OWN])))
        for (int i = 0; i < PLAYING_PLANES; i++) s.planes[i] = mirrored(s.planes[i]);
    return s;
}

#ifdef __AVX512F__
/* Writes `first` plus the place of each bit that is on, and returns how many are. */
static inline int list_bits(int *places, __mmask16 on, int first) {
    __m512i all = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    all = _mm512_add_epi32(all, _mm512_set1_epi32(first));
    _mm512_storeu_si512(places, _mm512_maskz_compress_epi32(on, all));
    return count(on);
}
#endif

static inline int list_word(int *bits, uint64_t on, int width, int first) {
    int n = 0;
#ifdef __AVX512F__
    for (int at = 0; at < width; at += 16) n += list_bits(bits + n, on >> at, first + at);
#else
    for (; on; on &= on - 1) bits[n++] = first + __builtin_ctzll(on);
#endif
    return n;
}

/* Lists the inputs that are on, and returns how many. It reads two planes at a time, and then the
 * flags. An odd last plane of the bidding pairs with one of the play's, which is empty. */
_Static_assert(PLAYING_PLANES % 2 == 0, "The playing planes must come in pairs");
_Static_assert(BIDDING_BITS - BIDDING_PLANES * CARDS <= 64, "Too many bidding flags");
_Static_assert(PLAYING_BITS - PLAYING_PLANES * CARDS <= 64, "Too many playing flags");
static int active_bits(const Sight *s, int *bits) {
    int n = 0;
    for (int i = 0; i < PLANES[s->net]; i += 2) {
        uint64_t pair = s->planes[i] | (uint64_t)s->planes[i + 1] << CARDS;
        n += list_word(bits + n, pair, 2 * CARDS, CARDS * i);
    }
    return n + list_word(bits + n, s->flags, 64, CARDS * PLANES[s->net]);
}

static const float *stakes_seen(const Hand *h, const Situation *stakes) {
    if (h->phase != PLAY) return stakes->bidding_stakes[trump_named(h)][h->seat];
    return stakes->playing_stakes[h->seat][h->maker][h->alone];
}
