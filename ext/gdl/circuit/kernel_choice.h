/* A kernel's choice of moves, which never leaves the slices: count each group's legal moves with
 * adders, draw an index below the total, find the group that it falls in, gather that group's
 * moves into columns, and pick the column. Ends with KERNEL_NAMED, the kernel's initialiser. */
#ifndef LUDOLEX_GDL_CIRCUIT_KERNEL_CHOICE_H
#define LUDOLEX_GDL_CIRCUIT_KERNEL_CHOICE_H

#include <string.h>

#include "gdl/circuit/kernel_gates.h"

/* Totals are tried with few bits first. The choice is the same with any number that is enough. */
enum { USUAL_COUNT_BITS = 8, LARGE_COUNT_BITS = 12 };

enum { COLUMNS_AT_ONCE = 3 }; /* that fit in registers, and divide GROUP_SIZE */

/* Both return the result's bit, and replace the carry or borrow. */
KERNEL_INLINE Bits add_bits(Bits a, Bits b, Bits *carry) {
    Bits differ = a ^ b;
    Bits sum = differ ^ *carry;
    *carry = (a & b) | (differ & *carry);
    return sum;
}

KERNEL_INLINE Bits subtract_bits(Bits a, Bits b, Bits *borrow) {
    Bits differ = a ^ b;
    Bits difference = differ ^ *borrow;
    *borrow = (~a & b) | (~differ & *borrow);
    return difference;
}

KERNEL_INLINE void count_seven(const Offset *legal, Slice *memory, size_t part, Bits *count) {
    Bits first_twos = parts_at(memory, legal[0])[part];
    Bits second_twos = parts_at(memory, legal[1])[part];
    Bits carry = parts_at(memory, legal[2])[part];
    Bits first =
        add_bits(parts_at(memory, legal[3])[part], parts_at(memory, legal[4])[part], &first_twos);
    Bits second =
        add_bits(parts_at(memory, legal[5])[part], parts_at(memory, legal[6])[part], &second_twos);
    count[0] = add_bits(first, second, &carry);
    count[1] = add_bits(first_twos, second_twos, &carry);
    count[2] = carry;
}

KERNEL_INLINE void count_group(const Offset *legal, Slice *memory, size_t part, Bits *count) {
    Bits left[GROUP_BITS - 1];
    Bits right[GROUP_BITS - 1];
    count_seven(legal, memory, part, left);
    count_seven(legal + GROUP_SIZE / 2, memory, part, right);
    Bits carry = parts_at(memory, legal[GROUP_SIZE - 1])[part];
    UNROLLED for (size_t bit = 0; bit < GROUP_BITS - 1; bit++) {
        count[bit] = add_bits(left[bit], right[bit], &carry);
    }
    count[GROUP_BITS - 1] = carry;
}

KERNEL_INLINE size_t group_count_of(const Menu *menu) {
    return (menu->count + GROUP_SIZE - 1) / GROUP_SIZE;
}

/* Reads each slice whole, since those of a long menu are not all in the cache. */
KERNEL_INLINE void count_groups(const Menu *menu, Slice *memory, Chooser *chooser) {
    const Offset *end = menu->legal + menu->count;
    Slice *group = chooser->groups;
    for (const Offset *legal = menu->legal; legal < end; legal += GROUP_SIZE, group += GROUP_BITS) {
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            Bits count[GROUP_BITS];
            count_group(legal, memory, part, count);
            UNROLLED for (size_t bit = 0; bit < GROUP_BITS; bit++) {
                parts_of(&group[bit])[part] = count[bit];
            }
        }
    }
}

/* Adds up the groups' counts. False if `width` bits cannot hold that. */
KERNEL_INLINE bool count_moves(const Menu *menu, Chooser *chooser, size_t width) {
    const Slice *first = chooser->groups;
    const Slice *end = first + (width == GROUP_BITS ? 1 : group_count_of(menu)) * GROUP_BITS;
    Bits overflow = {0};
    for (size_t part = 0; part < PARTS; part++) {
        Bits total[COUNT_BITS] = {0};
        Bits lost = {0};
        for (const Slice *group = first; group < end; group += GROUP_BITS) {
            Bits carry = {0};
            UNROLLED for (size_t bit = 0; bit < width; bit++) {
                Bits size = bit < GROUP_BITS ? part_of(&group[bit], part) : (Bits){0};
                total[bit] = add_bits(total[bit], size, &carry);
            }
            lost |= carry;
        }
        Bits playing = part_of(&chooser->playing, part);
        UNROLLED for (size_t bit = 0; bit < width; bit++) {
            parts_of(&chooser->count[bit])[part] = total[bit] & playing;
        }
        overflow |= lost & playing;
    }
    return !has_any(overflow);
}

