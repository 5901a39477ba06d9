/* The optimiser's inner loops, three times over: portable, for AVX2 and for AVX-512. All give the same results.

   A set of answers is `size` rows of cells, with a cell for each guess. A block is 64 guesses. A guess's *repeats* are
   the rows whose cell equals that of an earlier row. There are two ways to count them:

   - Pairs: compare each row with every earlier one. That is the quickest for a few rows.
   - Marks: take the values of a cell a range at a time. Each row sets the bit for its value, and the range's repeats
     are its rows less its bits. Where the commonest values are the lowest, a range or two rule a block out.

   The vector functions are compiled for their own instructions whatever the compiler's flags are, and are called only
   on a processor that has those. */

#ifndef PUZZLEMILL_VECTORS_H
#define PUZZLEMILL_VECTORS_H

#include <stdint.h>
#include <string.h>

enum { PORTABLE, AVX2, AVX512 };
enum { MOST_PAIRED = 20, MOST_PAIRED_PORTABLY = 56, BYTE_RUN = 254 /* Rows that a byte can count. */ };

typedef const unsigned char *const *Rows;

/* Each counter looks at the block that begins at `first`. It returns a bit for each guess with fewer than `enough`
   repeats and, unless there is none, writes all the block's repeats. */

#define DEFINE_PAIRS(name, Cell)                                                                                \
    static inline uint64_t name(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {             \
        unsigned char counts[64] = {0}, seen[64];                                                               \
        for (int word = 1; word < size; word++) {                                                               \
            const Cell *row = (const Cell *)rows[word] + first, *other[4];                                      \
            memset(seen, 0, 64);                                                                                \
            for (int earlier = 0; earlier < word; earlier += 4) {                                               \
                for (int at = 0; at < 4; at++)                                                                  \
                    other[at] = (const Cell *)rows[earlier + at < word ? earlier + at : 0] + first;             \
                for (int lane = 0; lane < 64; lane++)                                                           \
                    seen[lane] |= -((row[lane] == other[0][lane]) | (row[lane] == other[1][lane]) |             \
                                    (row[lane] == other[2][lane]) | (row[lane] == other[3][lane]));             \
            }                                                                                                   \
            unsigned char least = 255;                                                                          \
            for (int lane = 0; lane < 64; lane++) {                                                             \
                counts[lane] -= seen[lane];                                                                     \
                least = counts[lane] < least ? counts[lane] : least;                                            \
            }                                                                                                   \
            if (least >= enough) return 0;                                                                      \
        }                                                                                                       \
        for (int lane = 0; lane < 64; lane++) repeats[lane] = counts[lane];                                     \
        return lanes_below(repeats, enough);                                                                    \
    }

static inline uint64_t lanes_below(const uint16_t *repeats, int enough) {
    uint64_t lanes = 0;
    for (int lane = 0; lane < 64; lane++) lanes |= (uint64_t)(repeats[lane] < enough) << lane;
    return lanes;
}

DEFINE_PAIRS(pairs_portable, uint8_t)
DEFINE_PAIRS(pairs_wide, uint16_t)

/* With no shuffle to make bits with, a mark is a byte, and all 243 values are one range. */
static inline uint64_t marks_portable(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    unsigned char marks[243][64] = {{0}}, groups[64] = {0};
    for (int word = 0; word < size; word++) {
        const unsigned char *row = rows[word] + first;
#pragma GCC unroll 16
        for (size_t lane = 0; lane < 64; lane++) marks[row[lane]][lane] = 1;
    }
    for (int value = 0; value < 243; value++)
        for (int lane = 0; lane < 64; lane++) groups[lane] += marks[value][lane];
    for (int lane = 0; lane < 64; lane++) repeats[lane] = size - groups[lane];
    return lanes_below(repeats, enough);
}

/* Cells of two bytes have too many values for that, so the guesses take turns with one array of bits. */
static inline uint64_t marks_wide(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    uint64_t marks[1024] = {0};
    for (int lane = 0; lane < 64; lane++) {
        int word = 0, count = 0;
        for (; word < size && count < enough; word++) {
            unsigned value = ((const uint16_t *)rows[word])[first + lane];
            count += marks[value >> 6] >> (value & 63) & 1;
            marks[value >> 6] |= (uint64_t)1 << (value & 63);
        }
        while (word--) marks[((const uint16_t *)rows[word])[first + lane] >> 6] = 0;
        repeats[lane] = count;
    }
    return lanes_below(repeats, enough);
}

/* Defines a function that goes on from `*block` until a counter finds a guess, or `end` is reached. */
#define DEFINE_SEEK(name, counter, target)                                                                      \
    target static uint64_t name(Rows rows, int size, int *block, int end, int enough, uint16_t *repeats) {      \
        uint64_t lanes = 0;                                                                                     \
        int at = *block;                                                                                        \
        while (at < end && !(lanes = counter(rows, size, (size_t)64 * at, enough, repeats))) at++;              \
        *block = at;                                                                                            \
        return lanes;                                                                                           \
    }

DEFINE_SEEK(seek_pairs_portable, pairs_portable, )
DEFINE_SEEK(seek_marks_portable, marks_portable, )
DEFINE_SEEK(seek_pairs_wide, pairs_wide, )
DEFINE_SEEK(seek_marks_wide, marks_wide, )

#if defined(__x86_64__) && defined(__GNUC__)
#define HAS_X86_PATHS
#include <immintrin.h>

#define FOR_AVX2 __attribute__((target("avx2")))
#define FOR_AVX512 __attribute__((target("avx512f,avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,popcnt")))

/* Half a block: 32 guesses. */
FOR_AVX2 static inline uint64_t half_pairs_avx2(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    __m256i cells[MOST_PAIRED], counts = _mm256_setzero_si256();
    const __m256i bar = _mm256_set1_epi8(enough < size ? enough : size);
#pragma GCC unroll 32
    for (int word = 0; word < MOST_PAIRED; word++) {
        if (word >= size) break;
        __m256i seen = _mm256_setzero_si256();
        cells[word] = _mm256_loadu_si256((const __m256i *)(rows[word] + first));
#pragma GCC unroll 32
        for (int earlier = 0; earlier < word; earlier++)
            seen = _mm256_or_si256(seen, _mm256_cmpeq_epi8(cells[word], cells[earlier]));
        counts = _mm256_sub_epi8(counts, seen);
        if (word % 4 == 3 && !_mm256_movemask_epi8(_mm256_cmpgt_epi8(bar, counts))) return 0;
    }
    _mm256_storeu_si256((__m256i *)repeats, _mm256_cvtepu8_epi16(_mm256_castsi256_si128(counts)));
    _mm256_storeu_si256((__m256i *)repeats + 1, _mm256_cvtepu8_epi16(_mm256_extracti128_si256(counts, 1)));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi8(bar, counts));
}

