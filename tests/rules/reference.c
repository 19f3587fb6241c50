#include "reference.h"

enum { MIDDLE = 4 };

/* A set of states has a bit for each. */
#define S(state) (1U << (state))
#define ODD_STATES 0xAAAAAAAAU

static bool lives(const grid_rule *plain, const int block[9], uint32_t counted)
{
    uint32_t bits = 0;
    for (int i = 0; i < 9; i++) bits = bits << 1 | (block[i] < 32 && counted & S(block[i]));
    return grid_rule_next_state(plain, bits);
}

static uint32_t states_around(const grid_rule *plain, const int block[9])
{
    grid_neighborhood shape = grid_rule_neighborhood(plain);
    uint32_t states = S(block[1]) | S(block[3]) | S(block[5]) | S(block[7]);
    if (shape != GRID_NEIGHBORHOOD_VON_NEUMANN) states |= S(block[0]) | S(block[8]);
    if (shape == GRID_NEIGHBORHOOD_MOORE) states |= S(block[2]) | S(block[6]);
    return states;
}

int reference_generations(const grid_rule *plain, int states, const int block[9])
{
    int cell = block[MIDDLE];
    if (cell <= 1 && lives(plain, block, S(1))) return 1;
    return cell ? (cell + 1) % states : 0;
}

static int newborn_color(uint32_t parents)
{
    for (int color = 9; color <= 25; color += 2)
        if ((parents & ~S(color <= 11 ? 7 : 3)) == S(color)) return color;
    return parents && !(parents & (S(1) | S(3) | S(5) | S(9) | S(11))) ? 13 : 1;
}

static int next_label(int label, uint32_t around)
{
    switch (label) {
    case 14: return 0;
    case 16: return around & (ODD_STATES | S(14)) ? 14 : 16;
    case 18: return around & S(22) ? 22 : 18;
    case 20: return around & S(18) ? 18 : 20;
    case 22: return around & S(20) ? 20 : 22;
    case 24: return around & (ODD_STATES | S(14) | S(18)) ? 18 : 24;
    default: return label;
    }
}

int reference_super(const grid_rule *plain, int states, const int block[9])
{
    (void)states;
    int cell = block[MIDDLE];
    uint32_t around = states_around(plain, block);
    bool walled = around & S(6), verdict = lives(plain, block, ODD_STATES);
    if (cell == 6) return 6;
    if (walled && (cell == 7 || cell == 8 || cell > 12)) return 0;
    if (cell % 2 && verdict && !walled) return cell;
    if (cell % 2) return cell == 5 ? 4 : cell > 12 ? 0 : cell + 1;
    if (!verdict) return next_label(cell, around);
    return cell == 4 || cell == 8 ? cell - 1 : newborn_color(around & ODD_STATES);
}

int reference_investigator(const grid_rule *plain, int states, const int block[9])
{
    (void)states;
    const uint32_t on = S(1) | S(2) | S(4) | S(6) | S(8) | S(10) | S(12) | S(15) | S(16);
    const uint32_t killers = S(2) | S(3) | S(6) | S(7) | S(14) | S(16), eggs = S(8) | S(9) | S(12) | S(13) | S(14);
    int cell = block[MIDDLE];
    uint32_t around = states_around(plain, block);
    if (cell == 6 || cell == 10 || cell == 12 || cell == 19) return cell + 1;
    if (cell == 7 || cell == 11 || cell == 13 || cell == 20) return cell - 1;
    if (cell > 1) return cell;
    if (cell == 1) return !(around & killers) && lives(plain, block, on | S(18) | S(20));
    if (around & eggs) return 1;
    if (around & (S(15) | S(16)) && !(around & S(1))) return 0;
    return lives(plain, block, on | S(17) | S(19));
}

void reference_step(reference_family family, const grid_rule *plain, int states, const grid_bytemap *from,
                    const grid_bytemap *to)
{
    int width = from->width, height = from->height;
    for (int y = 0; y < height; y++) {
        const int rows[3] = {y ? y - 1 : height - 1, y, y + 1 < height ? y + 1 : 0};
        for (int x = 0; x < width; x++) {
            const int columns[3] = {x ? x - 1 : width - 1, x, x + 1 < width ? x + 1 : 0};
            int block[9];
            for (int i = 0; i < 9; i++)
                block[i] = from->bytes[(size_t)rows[i / 3] * from->stride + (size_t)columns[i % 3]];
            to->bytes[(size_t)y * to->stride + (size_t)x] = (uint8_t)family(plain, states, block);
        }
    }
}
