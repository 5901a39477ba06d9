/* The search that kernel.py describes, sixteen paths at a time, for a board of up to sixteen cells.

   A path is two numbers: its `sets`, with the cells that can extend it in the low half and those that it has used in
   the high half; and its `state`. Each of the two lists has `room` sets, and then as many states.

   `search_small` writes the words to `found` and returns their number. It returns -1 where it does not apply: without
   AVX-512, or with a blank, a tile of more than two symbols, a huge trie or too many paths. */

#ifndef PUZZLEMILL_SMALL_H
#define PUZZLEMILL_SMALL_H

#include <stddef.h>
#include <stdint.h>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define WIDE __attribute__((target("avx512f,avx512cd,popcnt"))) static inline

typedef uint32_t Lanes __attribute__((vector_size(64), aligned(4), may_alias));
typedef struct { Lanes children, link; } Nodes;

WIDE __mmask16 nonzero(__mmask16 among, Lanes lanes) {
    return _mm512_mask_test_epi32_mask(among, (__m512i)lanes, (__m512i)lanes);
}

WIDE Lanes look_up(Lanes table, Lanes places) { /* By the low four bits of each place. */
    return (Lanes)_mm512_permutexvar_epi32((__m512i)places, (__m512i)table);
}

WIDE Lanes only(__mmask16 kept, Lanes lanes) { return (Lanes)_mm512_maskz_compress_epi32(kept, (__m512i)lanes); }

WIDE Nodes fetch(const uint64_t *nodes, __mmask16 live, Lanes ids) {
    const Lanes evens = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30};
    const __m512i zero = _mm512_setzero_si512();
    __m512i low = _mm512_mask_i32gather_epi64(zero, live, _mm512_castsi512_si256((__m512i)ids), nodes, 8);
    __m512i high = _mm512_mask_i32gather_epi64(zero, live >> 8, _mm512_extracti64x4_epi64((__m512i)ids, 1), nodes, 8);
    return (Nodes){(Lanes)_mm512_permutex2var_epi32(low, (__m512i)evens, high),
                   (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(evens + 1), high)};
}

WIDE long search_wide(const uint64_t *nodes, const unsigned long long *tiles, const unsigned long long *around,
                      int cells, uint32_t *list, long room, unsigned long long *found) {
    const Lanes lane = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint32_t *next = list + 2 * room, holding[32] = {0}, tile_of[16] = {0}, near[16] = {0};
    long count = 0, words = 0;
    for (int cell = 0; cell < cells; cell++) {
        const uint32_t tile = tiles[cell], symbols = tile >> 4 & 15;
        if (tile && symbols != 1 && symbols != 2) return -1;
        holding[tile >> 8 & 31] |= (tile != 0) << cell;
        tile_of[15 - cell] = tile, near[15 - cell] = around[cell]; /* A cell is known by its leading zeros. */
        list[count] = 1 << cell, list[room + count] = nodes[0] >> 35 << 7;
        count += tile && nodes[0] >> (tile >> 8 & 31) & 1;
    }
    Lanes holders[8] = {0}; /* For each four bits of a mask of symbols, and each of their values: the cells with those. */
    for (int symbol = 0; symbol < 32; symbol++) holders[symbol / 4] |= -(lane >> symbol % 4 & 1) & holding[symbol];

    while (count) {
        long kept = 0;
        if (2 * count + 32 > room || words + count + 16 > room) return -1;
        for (long at = 0; at < count; at += 16) {
            __mmask16 live = count - at < 16 ? (1 << (count - at)) - 1 : 0xFFFF;
            const Lanes sets = *(Lanes *)(list + at), state = *(Lanes *)(list + room + at), bit = sets & -sets;
            __mmask16 going = nonzero(live, (sets ^ bit) & 0xFFFF);
            *(Lanes *)(next + kept) = only(going, sets ^ bit), *(Lanes *)(next + room + kept) = only(going, state);
            kept += __builtin_popcount(going);

            const Lanes cell = (Lanes)_mm512_lzcnt_epi32((__m512i)bit), tile = look_up(*(Lanes *)tile_of, cell);
            const Lanes letters = (state + (tile & 15)) & 127;
            Lanes id = (state >> 7) + (tile >> 8 & 31);
            Nodes node = fetch(nodes, live, id);
            const __mmask16 longer = nonzero(live, tile & 32); /* Qu and its like. */
            if (longer) {
                const Lanes second = tile >> 13 & 31;
                id = (Lanes)_mm512_mask_blend_epi32(longer, (__m512i)id, (__m512i)((node.link >> 3) + second));
                live &= ~longer | nonzero(longer, node.children >> second & 1);
                node = fetch(nodes, live, id);
            }
            const __mmask16 ending = nonzero(live, node.link & 3);
            const __m512i ended = (__m512i)only(ending, id << 7 | letters);
            _mm512_storeu_si512(found + words, _mm512_cvtepu32_epi64(_mm512_castsi512_si256(ended)));
            _mm512_storeu_si512(found + words + 8, _mm512_cvtepu32_epi64(_mm512_extracti64x4_epi64(ended, 1)));
            words += __builtin_popcount(ending);

            const Lanes used = sets >> 16 | bit;
            Lanes onward = {0};
            for (int part = 0; part < 8; part++) onward |= look_up(holders[part], node.children >> 4 * part);
            onward &= look_up(*(Lanes *)near, cell) & ~used;
            going = nonzero(live, onward);
            *(Lanes *)(next + kept) = only(going, used << 16 | onward);
            *(Lanes *)(next + room + kept) = only(going, node.link >> 3 << 7 | letters);
            kept += __builtin_popcount(going);
        }
        uint32_t *done = list;
        list = next, next = done, count = kept;
    }
    return words;
}
#endif

static inline long search_small(const void *nodes, size_t size, const unsigned long long *tiles,
                                const unsigned long long *around, int cells, void *lists, long room,
                                unsigned long long *found) {
#ifdef WIDE
    if (cells <= 16 && size < 1 << 25 && __builtin_cpu_supports("avx512cd"))
        return search_wide(nodes, tiles, around, cells, lists, room, found);
#endif
    return -1;
}

#endif
