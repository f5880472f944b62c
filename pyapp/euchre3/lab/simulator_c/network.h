/* Running a network, with the widest vectors that the processor has. */

#pragma once
#include "inputs.h"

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

/* A layer over the positive inputs alone, which also applies the ReLU.
 * Each branch only lists which inputs are positive: a comparison gives a bit for each lane. */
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
            on |= (uint32_t)_mm256_movemask_ps((__m256)(((Vector *)(in + i))[j] > 0)) << LANES * j;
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
    /* A register holds twice as many 16-bit weights as floats. */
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
