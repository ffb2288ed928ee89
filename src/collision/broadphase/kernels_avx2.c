// The kernels in AVX2. Only these functions are compiled for it, so the game still starts on a
// processor without it.
#include "collision/broadphase/kernels.h"

#include <stddef.h>

#ifdef __x86_64__

#include <immintrin.h>

#define TARGET __attribute__((target("avx2")))
#define REGISTER_BYTES 32
#include "collision/broadphase/kernel_loops.h"

KERNEL_STEP __m256i load(const void *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

KERNEL_STEP __m256i apart_on(const Entries *entries, uint32_t first, const CellBox *box,
                             uint32_t axis)
{
    __m256i after =
        _mm256_cmpgt_epi16(load(entries->min[axis] + first), _mm256_set1_epi16(box->max[axis]));
    __m256i before =
        _mm256_cmpgt_epi16(_mm256_set1_epi16(box->min[axis]), load(entries->max[axis] + first));
    return _mm256_or_si256(after, before);
}

KERNEL_STEP uint32_t test_lanes(const Entries *entries, uint32_t first, const CellBox *box)
{
    __m256i apart =
        _mm256_or_si256(apart_on(entries, first, box, 0), apart_on(entries, first, box, 1));
    apart = _mm256_or_si256(apart, apart_on(entries, first, box, 2));
    __m128i bytes =
        _mm_packs_epi16(_mm256_castsi256_si128(apart), _mm256_extracti128_si256(apart, 1));
    return (uint32_t)_mm_movemask_epi8(bytes) ^ 0xffff;
}

KERNEL_STEP uint32_t test_blocks(const MaskBlock *const blocks[], uint32_t count, MaskBlock *result)
{
    uint32_t empty = 0;
#pragma GCC unroll 2
    for (uint32_t word = 0; word < MASK_BLOCK_WORDS; word += 4) {
        __m256i bits = load(&blocks[0]->words[word]);
#pragma GCC unroll 8
        for (uint32_t i = 1; i < count; i++) {
            bits = _mm256_and_si256(bits, load(&blocks[i]->words[word]));
        }
        _mm256_storeu_si256((__m256i *)&result->words[word], bits);
        __m256i empty_words = _mm256_cmpeq_epi64(bits, _mm256_setzero_si256());
        empty |= (uint32_t)_mm256_movemask_pd(_mm256_castsi256_pd(empty_words)) << word;
    }
    return empty ^ 0xff;
}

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