FOR_AVX2 static inline __m256i bits_in_bytes_avx2(__m256i bytes) {
    const __m256i bits = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(15);
    return _mm256_add_epi8(_mm256_shuffle_epi8(bits, _mm256_and_si256(bytes, nibble)),
                           _mm256_shuffle_epi8(bits, _mm256_and_si256(_mm256_srli_epi16(bytes, 4), nibble)));
}

/* Ranges of 16 values. A shuffle gives zero where its index has the top bit, which is set for any other value. */
FOR_AVX2 static inline uint64_t half_marks_avx2(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    const __m256i low_bit = _mm256_broadcastsi128_si256(_mm_set_epi64x(0, 0x8040201008040201));
    const __m256i high_bit = _mm256_bslli_epi128(low_bit, 8), zero = _mm256_setzero_si256();
    uint16_t groups[32] = {0}, placed[32] = {0};
    for (int range = 0;; range += 16) {
        __m256i low = zero, high = zero;
        unsigned char bytes[32];
        for (int word = 0; word < size;) {
            const int end = size - word < BYTE_RUN ? size : word + BYTE_RUN;
            __m256i inside = zero;
            for (; word < end; word++) {
                __m256i index = _mm256_loadu_si256((const __m256i *)(rows[word] + first));
                index = _mm256_adds_epu8(_mm256_xor_si256(index, _mm256_set1_epi8(range)), _mm256_set1_epi8(0x70));
                low = _mm256_or_si256(low, _mm256_shuffle_epi8(low_bit, index));
                high = _mm256_or_si256(high, _mm256_shuffle_epi8(high_bit, index));
                inside = _mm256_sub_epi8(inside, _mm256_cmpgt_epi8(index, zero));
            }
            _mm256_storeu_si256((__m256i *)bytes, inside);
            for (int lane = 0; lane < 32; lane++) placed[lane] += bytes[lane];
        }
        _mm256_storeu_si256((__m256i *)bytes, _mm256_add_epi8(bits_in_bytes_avx2(low), bits_in_bytes_avx2(high)));
        uint16_t is_open = 0, is_unfinished = 0;
        for (int lane = 0; lane < 32; lane++) {
            groups[lane] += bytes[lane];
            repeats[lane] = placed[lane] - groups[lane];
            is_open |= repeats[lane] < (uint16_t)enough;
            is_unfinished |= (repeats[lane] < (uint16_t)enough) & (placed[lane] < (uint16_t)(size - 1));
        }
        if (!is_open) return 0;
        if (!is_unfinished) break;
    }
    uint64_t lanes = 0;
    for (int lane = 0; lane < 32; lane++) lanes |= (uint64_t)(repeats[lane] < enough) << lane;
    return lanes;
}

