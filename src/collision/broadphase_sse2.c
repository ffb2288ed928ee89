// The kernels in SSE2, which every x86-64 processor has.
#include "collision/broadphase_loops.h"

#include <stddef.h>

#ifdef __SSE2__

#include <emmintrin.h>

ALWAYS_INLINE __m128i load(const void *from)
{
    return _mm_loadu_si128((const __m128i *)from);
}

ALWAYS_INLINE __m128i apart_on(const Entries *entries, uint32_t first, const CellBox *box,
                               uint32_t axis)
{
    __m128i after =
        _mm_cmpgt_epi16(load(entries->min[axis] + first), _mm_set1_epi16(box->max[axis]));
    __m128i before =
        _mm_cmpgt_epi16(_mm_set1_epi16(box->min[axis]), load(entries->max[axis] + first));
    return _mm_or_si128(after, before);
}

ALWAYS_INLINE __m128i apart(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m128i lanes =
        _mm_or_si128(apart_on(entries, first, box, 0), apart_on(entries, first, box, 1));
    return _mm_or_si128(lanes, apart_on(entries, first, box, 2));
}

ALWAYS_INLINE uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m128i bytes =
        _mm_packs_epi16(apart(entries, first, box), apart(entries, first + LANES / 2, box));
    return (uint32_t)_mm_movemask_epi8(bytes) ^ 0xffff;
}

// Two words of the intersection, and a bit for each that is zero.
ALWAYS_INLINE uint32_t test_half_block(const uint64_t *const rows[MASK_ROWS], uint32_t word,
                                       uint64_t *words)
{
    __m128i x = _mm_and_si128(load(rows[0] + word), load(rows[1] + word));
    __m128i y = _mm_and_si128(load(rows[2] + word), load(rows[3] + word));
    __m128i z = _mm_and_si128(load(rows[4] + word), load(rows[5] + word));
    __m128i all = _mm_and_si128(_mm_and_si128(x, y), z);
    _mm_storeu_si128((__m128i *)words, all);
    __m128i zero_halves = _mm_cmpeq_epi32(all, _mm_setzero_si128());
    __m128i zero_words = _mm_and_si128(zero_halves, _mm_slli_epi64(zero_halves, 32));
    return (uint32_t)_mm_movemask_pd(_mm_castsi128_pd(zero_words));
}

ALWAYS_INLINE uint32_t test_block(const uint64_t *const rows[MASK_ROWS], uint32_t first_word,
                                  uint64_t words[MASK_BLOCK])
{
    uint32_t low = test_half_block(rows, first_word, words);
    uint32_t high = test_half_block(rows, first_word + 2, words + 2);
    return (low | high << 2) ^ 0xf;
}

static void accumulate(uint64_t *rows, uint32_t count, uint32_t stride)
{
    for (uint32_t word = stride; word < count * stride; word += 2) {
        __m128i both = _mm_or_si128(load(rows + word), load(rows + word - stride));
        _mm_storeu_si128((__m128i *)(rows + word), both);
    }
}

static void sweep(const Entries *entries, uint32_t begin, uint32_t end, uint32_t axis,
                  Candidates *candidates)
{
    loop_sweep(test_lanes, entries, begin, end, axis, candidates);
}

static uint32_t scan(const Entries *entries, uint32_t begin, uint32_t end, const CellBox *box,
                     uint32_t *found)
{
    return loop_scan(test_lanes, entries, begin, end, box, found);
}

static uint32_t intersect(const uint64_t *const rows[MASK_ROWS], uint32_t first_block,
                          uint32_t end_block, uint32_t *found)
{
    return loop_intersect(test_block, rows, first_block, end_block, found);
}

static const Kernels KERNELS = {sweep, scan, accumulate, intersect};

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
