// The kernels in AVX2. Only these functions are compiled for it, so the game still starts on a
// processor without it.
#include "collision/broadphase_loops.h"

#include <stddef.h>

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

AVX2 ALWAYS_INLINE __m256i load(const void *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

AVX2 ALWAYS_INLINE __m256i apart_on(const Entries *entries, uint32_t first, const CellBox *box,
                                    uint32_t axis)
{
    __m256i after =
        _mm256_cmpgt_epi16(load(entries->min[axis] + first), _mm256_set1_epi16(box->max[axis]));
    __m256i before =
        _mm256_cmpgt_epi16(_mm256_set1_epi16(box->min[axis]), load(entries->max[axis] + first));
    return _mm256_or_si256(after, before);
}

AVX2 ALWAYS_INLINE uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m256i apart =
        _mm256_or_si256(apart_on(entries, first, box, 0), apart_on(entries, first, box, 1));
    apart = _mm256_or_si256(apart, apart_on(entries, first, box, 2));
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(apart), _mm256_extracti128_si256(apart, 1));
    return (uint32_t)_mm_movemask_epi8(bytes) ^ 0xffff;
}

AVX2 ALWAYS_INLINE uint32_t test_block(const uint64_t *const rows[MASK_ROWS], uint32_t first_word,
                                       uint64_t words[MASK_BLOCK])
{
    __m256i x = _mm256_and_si256(load(rows[0] + first_word), load(rows[1] + first_word));
    __m256i y = _mm256_and_si256(load(rows[2] + first_word), load(rows[3] + first_word));
    __m256i z = _mm256_and_si256(load(rows[4] + first_word), load(rows[5] + first_word));
    __m256i all = _mm256_and_si256(_mm256_and_si256(x, y), z);
    _mm256_storeu_si256((__m256i *)words, all);
    __m256i zero_words = _mm256_cmpeq_epi64(all, _mm256_setzero_si256());
    return (uint32_t)_mm256_movemask_pd(_mm256_castsi256_pd(zero_words)) ^ 0xf;
}

AVX2 static void accumulate(uint64_t *rows, uint32_t count, uint32_t stride)
{
    for (uint32_t word = stride; word < count * stride; word += MASK_BLOCK) {
        __m256i both = _mm256_or_si256(load(rows + word), load(rows + word - stride));
        _mm256_storeu_si256((__m256i *)(rows + word), both);
    }
}

AVX2 static void sweep(const Entries *entries, uint32_t begin, uint32_t end, uint32_t axis,
                       Candidates *candidates)
{
    loop_sweep(test_lanes, entries, begin, end, axis, candidates);
}

AVX2 static uint32_t scan(const Entries *entries, uint32_t begin, uint32_t end, const CellBox *box,
                          uint32_t *found)
{
    return loop_scan(test_lanes, entries, begin, end, box, found);
}

AVX2 static uint32_t intersect(const uint64_t *const rows[MASK_ROWS], uint32_t first_block,
                               uint32_t end_block, uint32_t *found)
{
    return loop_intersect(test_block, rows, first_block, end_block, found);
}

static const Kernels KERNELS = {sweep, scan, accumulate, intersect};

const Kernels *kernels_avx2(void)
{
    return __builtin_cpu_supports("avx2") ? &KERNELS : NULL;
}

#else

const Kernels *kernels_avx2(void)
{
    return NULL;
}

#endif