FOR_AVX2 static inline uint64_t pairs_avx2(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    return half_pairs_avx2(rows, size, first, enough, repeats) |
           half_pairs_avx2(rows, size, first + 32, enough, repeats + 32) << 32;
}

FOR_AVX2 static inline uint64_t marks_avx2(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    for (int word = 0; word < size; word++) __builtin_prefetch(rows[word] + first + 64);
    return half_marks_avx2(rows, size, first, enough, repeats) |
           half_marks_avx2(rows, size, first + 32, enough, repeats + 32) << 32;
}

FOR_AVX512 static inline __m512i low_half(__m512i bytes) { return _mm512_cvtepu8_epi16(_mm512_castsi512_si256(bytes)); }

FOR_AVX512 static inline __m512i high_half(__m512i bytes) {
    return _mm512_cvtepu8_epi16(_mm512_extracti64x4_epi64(bytes, 1));
}

/* The rows stay in registers. A row's least difference from those before it is zero just where it repeats one. */
FOR_AVX512 static inline uint64_t pairs_avx512(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    const __m512i one = _mm512_set1_epi8(1), bar = _mm512_set1_epi8(enough < size ? enough : size);
    __m512i cells[MOST_PAIRED], counts = _mm512_setzero_si512();
#pragma GCC unroll 32
    for (int word = 0; word < MOST_PAIRED; word++) {
        if (word >= size) break;
        __m512i least = one;
        cells[word] = _mm512_loadu_si512(rows[word] + first);
#pragma GCC unroll 32
        for (int earlier = 0; earlier < word; earlier++)
            least = _mm512_min_epu8(least, _mm512_xor_si512(cells[word], cells[earlier]));
        counts = _mm512_add_epi8(counts, _mm512_xor_si512(least, one));
        if (word % 4 == 3 && !_mm512_cmplt_epu8_mask(counts, bar)) return 0;
    }
    _mm512_storeu_si512(repeats, low_half(counts));
    _mm512_storeu_si512(repeats + 32, high_half(counts));
    return _mm512_cmplt_epu8_mask(counts, bar);
}

