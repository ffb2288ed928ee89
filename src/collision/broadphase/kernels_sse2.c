// The kernels in SSE2, which every x86-64 processor has.
#include "collision/broadphase/kernels.h"

#include <stddef.h>

#ifdef __SSE2__

#include <emmintrin.h>

#include "collision/broadphase/kernel_loops.h"

KERNEL_STEP __m128i load(const void *from)
{
    return _mm_loadu_si128((const __m128i *)from);
}

KERNEL_STEP __m128i apart_on(const Entries *entries, uint32_t first, const CellBox *box,
                             uint32_t axis)
{
    __m128i after =
        _mm_cmpgt_epi16(load(entries->min[axis] + first), _mm_set1_epi16(box->max[axis]));
    __m128i before =
        _mm_cmpgt_epi16(_mm_set1_epi16(box->min[axis]), load(entries->max[axis] + first));
    return _mm_or_si128(after, before);
}

KERNEL_STEP __m128i apart(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m128i lanes =
        _mm_or_si128(apart_on(entries, first, box, 0), apart_on(entries, first, box, 1));
    return _mm_or_si128(lanes, apart_on(entries, first, box, 2));
}

KERNEL_STEP uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m128i bytes =
        _mm_packs_epi16(apart(entries, first, box), apart(entries, first + LANES / 2, box));
    return (uint32_t)_mm_movemask_epi8(bytes) ^ 0xffff;
}

KERNEL_STEP uint32_t test_blocks(const MaskBlock *const blocks[], uint32_t count, MaskBlock *result)
{
    uint32_t empty = 0;
#pragma GCC unroll 4
    for (uint32_t word = 0; word < MASK_BLOCK_WORDS; word += 2) {
        __m128i bits = load(&blocks[0]->words[word]);
#pragma GCC unroll 8
        for (uint32_t i = 1; i < count; i++) {
            bits = _mm_and_si128(bits, load(&blocks[i]->words[word]));
        }
        _mm_storeu_si128((__m128i *)&result->words[word], bits);
        __m128i empty_halves = _mm_cmpeq_epi32(bits, _mm_setzero_si128());
        __m128i empty_words = _mm_and_si128(empty_halves, _mm_slli_epi64(empty_halves, 32));
        empty |= (uint32_t)_mm_movemask_pd(_mm_castsi128_pd(empty_words)) << word;
    }
    return empty ^ 0xff;
}

const Kernels *kernels_sse2(void)
{
    return &KERNELS;
}

#else

const Kernels *kernels_sse2(void)
{
    return NULL;
}

#endif
