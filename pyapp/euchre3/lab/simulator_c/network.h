/* Running a network, with the widest vectors that the processor has. */

#pragma once
#include "inputs.h"

/* Each layer is a row of weights for each input, and then the biases. */
#define NETWORK(NAME)                                                                             \
    struct {                                                                                      \
        int16_t first[NAME##_BITS + NAME##_STAKES + 1][NAME##_WIDTH_1]; /* Times FIXED_POINT. */  \
        float second[NAME##_WIDTH_1 + 1][NAME##_WIDTH_2];                                         \
        float third[NAME##_WIDTH_2 + 1][NAME##_WIDTH_3], last[NAME##_WIDTH_3 + 1][OUTPUTS];       \
    }
typedef struct { NETWORK(BIDDING) bidding; NETWORK(PLAYING) playing; } Networks;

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

/* A layer over the positive inputs alone, which also applies the ReLU.
 * Each branch only lists which inputs are positive: a comparison gives a bit for each lane. */
INLINE void layer(const float *in, int inputs, const float *weights, float *out, int width) {
    int positive[WIDEST], n = 0;
#ifdef __AVX512F__
    EACH_VECTOR(j, inputs) {
        __mmask16 on = _mm512_cmplt_ps_mask(_mm512_setzero_ps(), _mm512_loadu_ps(in + 16 * j));
        n += list_bits(positive + n, on, 16 * j);
    }
#elif defined __AVX2__
    for (int i = 0; i < inputs; i += 32) {
        uint32_t on = 0;
        EACH_VECTOR(j, 32)
            on |= (uint32_t)_mm256_movemask_ps((__m256)(((Vector *)(in + i))[j] > 0)) << LANES * j;
        for (; on; on &= on - 1) positive[n++] = i + lowest(on);
    }
#else
    for (int i = 0; i < inputs; i++) positive[n] = i, n += in[i] > 0;
#endif
    Vector sum[WIDEST / LANES];
    EACH_VECTOR(j, width) sum[j] = ((Vector *)(weights + inputs * width))[j];
    for (int k = 0; k < n; k++) {
        const Vector *row = (Vector *)(weights + positive[k] * width);
        EACH_VECTOR(j, width) sum[j] += in[positive[k]] * row[j];
    }
    EACH_VECTOR(j, width) ((Vector *)out)[j] = sum[j];
}

typedef struct {
    const Networks *networks;
    const Situation *stakes;
    float noise;
    int plays_high; /* Of cards that are as good as each other. */
    const float *summed[2]; /* The stakes for which `base` holds the first layer's sum. */
    float base[2][WIDEST];
} Player;

INLINE void first_layer(Player *p, const Hand *h, const Sight *s, const int16_t *weights,
                        float *out, int width) {
    const float *stakes = stakes_seen(h, p->stakes);
    float *base = p->base[s->net];
    if (p->summed[s->net] != stakes) {
        p->summed[s->net] = stakes;
        const int16_t *rows = weights + BITS[s->net] * width;
        for (int j = 0; j < width; j++) base[j] = rows[STAKES[s->net] * width + j];
        for (int i = 0; i < STAKES[s->net]; i++)
            for (int j = 0; j < width; j++) base[j] += stakes[i] / ONE * rows[i * width + j];
    }
    int bits[PLAYING_BITS], n = active_bits(s, bits);
    /* A register holds twice as many 16-bit weights as floats. */
    Shorts sum[WIDEST / 2 / LANES] = {0};
    for (int k = 0; k < n; k++)
        EACH_VECTOR(j, width / 2) sum[j] += ((Shorts *)(weights + bits[k] * width))[j];
    int16_t sums[WIDEST];
    EACH_VECTOR(j, width / 2) ((Shorts *)sums)[j] = sum[j];
    for (int j = 0; j < width; j++) out[j] = (base[j] + sums[j]) * (1.f / FIXED_POINT);
}

/* A macro, so that each network's layers are compiled for their own widths. */
#define RUN(net, NAME)                                                          \
    first_layer(p, h, s, (int16_t *)net.first, one, NAME##_WIDTH_1),            \
        layer(one, NAME##_WIDTH_1, (float *)net.second, two, NAME##_WIDTH_2),   \
        layer(two, NAME##_WIDTH_2, (float *)net.third, three, NAME##_WIDTH_3),  \
        layer(three, NAME##_WIDTH_3, (float *)net.last, out, OUTPUTS)

static void evaluate(Player *p, const Hand *h, const Sight *s, float out[OUTPUTS]) {
    float one[WIDEST], two[WIDEST], three[WIDEST];
    if (s->net == BIDDING) RUN(p->networks->bidding, BIDDING);
    else RUN(p->networks->playing, PLAYING);
}