/* Ranges of 32 values, which become indexes from 32 down to 1. Any other value becomes 0, which sets no bit. */
FOR_AVX512 static inline uint64_t marks_avx512(Rows rows, int size, size_t first, int enough, uint16_t *repeats) {
    static const unsigned char bits[96] = {[25] = 1, 2, 4, 8, 16, 32, 64, 128};
    const __m512i zero = _mm512_setzero_si512(), one = _mm512_set1_epi8(1), width = _mm512_set1_epi8(32);
    const __m512i bar = _mm512_set1_epi16(enough), all_but_one = _mm512_set1_epi16(size - 1);
    __m512i bit_of[4], placed[2] = {zero, zero}, groups = zero;
    for (int part = 0; part < 4; part++) bit_of[part] = _mm512_loadu_si512(bits + 8 * part);
    for (__m512i range = zero;; range = _mm512_add_epi8(range, width)) {
        __m512i marks[4] = {zero, zero, zero, zero};
        for (int word = 0; word < size;) {
            const int end = size - word < BYTE_RUN ? size : word + BYTE_RUN;
            __m512i inside = zero;
            for (; word + 1 < end; word += 2) {
                const unsigned char *row = rows[word] + first, *next = rows[word + 1] + first;
                __builtin_prefetch(row + 64);
                __builtin_prefetch(next + 64);
                __m512i index = _mm512_subs_epu8(width, _mm512_sub_epi8(_mm512_loadu_si512(row), range));
                __m512i other = _mm512_subs_epu8(width, _mm512_sub_epi8(_mm512_loadu_si512(next), range));
                for (int part = 0; part < 4; part++)
                    marks[part] = _mm512_ternarylogic_epi64(marks[part], _mm512_permutexvar_epi8(index, bit_of[part]),
                                                            _mm512_permutexvar_epi8(other, bit_of[part]), 0xFE);
                inside = _mm512_add_epi8(inside, _mm512_add_epi8(_mm512_min_epu8(index, one), _mm512_min_epu8(other, one)));
            }
            if (word < end) {
                __m512i index = _mm512_subs_epu8(width, _mm512_sub_epi8(_mm512_loadu_si512(rows[word++] + first), range));
                for (int part = 0; part < 4; part++)
                    marks[part] = _mm512_or_si512(marks[part], _mm512_permutexvar_epi8(index, bit_of[part]));
                inside = _mm512_add_epi8(inside, _mm512_min_epu8(index, one));
            }
            placed[0] = _mm512_add_epi16(placed[0], low_half(inside));
            placed[1] = _mm512_add_epi16(placed[1], high_half(inside));
        }
        for (int part = 0; part < 4; part++) groups = _mm512_add_epi8(groups, _mm512_popcnt_epi8(marks[part]));
        __m512i low = _mm512_sub_epi16(placed[0], low_half(groups)), high = _mm512_sub_epi16(placed[1], high_half(groups));
        uint32_t open_low = _mm512_cmplt_epu16_mask(low, bar), open_high = _mm512_cmplt_epu16_mask(high, bar);
        if (_mm512_mask_cmplt_epu16_mask(open_low, placed[0], all_but_one) ||
            _mm512_mask_cmplt_epu16_mask(open_high, placed[1], all_but_one))
            continue;
        _mm512_storeu_si512(repeats, low);
        _mm512_storeu_si512(repeats + 32, high);
        return open_low | (uint64_t)open_high << 32;
    }
}

DEFINE_SEEK(seek_pairs_avx2, pairs_avx2, FOR_AVX2)
DEFINE_SEEK(seek_marks_avx2, marks_avx2, FOR_AVX2)
DEFINE_SEEK(seek_pairs_avx512, pairs_avx512, FOR_AVX512)
DEFINE_SEEK(seek_marks_avx512, marks_avx512, FOR_AVX512)

FOR_AVX512 static void pick_avx512(Rows rows, int size, const unsigned *places, int count, unsigned char *out, size_t stride) {
    for (int at = 0; at < count;) {
        struct { uint64_t lanes; unsigned from, to; } blocks[256];
        int used = 0;
        for (; used < 256 && at < count; used++) {
            const unsigned from = places[at] & ~63u, to = at;
            uint64_t lanes = 0;
            while (at < count && places[at] < from + 64) lanes |= (uint64_t)1 << (places[at++] & 63);
            blocks[used].lanes = lanes, blocks[used].from = from, blocks[used].to = to;
        }
        for (int word = 0; word < size; word++) {
            const unsigned char *row = rows[word];
            unsigned char *copy = out + word * stride;
            for (int block = 0; block < used; block++)
                _mm512_storeu_si512(copy + blocks[block].to,
                                    _mm512_maskz_compress_epi8(blocks[block].lanes, _mm512_loadu_si512(row + blocks[block].from)));
        }
    }
}
#endif

