/* Self-play for training: the rules, the inputs of ai/features.py and the networks, compiled.
 * tests/training checks it move by move against the engine and the Python encoder.
 *
 * Seat 0 always deals. Sets of cards are bit masks: in deck order until the first lead, and then
 * in the trump order of ai/masks.py. The sizes in capitals come from simulator.py. */

#include <math.h>
#include <stdint.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

typedef uint32_t Cards;
#define count __builtin_popcount
#define lowest __builtin_ctz
#define EACH(card, cards) \
    for (Cards rest = (cards), card; rest && (card = lowest(rest), 1); rest &= rest - 1)

enum { EXCHANGE, ROUND_ONE, ROUND_TWO, DISCARD, DUMMY, BURY, DEFEND, PLAY, OVER };
enum { EUCHRED, MADE, MARCH, LONE_MARCH, SWEPT, THROWN_IN = 15 };
/* The bidding network's outputs after the 24 cards. NOTHING always reads as zero. */
enum { KEEP = 24, SWAP, FLIP, PASS, CALL, CALL_ALONE = 32, TAKE_DUMMY = 36, GO_ALONE, TOGETHER,
       DEFEND_ALONE, NOTHING, OUTPUTS = 48 };
enum { BIDDING, PLAYING };
enum { NOBODY = -1, EXTRA = 3, MOST_OPTIONS = 26, MOST_TRIED = 8 };

static const int BITS[2] = {BIDDING_BITS, PLAYING_BITS};
static const int PLANES[2] = {6, 14};
static const int STAKES[2] = {BIDDING_STAKES, PLAYING_STAKES};

/* ---- Cards ---- */

static const Cards SUIT[4] = {0x7f, 0xf80, 0x3f000, 0xfc0000};
static const Cards ALL = 0xffffff, NINES = 1 | 1 << 7 | 1 << 12 | 1 << 18;
static int suit_in_order[4][4], card_in_order[4][24];
static Cards byte_in_order[4][3][256];

__attribute__((constructor)) static void order_cards(void) {
    static const int plain[5] = {0, 1, 3, 4, 5}, jack = 2;
    for (int trump = 0; trump < 4; trump++) {
        int *suits = suit_in_order[trump], *cards = card_in_order[trump], n = 2;
        suits[0] = trump, suits[1] = 3 - trump;
        for (int suit = 0; suit < 4; suit++)
            if (suit != trump && suit != 3 - trump) suits[n++] = suit;
        for (int i = 0; i < 5; i++)
            cards[i] = 6 * trump + plain[i], cards[7 + i] = 6 * suits[1] + plain[i];
        cards[5] = 6 * suits[1] + jack, cards[6] = 6 * trump + jack;
        for (int i = 0; i < 12; i++) cards[12 + i] = 6 * suits[2 + i / 6] + i % 6;
        for (int i = 0; i < 24; i++)
            for (int byte = 0; byte < 256; byte++)
                if (byte >> cards[i] % 8 & 1) byte_in_order[trump][cards[i] / 8][byte] |= 1 << i;
    }
}

static Cards in_order(Cards cards, int trump) {
    Cards (*table)[256] = byte_in_order[trump];
    return table[0][cards & 255] | table[1][cards >> 8 & 255] | table[2][cards >> 16];
}

static Cards suit_of(int card) { return SUIT[(card >= 7) + (card >= 12) + (card >= 18)]; }
static Cards above(int card) { return suit_of(card) & -(2u << card); }
static Cards beating(int card) { return above(card) | (card >= 7 ? SUIT[0] : 0); }
static Cards mirrored(Cards c) { return (c & 0xfff) | (c & SUIT[2]) << 6 | (c & SUIT[3]) >> 6; }
static int wants_mirror(Cards cards) { return (cards >> 12 & 63) < cards >> 18; }
static int mirrored_card(int card) { return card < 12 ? card : card < 18 ? card + 6 : card - 6; }

/* ---- Chance ---- */

static uint64_t random_state;