/* Turns each count into the highest index. Returns how many bits those need. */
KERNEL_INLINE size_t find_highest_indexes(Chooser *chooser, size_t width) {
    Bits used[COUNT_BITS] = {0};
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        Bits some = {0};
        UNROLLED for (size_t bit = 0; bit < width; bit++) {
            some |= part_of(&chooser->count[bit], part);
        }
        Bits borrow = some;
        Bits several = {0};
        UNROLLED for (size_t bit = 0; bit < width; bit++) {
            Bits highest = subtract_bits(part_of(&chooser->count[bit], part), (Bits){0}, &borrow);
            parts_of(&chooser->count[bit])[part] = highest;
            parts_of(&chooser->index[bit])[part] = (Bits){0};
            several |= highest;
            used[bit] |= highest;
        }
        parts_of(&chooser->stuck)[part] = part_of(&chooser->playing, part) & ~some;
        parts_of(&chooser->several)[part] = several;
    }
    while (width > 0 && !has_any(used[width - 1])) {
        width--;
    }
    return width;
}

KERNEL_INLINE Bits rotate(Bits bits, unsigned count) {
    return bits << count | bits >> (64 - count);
}

KERNEL_INLINE Bits next_random(Bits *state) {
    Bits result = rotate(state[0] + state[3], 23) + state[0];
    Bits shifted = state[1] << 17U;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 45);
    return result;
}

/* Each lane draws as many bits as its highest index has, again and again until they are not above
 * it. Every part draws in every round, so that the stream does not depend on the vector's width. */
KERNEL_INLINE void draw_indexes(Chooser *chooser, size_t width) {
    Bits pending[PARTS];
    Bits state[PARTS][4];
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        pending[part] = part_of(&chooser->several, part);
        UNROLLED for (size_t i = 0; i < 4; i++) {
            state[part][i] = part_of(&chooser->random[i], part);
        }
    }
    for (Bits any = ~(Bits){0}; has_any(any);) {
        any = (Bits){0};
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            Bits in_range = {0};
            Bits is_equal = pending[part];
            Bits is_above = {0};
            for (size_t bit = width; bit-- > 0;) {
                Bits highest = part_of(&chooser->count[bit], part);
                Bits *index = &parts_of(&chooser->index[bit])[part];
                in_range |= highest;
                Bits drawn = next_random(state[part]) & in_range;
                *index = blend(pending[part], drawn, *index);
                is_above |= is_equal & drawn & ~highest;
                is_equal &= ~(drawn ^ highest);
            }
            any |= pending[part] = is_above;
        }
    }
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        UNROLLED for (size_t i = 0; i < 4; i++) {
            parts_of(&chooser->random[i])[part] = state[part][i];
        }
    }
}

/* Counts `index` down by one where `legal`, and returns where it was 0. It then wraps round to a
 * number that the rest of a group cannot bring to 0 again. */
KERNEL_INLINE Bits pick(Bits *index, Bits legal) {
    UNROLLED for (size_t bit = 0; bit < GROUP_BITS; bit++) {
        index[bit] = subtract_bits(index[bit], (Bits){0}, &legal);
    }
    return legal;
}

KERNEL_INLINE void pick_in_one_group(const Menu *menu, Slice *memory, Chooser *chooser) {
    for (size_t part = 0; part < PARTS; part++) {
        Bits index[GROUP_BITS];
        UNROLLED for (size_t bit = 0; bit < GROUP_BITS; bit++) {
            index[bit] = part_of(&chooser->index[bit], part);
        }
        Slice *made = slice_at(memory, menu->made);
        for (size_t i = 0, count = menu->count; i < count; i++) {
            parts_of(&made[i])[part] = pick(index, parts_at(memory, menu->legal[i])[part]);
        }
    }
}

/* Replaces the first slice of each group by the lanes whose index falls in it, and gives the index
 * within that group. */
KERNEL_INLINE void find_groups(const Menu *menu, Chooser *chooser, size_t part, size_t width,
                               Bits *within) {
    Bits index[COUNT_BITS];
    UNROLLED for (size_t bit = 0; bit < width; bit++) {
        index[bit] = part_of(&chooser->index[bit], part);
    }
    Bits searching = part_of(&chooser->playing, part);
    Slice *group = chooser->groups;
    for (size_t first = 0, count = menu->count; first < count;
         first += GROUP_SIZE, group += GROUP_BITS) {
        Bits borrow = {0};
        UNROLLED for (size_t bit = 0; bit < GROUP_BITS; bit++) {
            within[bit] = blend(searching, index[bit], within[bit]);
        }
        UNROLLED for (size_t bit = 0; bit < width; bit++) {
            Bits size = bit < GROUP_BITS ? part_of(&group[bit], part) : (Bits){0};
            index[bit] = subtract_bits(index[bit], size, &borrow);
        }
        parts_of(group)[part] = searching & borrow;
        searching &= ~borrow;
    }
}