/* The widest path that this processor can take. */
static inline int widest_path(void) {
#ifdef HAS_X86_PATHS
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512bitalg"))
        return AVX512;
    if (__builtin_cpu_supports("avx2")) return AVX2;
#endif
    return PORTABLE;
}

/* Moves `*block` on to the first block before `end` that has guesses with fewer than `enough` repeats, and returns a bit
   for each of those; 0 if there is no such block. Only those guesses' `repeats` are meant to be read. */
static inline uint64_t seek(int path, int is_wide, Rows rows, int size, int *block, int end, int enough, uint16_t *repeats) {
    const int is_few = size <= (is_wide || path == PORTABLE ? MOST_PAIRED_PORTABLY : MOST_PAIRED);
    if (is_wide) return (is_few ? seek_pairs_wide : seek_marks_wide)(rows, size, block, end, enough, repeats);
#ifdef HAS_X86_PATHS
    if (path == AVX512) return (is_few ? seek_pairs_avx512 : seek_marks_avx512)(rows, size, block, end, enough, repeats);
    if (path == AVX2) return (is_few ? seek_pairs_avx2 : seek_marks_avx2)(rows, size, block, end, enough, repeats);
#endif
    return (is_few ? seek_pairs_portable : seek_marks_portable)(rows, size, block, end, enough, repeats);
}

/* Copies each row's cells at the `count` rising `places` to a row of `out`, and fills its last block with zeros. Those
   rows are `stride` bytes apart, which leaves room for a block more than `count`. */
static inline void pick(int path, int is_wide, Rows rows, int size, const unsigned *places, int count, unsigned char *out, size_t stride) {
    for (int word = 0; word < size; word++) memset(out + word * stride + (count << is_wide), 0, 64 << is_wide);
#ifdef HAS_X86_PATHS
    if (path == AVX512 && !is_wide) {
        pick_avx512(rows, size, places, count, out, stride);
        return;
    }
#endif
    for (int word = 0; word < size; word++) {
        const unsigned char *row = rows[word];
        unsigned char *copy = out + word * stride;
        if (is_wide)
            for (int at = 0; at < count; at++) ((uint16_t *)copy)[at] = ((const uint16_t *)row)[places[at]];
        else
            for (int at = 0; at < count; at++) copy[at] = row[places[at]];
    }
}

/* Renumbers the values in a block of bytes, for each guess apart, roughly from the commonest to the rarest. A count
   that overflows only gives its value a later number. */
static inline void renumber(unsigned char *cells, size_t stride, int size) {
    static const unsigned char floors[] = {16, 8, 5, 3, 2, 1, 0};
    unsigned char counts[243][64] = {{0}}, numbers[243][64] = {{0}}, next[64] = {0}, ceiling = 255;
    for (int word = 0; word < size; word++) {
        const unsigned char *row = cells + word * stride;
        __builtin_prefetch(row + 64);
#pragma GCC unroll 16
        for (size_t lane = 0; lane < 64; lane++) counts[row[lane]][lane]++;
    }
    for (int tier = 0; tier < (size < 256 ? 6 : 7); ceiling = floors[tier++] - 1) {
        const unsigned char least = floors[tier], span = ceiling - least;
        for (int value = 0; value < 243; value++)
            for (int lane = 0; lane < 64; lane++) {
                const unsigned char is_in_tier = -((unsigned char)(counts[value][lane] - least) <= span);
                numbers[value][lane] |= next[lane] & is_in_tier;
                next[lane] -= is_in_tier;
            }
    }
    for (int word = 0; word < size; word++) {
        unsigned char *row = cells + word * stride;
#pragma GCC unroll 16
        for (size_t lane = 0; lane < 64; lane++) row[lane] = numbers[row[lane]][lane];
    }
}

#endif
