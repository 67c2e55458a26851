/* A kernel's choice of moves, which never leaves the slices: count each group's legal moves with
 * adders, draw an index below the total, find the group that it falls in, gather that group's
 * moves into columns, and pick the column. Ends with KERNEL_NAMED, the kernel's initialiser. */
#ifndef LUDOLEX_GDL_CIRCUIT_KERNEL_CHOICE_H
#define LUDOLEX_GDL_CIRCUIT_KERNEL_CHOICE_H

#include "gdl/circuit/kernel_gates.h"

/* Totals are tried with this many bits first, which fit in registers. */
enum { USUAL_COUNT_BITS = 8 };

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

/* Fills in the groups' counts and their total. False if `width` bits cannot hold that. */
KERNEL_INLINE bool count_moves(const Menu *menu, Slice *memory, Chooser *chooser, size_t width) {
    Bits overflow = {0};
    for (size_t part = 0; part < PARTS; part++) {
        Bits total[COUNT_BITS] = {0};
        Bits lost = {0};
        Slice *group = chooser->groups;
        for (size_t first = 0; first < menu->count; first += GROUP_SIZE, group += GROUP_BITS) {
            Bits count[GROUP_BITS];
            Bits carry = {0};
            count_group(menu->legal + first, memory, part, count);
            UNROLLED for (size_t bit = 0; bit < GROUP_BITS; bit++) {
                parts_of(&group[bit])[part] = count[bit];
            }
            UNROLLED for (size_t bit = 0; bit < width; bit++) {
                total[bit] =
                    add_bits(total[bit], bit < GROUP_BITS ? count[bit] : (Bits){0}, &carry);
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
    Bits searching = ~(Bits){0};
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

KERNEL_INLINE void pick_among_groups(const Menu *menu, Slice *memory, Chooser *chooser,
                                     size_t width) {
    size_t group_count = (menu->count + GROUP_SIZE - 1) / GROUP_SIZE;
    const Offset *legal = menu->legal;
    const Slice *groups = chooser->groups;
    Slice *made = slice_at(memory, menu->made);
    for (size_t part = 0; part < PARTS; part++) {
        Bits within[GROUP_BITS] = {0};
        Bits columns[GROUP_SIZE] = {0};
        find_groups(menu, chooser, part, width, within);
        for (size_t group = 0; group < group_count; group++) {
            Bits chosen = part_of(&groups[group * GROUP_BITS], part);
            UNROLLED for (size_t i = 0; i < GROUP_SIZE; i++) {
                columns[i] |= chosen & parts_at(memory, legal[group * GROUP_SIZE + i])[part];
            }
        }
        UNROLLED for (size_t i = 0; i < GROUP_SIZE; i++) {
            columns[i] = pick(within, columns[i]);
        }
        for (size_t group = 0; group < group_count; group++) {
            Bits chosen = part_of(&groups[group * GROUP_BITS], part);
            UNROLLED for (size_t i = 0; i < GROUP_SIZE; i++) {
                parts_of(&made[group * GROUP_SIZE + i])[part] = chosen & columns[i];
            }
        }
    }
}

KERNEL_INLINE bool choose_with(const Menu *menu, Slice *memory, Chooser *chooser, size_t width) {
    if (!count_moves(menu, memory, chooser, width)) {
        return false;
    }
    size_t drawn_bits = find_highest_indexes(chooser, width);
    if (drawn_bits) {
        draw_indexes(chooser, drawn_bits);
    }
    if (width == GROUP_BITS) {
        pick_in_one_group(menu, memory, chooser);
    } else {
        pick_among_groups(menu, memory, chooser, width);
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
    } else if (menu->count <= GROUP_SIZE) {
        choose_with(menu, memory, chooser, GROUP_BITS);
    } else if (!choose_with(menu, memory, chooser, USUAL_COUNT_BITS)) {
        choose_with(menu, memory, chooser, COUNT_BITS);
    }
}

#define KERNEL_NAMED(name)                                                                         \
    { name, run, choose, transfer, copy_counter, assign, count_up, transpose }

#endif
