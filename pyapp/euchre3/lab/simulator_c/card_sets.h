/* Sets of cards as bit masks, laid out as in ai/kernel/card_sets.py.
 *
 * In deck order a card is SUIT_SIZE * suit + rank, from the nine up. In trump order each suit is
 * one run of bits from its START, and within a run the higher bit wins. */

#pragma once
#include <stdint.h>

typedef uint32_t Cards;
#define count __builtin_popcount
#define lowest __builtin_ctz
/* From the lowest card up: `rest & (rest - 1)` drops the lowest bit. */
#define EACH(card, cards) \
    for (Cards rest = (cards), card; rest && (card = lowest(rest), 1); rest &= rest - 1)
#define BETWEEN(start, end) ((1u << (end)) - (1u << (start)))

enum { SUIT_SIZE = CARDS / 4, JACK = 2 };
enum { TRUMPS, NEXT, CROSS, OTHER_CROSS };

/* These two are in deck order. */
static const Cards NINES_AND_TENS = 0b000011000011000011000011;
static Cards printed(int suit) { return BETWEEN(SUIT_SIZE * suit, SUIT_SIZE * (suit + 1)); }

static const Cards SUIT[4] = {
    BETWEEN(START_TRUMPS, START_NEXT), BETWEEN(START_NEXT, START_CROSS),
    BETWEEN(START_CROSS, START_OTHER_CROSS), BETWEEN(START_OTHER_CROSS, CARDS)};
static const Cards ALL = BETWEEN(0, CARDS);
static const Cards NINES =
    1 << START_TRUMPS | 1 << START_NEXT | 1 << START_CROSS | 1 << START_OTHER_CROSS;

/* By trump: the suit and the card at each place, and each byte of a mask in trump order. */
static int suit_in_order[4][4], card_in_order[4][CARDS];
static Cards byte_in_order[4][3][256];

__attribute__((constructor)) static void order_cards(void) {
    for (int trump = 0; trump < 4; trump++) {
        int *suits = suit_in_order[trump], *cards = card_in_order[trump], n = CROSS;
        /* The suits run clubs, diamonds, hearts, spades, so those of a color add up to 3. */
        suits[TRUMPS] = trump, suits[NEXT] = 3 - trump;
        for (int suit = 0; suit < 4; suit++)
            if (suit != suits[TRUMPS] && suit != suits[NEXT]) suits[n++] = suit;
        n = 0;
        for (int s = TRUMPS; s <= OTHER_CROSS; s++) {
            for (int rank = 0; rank < SUIT_SIZE; rank++)
                if (rank != JACK || s >= CROSS) cards[n++] = SUIT_SIZE * suits[s] + rank;
            if (s != TRUMPS) continue;
            cards[n++] = SUIT_SIZE * suits[NEXT] + JACK; /* The bowers. */
            cards[n++] = SUIT_SIZE * trump + JACK;
        }
        for (int i = 0; i < CARDS; i++)
            for (int byte = 0; byte < 256; byte++)
                if (byte >> cards[i] % 8 & 1) byte_in_order[trump][cards[i] / 8][byte] |= 1 << i;
    }
}

static Cards in_order(Cards cards, int trump) {
    Cards (*table)[256] = byte_in_order[trump];
    return table[0][cards & 255] | table[1][cards >> 8 & 255] | table[2][cards >> 16];
}

/* The rest are for trump order. */

static Cards suit_of(int card) {
    return SUIT[(card >= START_NEXT) + (card >= START_CROSS) + (card >= START_OTHER_CROSS)];
}

static Cards above(int card) { return suit_of(card) & ~0u << (card + 1); }
static Cards beating(int card) { return above(card) | (card >= START_NEXT ? SUIT[TRUMPS] : 0); }

/* The cards, less each that has only `gone` ones between it and a lower one of its suit.
 * A 1 added just above a card carries up through a run of gone cards and stops on the next that
 * isn't gone. The nines are left out of both terms so that no carry leaves its suit. */
static Cards lowest_of_equals(Cards cards, Cards gone) {
    Cards just_above = cards << 1 & ~NINES;
    return cards & ~((just_above + (gone & ~NINES)) & ~NINES);
}

/* A mirror swaps the cross suits, which lie side by side, to put the hand's better one first. */
static int wants_mirror(Cards cards) {
    return (cards & SUIT[CROSS]) << SUIT_SIZE < (cards & SUIT[OTHER_CROSS]);
}

static int mirrored_suit(int suit) { return suit < CROSS ? suit : CROSS + OTHER_CROSS - suit; }

static Cards mirrored(Cards cards) {
    Cards cross = cards & SUIT[CROSS], other = cards & SUIT[OTHER_CROSS];
    return (cards ^ cross ^ other) | cross << SUIT_SIZE | other >> SUIT_SIZE;
}

static int mirrored_card(int card) {
    if (card < START_CROSS) return card;
    return card < START_OTHER_CROSS ? card + SUIT_SIZE : card - SUIT_SIZE;
}
