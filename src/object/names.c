/* What people call objects and their speeds. */
#include "object/apgcode.h"
#include "object/cycle.h"

#include <string.h>

static const struct {
    char code[48], name[24];
} NAMES[] = {
    {"xs4_33", "block"},
    {"xs4_252", "tub"},
    {"xs5_253", "boat"},
    {"xs6_696", "beehive"},
    {"xs6_356", "ship"},
    {"xs6_25a4", "barge"},
    {"xs6_39c", "aircraft carrier"},
    {"xs6_bd", "snake"},
    {"xs7_2596", "loaf"},
    {"xs7_25ac", "long boat"},
    {"xs7_178c", "eater 1"},
    {"xs7_3lo", "long snake"},
    {"xs8_6996", "pond"},
    {"xs8_69ic", "mango"},
    {"xs8_25ak8", "long barge"},
    {"xs8_35ac", "long ship"},
    {"xs8_3pm", "shillelagh"},
    {"xs8_178k8", "tub with tail"},
    {"xs8_312ko", "canoe"},
    {"xs9_31ego", "integral sign"},
    {"xs9_4aar", "hat"},
    {"xs10_g8o652z01", "boat-tie"},
    {"xs12_g8o653z11", "ship-tie"},
    {"xs12_4alla4", "honeycomb"},
    {"xs14_g88m952z121", "half-bakery"},
    {"xs14_69bqic", "paperclip"},
    {"xs16_g88m996z1221", "bipond"},
    {"xs18_rhe0ehr", "dead spark coil"},
    {"xp2_7", "blinker"},
    {"xp2_7e", "toad"},
    {"xp2_318c", "beacon"},
    {"xp2_2a54", "clock"},
    {"xp2_rhewehr", "spark coil"},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
    {"xp4_37bkic", "mold"},
    {"xp8_gk2gb3z11", "figure eight"},
    {"xp14_j9d0d9j", "tumbler"},
    {"xp15_4r4z4r4", "pentadecathlon"},
    {"xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"},
    {"xq4_153", "glider"},
    {"xq4_6frc", "lightweight spaceship"},
    {"xq4_27dee6", "middleweight spaceship"},
    {"xq4_27deee6", "heavyweight spaceship"},
};

const char *grid_apgcode_name(const char *apgcode)
{
    for (size_t i = 0; apgcode && i < sizeof NAMES / sizeof *NAMES; i++)
        if (strcmp(apgcode, NAMES[i].code) == 0) return NAMES[i].name;
    return NULL;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static char *put(char *text, const char *words)
{
    while (*words) *text++ = *words++;
    return text;
}

void grid_speed_text(uint64_t period, int64_t dx, int64_t dy, char text[GRID_SPEED_TEXT_SIZE])
{
    uint64_t across = magnitude(dx), down = magnitude(dy);
    uint64_t most = across > down ? across : down, least = across > down ? down : across;
    if (period > 0 && most > 0) {
        uint64_t divisor = grid_common_divisor(grid_common_divisor(most, least), period);
        most /= divisor, least /= divisor, period /= divisor;
        bool is_oblique = least > 0 && least < most;
        if (is_oblique)
            text = put(grid_put_decimal(put(grid_put_decimal(put(text, "("), most), ","), least), ")");
        else if (most > 1)
            text = grid_put_decimal(text, most);
        text = put(text, "c");
        if (period > 1) text = grid_put_decimal(put(text, "/"), period);
        text = put(text, is_oblique ? " oblique" : least ? " diagonal" : " orthogonal");
    }
    *text = '\0';
}