static uint64_t random_bits(void) { /* SplitMix64 */
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

static float uniform(void) { return (random_bits() >> 40) / 16777216.f; }
static int below(int n) { return random_bits() % n; }

/* ---- The rules ---- */

/* The rules and stakes of a hand; situations.py fills these in. */
typedef struct {
    float exchange, stick_the_dealer, dummy, defend_alone;
    float for_points; /* The index of the same rules with only points at stake. */
    float worth[3][16], alone_pays[3];
    float bidding_unit[3], playing_unit[3][3][2];
    float bidding_stakes[3][BIDDING_STAKES], playing_stakes[3][3][2][PLAYING_STAKES];
} Situation;

typedef struct {
    Cards cards[4], given[3], discarded[3], upcard;
    Cards dead[3], with_left[3], with_right[3], played[3], voids[3], leads, trick;
    uint32_t flags[3];
    int8_t phase, seat, ending, dealt_to[4], swapped, flipped, round_two, taker, left, took_dummy;
    int8_t maker, trump, alone, lone_defender, led, best, winner, tricks[2];
} Hand;

/* A move is an output of the network, or a set of cards to give up. Its value is one output less
 * another. */
typedef struct { int8_t word, suit, alone, plus, minus; Cards cards; float value; } Option;

static int left_of(int seat) { return seat == 2 ? 0 : seat + 1; }
static int place(int other, int seat) { return (other - seat + 3) % 3; }
static int upcard_suit(const Hand *h) { return lowest(h->upcard) / 6; }
static int upcard_shows(const Hand *h) { return h->phase != EXCHANGE || h->flipped; }
static void turn_to(Hand *h, int seat, int phase) { h->seat = seat, h->phase = phase; }

static int next_active(const Hand *h, int seat) {
    if (h->lone_defender == NOBODY) return left_of(seat);
    return seat == h->maker ? h->lone_defender : h->maker;
}

static Hand deal(const Situation *rules, int8_t deck[24]) {
    Hand h = {.dealt_to = {0, 1, 2, 3}, .taker = NOBODY, .maker = NOBODY, .lone_defender = NOBODY};
    for (int i = 0; i < 24; i++) {
        int j = below(i + 1);
        deck[i] = deck[j], deck[j] = i;
    }
    for (int i = 0; i < 20; i++) h.cards[i / 5] |= 1 << deck[i];
    h.upcard = 1 << deck[20];
    turn_to(&h, !rules->exchange, rules->exchange ? EXCHANGE : ROUND_ONE);
    return h;
}

/* What a seat knows from before the first lead: its flags, and cards in deck order. */
static void recall(Hand *h, const Situation *rules, int seat) {
    Cards known[4] = {0, 0, 0, h->discarded[seat]}; /* Own, left, right, dead. */
    uint32_t flags = 1 << place(0, seat) | h->flipped << 6 | h->alone << 10 | h->round_two << 11 |
                     (h->taker != NOBODY) << 12 | h->left << 13 | h->took_dummy << 14 |
                     !!rules->dummy << 18 | !!rules->stick_the_dealer << 19 |
                     !!rules->defend_alone << 20;
    for (int other = 0; other < 4; other++) {
        int where = other == EXTRA ? 3 : place(other, seat);
        if (h->swapped >> other & 1) flags |= 8 << where;
        if (h->given[seat] && h->dealt_to[other] == seat)
            known[where] |= h->given[seat], flags |= 1 << (20 + where);
    }
    if (h->maker != NOBODY) flags |= 1 << (7 + place(h->maker, seat));
    if (h->lone_defender != NOBODY) flags |= 1 << (15 + place(h->lone_defender, seat));
    if (h->taker != NOBODY) known[place(h->taker, seat)] |= h->upcard;
    if (h->left || h->round_two) known[3] |= h->upcard;
    h->flags[seat] = flags;
    h->with_left[seat] = known[1], h->with_right[seat] = known[2], h->dead[seat] = known[3];
}

static void first_lead(Hand *h, const Situation *rules) {
    int before = h->lone_defender == NOBODY ? 0 : h->lone_defender;
    turn_to(h, next_active(h, rules->exchange || h->alone ? h->maker : before), PLAY);
    for (int seat = 0; seat < 3; seat++) {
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
    if (tricks == 5) return h->alone ? LONE_MARCH : MARCH;
    if (tricks >= 3 + (rules->exchange && h->alone)) return MADE;
    return tricks == 0 && h->lone_defender != NOBODY ? SWEPT : EUCHRED;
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
    if (count(h->trick) < 2 + (h->lone_defender == NOBODY)) return;
    h->tricks[h->winner != h->maker]++, h->trick = 0, h->seat = h->winner;
    int at_least = result(h, rules, h->tricks[0]);
    if (at_least == result(h, rules, 5 - h->tricks[1]))
        h->phase = OVER, h->ending = 5 * h->maker + at_least;
}

static void exchange_turn(Hand *h, int word) {
    int seat = h->seat;
    if (word == SWAP) {
        h->given[seat] = h->cards[seat], h->swapped |= 1 << seat;
        h->cards[seat] = h->cards[EXTRA], h->cards[EXTRA] = h->given[seat];
        h->dealt_to[seat] = h->dealt_to[EXTRA], h->dealt_to[EXTRA] = seat;
    }
    h->flipped |= word == FLIP;
    turn_to(h, left_of(seat), seat == 2 ? ROUND_ONE : EXCHANGE);
}

static void bid(Hand *h, const Situation *rules, const Option *move) {
    if (move->word == CALL) {
        h->maker = h->seat, h->trump = move->suit, h->alone = move->alone;
        if (h->phase == ROUND_ONE) turn_to(h, rules->exchange ? h->seat : 0, DISCARD);
        else offer_dummy(h, rules);
    } else if ((h->seat = left_of(h->seat)) == !rules->exchange) {
        if (h->phase == ROUND_ONE) h->phase = ROUND_TWO, h->round_two = 1;
        else h->phase = OVER, h->ending = THROWN_IN;
    }
}

static void make_move(Hand *h, const Situation *rules, const Option *move) {
    int seat = h->seat;
    switch (h->phase) {
    case PLAY: play_card(h, rules, lowest(move->cards)); break;
    case EXCHANGE: exchange_turn(h, move->word); break;
    case ROUND_ONE:
    case ROUND_TWO: bid(h, rules, move); break;
    case DISCARD:
        if (move->cards == h->upcard) h->left = 1;
        else h->taker = seat, h->cards[seat] ^= h->upcard | (h->discarded[seat] = move->cards);
        offer_dummy(h, rules);
        break;
    case DUMMY:
        if (move->word == GO_ALONE) h->alone = 1, ask_defenders(h, rules);
        else h->took_dummy = 1, h->cards[seat] |= h->cards[EXTRA], h->phase = BURY;
        break;
    case BURY:
        h->cards[seat] ^= move->cards, h->discarded[seat] |= move->cards;
        ask_defenders(h, rules);
        break;
    case DEFEND:
        if (move->word == DEFEND_ALONE) h->lone_defender = seat;
        if (move->word == DEFEND_ALONE || seat != left_of(h->maker)) first_lead(h, rules);
        else h->seat = left_of(seat);
    }
}

/* ---- What the seat to act sees ---- */

typedef struct { Cards planes[14]; uint64_t flags; int net, trump, mirror; } Sight;

static Cards shape(Cards cards) {
    Cards plane = 0;
    for (int s = 0; s < 4; s++) {
        int length = count(cards & SUIT[s]), most = s ? 4 : 6;
        plane |= (SUIT[s] & NINES) << (length < most ? length : most);
    }
    return plane;
}

/* With no upcard to go by, the suit with the most and highest trumps stands in for trump. */
static int best_suit(Cards cards) {
    int best = 0, best_key = -1;
    for (int suit = 0; suit < 4; suit++) {
        Cards trumps = in_order(cards, suit) & SUIT[0];
        int key = count(trumps) << 7 | trumps;
        if (key > best_key) best = suit, best_key = key;
    }
    return best;
}

static Sight see_bidding(Hand *h, const Situation *rules, const Situation *stakes) {
    int seat = h->seat;
    recall(h, rules, seat);
    Cards cards = h->cards[seat] | (h->phase == DISCARD ? h->upcard : 0);
    Sight s = {{cards, h->dead[seat], h->with_left[seat], h->with_right[seat],
                upcard_shows(h) ? h->upcard : 0}, .net = BIDDING};
    s.trump = h->maker != NOBODY ? h->trump : upcard_shows(h) ? upcard_suit(h) : best_suit(cards);
    for (int i = 0; i < 5; i++) s.planes[i] = in_order(s.planes[i], s.trump);
    s.flags = h->flags[seat] | 1ull << (24 + h->phase) | (uint64_t)stakes->alone_pays[seat] << 31;
    return s;
}

static Sight see_playing(const Hand *h) {
    int seat = h->seat, left = left_of(seat), right = left_of(left);
    Cards cards = h->cards[seat], played = h->played[0] | h->played[1] | h->played[2];
    Cards live = ALL & ~(cards | played | h->dead[seat]), top = 0;
    EACH(card, cards) if (!(above(card) & live)) top |= 1 << card;
    Cards suits = (h->voids[left] & NINES) | (h->voids[right] & NINES) << 1;
    uint64_t flags = 1 << h->tricks[0] | 32 << h->tricks[1] | 1 << (10 + count(h->trick)) |
                     1 << (15 + count(live & SUIT[0]));
    if (h->trick) {
        suits |= (suit_of(h->led) & NINES) << 2;
        flags |= 1 << (12 + place(h->winner, seat));
        flags |= (seat != h->maker && h->winner != h->maker) << 23;
    }
    return (Sight){
        {cards, h->dead[seat], h->with_left[seat] & ~played, h->with_right[seat] & ~played,
         h->upcard, 0, h->played[seat], h->played[left], h->played[right], h->leads, h->trick,
         h->trick ? cards & beating(h->best) : 0, top, suits},
        h->flags[seat] | flags << 24, PLAYING, h->trump};
}

static Sight see(Hand *h, const Situation *rules, const Situation *stakes) {
    Sight s = h->phase == PLAY ? see_playing(h) : see_bidding(h, rules, stakes);
    s.planes[5] = shape(s.planes[0]);
    if ((s.mirror = wants_mirror(s.planes[0])))
        for (int i = 0; i < 14; i++) s.planes[i] = mirrored(s.planes[i]);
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

static int active_bits(const Sight *s, int *bits) {
    int n = 0;
    for (int i = 0; i <= PLANES[s->net]; i += 2) {
        uint64_t on = i == PLANES[s->net] ? s->flags : s->planes[i] | (uint64_t)s->planes[i + 1] << 24;
#ifdef __AVX512F__
        for (int at = 0; at < 48; at += 16) n += list_bits(bits + n, on >> at, 24 * i + at);
#else
        for (; on; on &= on - 1) bits[n++] = 24 * i + __builtin_ctzll(on);
#endif
    }
    return n;
}

static const float *stakes_seen(const Hand *h, const Situation *stakes) {
    if (h->phase != PLAY) return stakes->bidding_stakes[h->seat];
    return stakes->playing_stakes[h->seat][h->maker][h->alone];
}

/* The legal cards, less any that is as good as a lower one. */
static Cards distinct_cards(const Hand *h) {
    Cards cards = h->cards[h->seat];
    Cards gone = ((h->played[0] | h->played[1] | h->played[2]) ^ h->trick) | h->dead[h->seat];
    if (h->trick && cards & suit_of(h->led)) cards &= suit_of(h->led);
    return cards & ~(((cards << 1 & ~NINES) + (gone & ~NINES)) & ~NINES);
}

static int highest_equal(const Hand *h, int card) {
    Cards distinct = distinct_cards(h);
    EACH(higher, h->cards[h->seat] & above(card)) {
        if (distinct >> higher & 1) break;
        card = higher;
    }
    return card;
}

/* ---- The networks ---- */

/* Each layer is a row of weights for each input, and then the biases. */
typedef struct {
    int16_t first[PLAYING_BITS + PLAYING_STAKES + 1][WIDTH_1]; /* Times FIXED_POINT. */
    float second[WIDTH_1 + 1][WIDTH_2], third[WIDTH_2 + 1][WIDTH_3], last[WIDTH_3 + 1][OUTPUTS];
} Network;

/* Floats to a register. GCC keeps a vector that is any wider in memory, at a tenth of the speed. */
#if defined __AVX512F__
#define LANES 16
#elif defined __AVX2__
#define LANES 8
#else
#define LANES 4
#endif
typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int16_t Shorts __attribute__((vector_size(4 * LANES), aligned(2), may_alias));
#define INLINE static inline __attribute__((always_inline))
#define EACH_VECTOR(j, width) _Pragma("GCC unroll 32") for (int j = 0; j < (width) / LANES; j++)

/* A layer over the positive inputs alone, which also applies the ReLU. */
INLINE void layer(const float *in, int inputs, const float *weights, float *out, int width) {
    int positive[WIDTH_1], n = 0;
#ifdef __AVX512F__
    EACH_VECTOR(j, inputs) {
        __mmask16 on = _mm512_cmplt_ps_mask(_mm512_setzero_ps(), _mm512_loadu_ps(in + 16 * j));
        n += list_bits(positive + n, on, 16 * j);
    }
#elif defined __AVX2__
    for (int i = 0; i < inputs; i += 32) {
        uint32_t on = 0;
        EACH_VECTOR(j, 32)
            on |= (uint32_t)_mm256_movemask_ps((__m256)(((Vector *)(in + i))[j] > 0)) << 8 * j;
        for (; on; on &= on - 1) positive[n++] = i + lowest(on);
    }
#else
    for (int i = 0; i < inputs; i++) positive[n] = i, n += in[i] > 0;
#endif
    Vector sum[WIDTH_1 / LANES];
    EACH_VECTOR(j, width) sum[j] = ((Vector *)(weights + inputs * width))[j];
    for (int k = 0; k < n; k++) {
        const Vector *row = (Vector *)(weights + positive[k] * width);
        EACH_VECTOR(j, width) sum[j] += in[positive[k]] * row[j];
    }
    EACH_VECTOR(j, width) ((Vector *)out)[j] = sum[j];
}

typedef struct {
    const Network *networks;
    const Situation *stakes;
    float noise;
    int plays_high; /* Of cards that are as good as each other. */
    const float *summed[2]; /* The stakes for which `base` holds the first layer's sum. */
    float base[2][WIDTH_1];
} Player;

static void evaluate(Player *p, const Hand *h, const Sight *s, float out[OUTPUTS]) {
    const Network *net = p->networks + s->net;
    const float *stakes = stakes_seen(h, p->stakes);
    float *base = p->base[s->net], one[WIDTH_1], two[WIDTH_2], three[WIDTH_3];
    if (p->summed[s->net] != stakes) {
        p->summed[s->net] = stakes;
        const int16_t (*rows)[WIDTH_1] = net->first + BITS[s->net];
        for (int j = 0; j < WIDTH_1; j++) base[j] = rows[STAKES[s->net]][j];
        for (int i = 0; i < STAKES[s->net]; i++)
            for (int j = 0; j < WIDTH_1; j++) base[j] += stakes[i] / ONE * rows[i][j];
    }
    int bits[PLAYING_BITS], n = active_bits(s, bits);
    Shorts sum[WIDTH_1 / 2 / LANES] = {0};
    for (int k = 0; k < n; k++)
        EACH_VECTOR(j, WIDTH_1 / 2) sum[j] += ((Shorts *)net->first[bits[k]])[j];
    int16_t sums[WIDTH_1];
    EACH_VECTOR(j, WIDTH_1 / 2) ((Shorts *)sums)[j] = sum[j];
    for (int j = 0; j < WIDTH_1; j++) one[j] = (base[j] + sums[j]) * (1.f / FIXED_POINT);
    layer(one, WIDTH_1, (float *)net->second, two, WIDTH_2);
    layer(two, WIDTH_2, (float *)net->third, three, WIDTH_3);
    layer(three, WIDTH_3, (float *)net->last, out, OUTPUTS);
}

/* ---- Choosing ---- */

typedef struct { const Situation *rules; Player players[3]; int forced_passes, forced_word; } Table;
typedef struct { Sight sight; Option options[MOST_OPTIONS]; int n, best; } Choice;

static void offer(Choice *c, int word) {
    c->options[c->n++] = (Option){.word = word, .plus = word, .minus = NOTHING};
}

static void offer_cards(Choice *c, Cards cards, int plus, int minus) {
    c->options[c->n++] = (Option){.cards = cards, .plus = plus, .minus = minus};
}

/* The card, in deck order, that an output stands for. */
static Cards card_at(const Sight *s, int output) {
    return 1 << card_in_order[s->trump][s->mirror ? mirrored_card(output) : output];
}

static void offer_calls(Choice *c, const Hand *h, const Situation *rules, int alone_pays) {
    if (!(h->phase == ROUND_TWO && h->seat == 0 && rules->stick_the_dealer)) offer(c, PASS);
    for (int i = h->phase == ROUND_TWO; i < (h->phase == ROUND_TWO ? 4 : 1); i++) {
        int suit = suit_in_order[c->sight.trump][c->sight.mirror && i > 1 ? 5 - i : i];
        c->options[c->n++] = (Option){CALL, suit, 0, CALL + i, NOTHING};
        if (rules->exchange && alone_pays)
            c->options[c->n++] = (Option){CALL, suit, 1, CALL + i, CALL_ALONE + i};
    }
}

/* The five cards best buried, and every five that differs from them by one card. */
static void offer_burials(Choice *c, const float *out) {
    Cards kept = c->sight.planes[0], buried = 0;
    while (count(kept) > 5) {
        int worst = lowest(kept);
        EACH(card, kept) if (out[card] > out[worst]) worst = card;
        kept ^= 1 << worst, buried |= card_at(&c->sight, worst);
    }
    offer_cards(c, buried, NOTHING, NOTHING);
    EACH(in, kept) EACH(back, c->sight.planes[0] ^ kept)
        offer_cards(c, buried ^ card_at(&c->sight, in) ^ card_at(&c->sight, back), in, back);
}

static void consider(Table *t, Hand *h, Choice *c) {
    Player *p = t->players + h->seat;
    Cards distinct = h->phase == PLAY ? distinct_cards(h) : 0;
    float out[OUTPUTS] = {0};
    c->n = c->best = 0;
    if (count(distinct) != 1) c->sight = see(h, t->rules, p->stakes), evaluate(p, h, &c->sight, out);
    else c->sight.mirror = 0;
    switch (h->phase) {
    case PLAY:
        EACH(card, distinct)
            offer_cards(c, 1 << (p->plays_high ? highest_equal(h, card) : (int)card),
                        c->sight.mirror ? mirrored_card(card) : (int)card, NOTHING);
        break;
    case EXCHANGE:
        offer(c, KEEP), offer(c, SWAP);
        if (h->seat == 0) offer(c, FLIP);
        break;
    case ROUND_ONE:
    case ROUND_TWO: offer_calls(c, h, t->rules, p->stakes->alone_pays[h->seat]); break;
    case DISCARD:
        EACH(card, c->sight.planes[0]) offer_cards(c, card_at(&c->sight, card), card, NOTHING);
        break;
    case DUMMY: offer(c, TAKE_DUMMY), offer(c, GO_ALONE); break;
    case BURY: offer_burials(c, out); break;
    case DEFEND: offer(c, TOGETHER), offer(c, DEFEND_ALONE);
    }
    for (int i = 0; i < c->n; i++) {
        Option *o = c->options + i;
        o->value = out[o->plus] - out[o->minus];
        if (o->value > c->options[c->best].value) c->best = i;
    }
}

static int play_out(Table *t, Hand h) {
    for (Choice c; h.phase != OVER; make_move(&h, t->rules, c.options + c.best)) consider(t, &h, &c);
    return h.ending;
}

/* The move really made in a training hand: a forced oddity, or the best after some noise. */
static int explore(const Table *t, const Hand *h, const Choice *c) {
    float top = -INFINITY;
    int chosen = 0;
    for (int i = 0; i < c->n; i++) {
        int word = c->options[i].word;
        if (word == PASS && h->phase == ROUND_ONE && t->forced_passes >> h->seat & 1) return i;
        if (word == t->forced_word && (word != DEFEND_ALONE || below(2))) return i;
        float gumbel = c->n > 1 ? -logf(-logf(uniform() * .999998f + 1e-6f)) : 0;
        float value = c->options[i].value + t->players[h->seat].noise * gumbel;
        if (value > top) top = value, chosen = i;
    }
    return chosen;
}

/* ---- Lessons: a decision, and what each move tried there led to on the same deal ---- */

typedef struct { int32_t lesson, plus, minus; float value, weight; } Trial;
typedef struct { int8_t *inputs; Trial *trials; int32_t lessons, tried; } Lessons;

static void write_inputs(int8_t *inputs, const Hand *h, const Sight *s, const Situation *stakes) {
    int bits[PLAYING_BITS], n = active_bits(s, bits);
    memset(inputs, 0, BITS[s->net]);
    while (n--) inputs[bits[n]] = ONE;
    for (int i = 0; i < STAKES[s->net]; i++) inputs[BITS[s->net] + i] = stakes_seen(h, stakes)[i];
}

static float clamp(float x, float least, float most) { return fminf(fmaxf(x, least), most); }

/* Walks one hand, adding its lessons. Returns how it would end from here with no more noise.
 * A move `focus` worse than the best weighs e times less; light ones are tried only sometimes. */
static int study(Table *t, Hand h, Lessons *books, float focus) {
    if (h.phase == OVER) return h.ending;
    Choice c;
    consider(t, &h, &c);
    int chosen = explore(t, &h, &c), endings[MOST_OPTIONS], tried = 0;
    Hand next = h;
    make_move(&next, t->rules, c.options + chosen);
    endings[chosen] = study(t, next, books, focus);
    if (c.n == 1) return endings[0];

    const Situation *stakes = t->players[h.seat].stakes;
    const float *worth = stakes->worth[h.seat];
    float unit = h.phase == PLAY ? stakes->playing_unit[h.seat][h.maker][h.alone]
                                 : stakes->bidding_unit[h.seat];
    float importance = clamp(sqrtf(unit / .08f), .4f, 2), often = h.phase == BURY ? .5f : .2f;
    Lessons *book = books + c.sight.net;
    for (int k = 0, start = below(c.n); k <= c.n && tried < MOST_TRIED; k++) {
        int i = k ? (start + k) % c.n : c.best;
        if (k && i == c.best) continue;
        const Option *o = c.options + i;
        float weight = expf((o->value - c.options[c.best].value) / focus) + .01f;
        if (weight < often && uniform() * often > weight) continue;
        if (i != chosen) next = h, make_move(&next, t->rules, o), endings[i] = play_out(t, next);
        float gain = clamp((worth[endings[i]] - worth[endings[c.best]]) / unit, -8, 8);
        book->trials[book->tried + tried++] =
            (Trial){book->lessons, o->plus, o->minus, gain, importance * fmaxf(weight, often)};
    }
    if (tried > 1) {
        int width = BITS[c.sight.net] + STAKES[c.sight.net];
        write_inputs(book->inputs + book->lessons++ * width, &h, &c.sight, stakes);
        book->tried += tried;
    }
    return endings[c.best];
}

/* ---- Entry points ---- */

static void seat_players(Table *t, const Situation *situation, const Network *networks) {
    *t = (Table){.rules = situation, .forced_word = NOTHING};
    for (int seat = 0; seat < 3; seat++)
        t->players[seat].networks = networks, t->players[seat].stakes = situation;
}

/* Self-play among players as mixed as people are: some careless, some blind to the score. */
void self_play(const Network *networks, const Situation *situations, const int32_t *drawn,
               int hands, uint64_t seed, float noise, float focus, Lessons *books) {
    static const int oddities[3] = {FLIP, GO_ALONE, DEFEND_ALONE};
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[24] = {0};
        seat_players(&t, situations + drawn[i], networks);
        for (Player *p = t.players; p < t.players + 3; p++) {
            if (uniform() < .4f) p->stakes = situations + (int)t.rules->for_points;
            p->noise = uniform() < .15f ? 4 * noise + .1f : noise;
            p->plays_high = uniform() < .35f;
        }
        if (uniform() < (t.rules->dummy ? .15f : .02f)) t.forced_passes = below(2) ? 7 : below(7);
        if (uniform() < .09f) t.forced_word = oddities[below(3)];
        study(&t, deal(t.rules, deck), books, focus);
    }
}

/* How hands end with every seat at its best. Seat `i % 3` of hand i plays by `challenger`. */
void play_hands(const Network *networks, const Network *challenger, const Situation *situations,
                const int32_t *drawn, int hands, uint64_t seed, int32_t *endings) {
    random_state = seed;
    for (int i = 0; i < hands; i++) {
        Table t;
        int8_t deck[24] = {0};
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

/* For the tests: one hand of random moves, step by step. Returns 16 * steps + ending. */
int trace(const Network *networks, const Situation *situation, uint64_t seed, int8_t *deck,
          Step *steps) {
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
    return 16 * n + h.ending;
}