/* Lists the groups that some lane chose, and clears the moves of the others. */
KERNEL_INLINE size_t list_chosen_groups(const Menu *menu, Slice *memory, Chooser *chooser) {
    size_t group_count = group_count_of(menu);
    uint32_t *list = chooser->listed_groups;
    size_t chosen_count = 0;
    size_t first_other = group_count;
    for (uint32_t group = 0; group < group_count; group++) {
        Bits lanes = {0};
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            lanes |= part_of(&chooser->groups[(size_t)group * GROUP_BITS], part);
        }
        bool is_chosen = has_any(lanes);
        list[chosen_count] = list[first_other - 1] = group;
        chosen_count += is_chosen;
        first_other -= !is_chosen;
    }
    bool *is_clear = chooser->is_clear + menu->first_group;
    for (size_t i = 0; i < group_count; i++) {
        if (i >= first_other && !is_clear[list[i]]) {
            memset(slice_at(memory, menu->made) + (size_t)list[i] * GROUP_SIZE, 0,
                   GROUP_SIZE * sizeof(Slice));
        }
        is_clear[list[i]] = i >= first_other;
    }
    return chosen_count;
}

/* Gives each lane the legal moves of the group that it chose. */
KERNEL_INLINE void gather_columns(const Menu *menu, Slice *memory, const Chooser *chooser,
                                  size_t chosen_count, Bits (*columns)[PARTS]) {
    for (size_t first = 0; first < GROUP_SIZE; first += COLUMNS_AT_ONCE) {
        Bits sums[COLUMNS_AT_ONCE][PARTS] = {0};
        for (size_t at = 0; at < chosen_count; at++) {
            size_t group = chooser->listed_groups[at];
            UNROLLED for (size_t i = 0; i < COLUMNS_AT_ONCE; i++) {
                const Bits *legal = parts_at(memory, menu->legal[group * GROUP_SIZE + first + i]);
                UNROLLED for (size_t part = 0; part < PARTS; part++) {
                    sums[i][part] |=
                        legal[part] & part_of(&chooser->groups[group * GROUP_BITS], part);
                }
            }
        }
        UNROLLED for (size_t i = 0; i < COLUMNS_AT_ONCE; i++) {
            store(columns[first + i], sums[i], (Bits){0});
        }
    }
}

KERNEL_INLINE void pick_among_groups(const Menu *menu, Slice *memory, Chooser *chooser,
                                     Bits (*within)[GROUP_BITS]) {
    size_t chosen_count = list_chosen_groups(menu, memory, chooser);
    Bits columns[GROUP_SIZE][PARTS];
    gather_columns(menu, memory, chooser, chosen_count, columns);
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        UNROLLED for (size_t i = 0; i < GROUP_SIZE; i++) {
            columns[i][part] = pick(within[part], columns[i][part]);
        }
    }
    for (size_t at = 0; at < chosen_count; at++) {
        size_t group = chooser->listed_groups[at];
        Slice *made = slice_at(memory, menu->made) + group * GROUP_SIZE;
        Bits chosen[PARTS];
        store(chosen, parts_of(&chooser->groups[group * GROUP_BITS]), (Bits){0});
        UNROLLED for (size_t i = 0; i < GROUP_SIZE; i++) {
            UNROLLED for (size_t part = 0; part < PARTS; part++) {
                parts_of(&made[i])[part] = chosen[part] & columns[i][part];
            }
        }
    }
}

/* Draws each lane's index. False if `width` bits cannot count its moves. */
KERNEL_INLINE bool draw_with(const Menu *menu, Chooser *chooser, size_t width) {
    if (!count_moves(menu, chooser, width)) {
        return false;
    }
    size_t drawn_bits = find_highest_indexes(chooser, width);
    if (drawn_bits) {
        draw_indexes(chooser, drawn_bits);
    }
    return true;
}

/* Draws each lane's group, and its index `within` that. False as draw_with() is. */
KERNEL_INLINE bool draw_groups_with(const Menu *menu, Chooser *chooser, size_t width,
                                    Bits (*within)[GROUP_BITS]) {
    if (!draw_with(menu, chooser, width)) {
        return false;
    }
    for (size_t part = 0; part < PARTS; part++) {
        Bits own[GROUP_BITS] = {0};
        find_groups(menu, chooser, part, width, own);
        memcpy(within[part], own, sizeof own);
    }
    return true;
}

KERNEL_FUNCTION void choose(const Menu *menu, Slice *memory, Chooser *chooser) {
    if (menu->count <= 1) { /* the circuit takes that move for made */
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            parts_of(&chooser->stuck)[part] =
                part_of(&chooser->playing, part) & ~parts_at(memory, menu->legal[0])[part];
            parts_of(&chooser->several)[part] = (Bits){0};
        }
        return;
    }
    count_groups(menu, memory, chooser);
    if (menu->count <= GROUP_SIZE) {
        draw_with(menu, chooser, GROUP_BITS);
        pick_in_one_group(menu, memory, chooser);
        chooser->is_clear[menu->first_group] = false;
        return;
    }
    Bits within[PARTS][GROUP_BITS] = {0};
    if (!draw_groups_with(menu, chooser, USUAL_COUNT_BITS, within) &&
        !draw_groups_with(menu, chooser, LARGE_COUNT_BITS, within)) {
        draw_groups_with(menu, chooser, COUNT_BITS, within);
    }
    pick_among_groups(menu, memory, chooser, within);
}

#define KERNEL_NAMED(name)                                                                         \
    { name, run, choose, transfer, copy_counter, assign, count_up, transpose }

#endif
