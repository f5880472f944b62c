/* Seeded random numbers, the same on every platform. */

#pragma once
#include <stdint.h>

static uint64_t random_state;

static uint64_t random_bits(void) { /* SplitMix64, with its published constants. */
    uint64_t z = random_state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* From 0 to below 1, using as many bits as a float holds exactly. */
enum { FLOAT_BITS = 24 };
static float uniform(void) {
    return (random_bits() >> (64 - FLOAT_BITS)) / (float)(1 << FLOAT_BITS);
}

static int below(int n) { return random_bits() % n; }
