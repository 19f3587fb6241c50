#include "common/classics.h"

#include <stdio.h>
#include <strings.h>

static const classic classics[] = {
    {"block", "Block", "the commonest still life", "2o$2o!"},
    {"blinker", "Blinker", "the smallest oscillator, of period 2", "3o!"},
    {"pulsar", "Pulsar", "an oscillator of period 3",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"},
    {"pentadecathlon", "Pentadecathlon", "an oscillator of period 15", "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "Glider", "moves one cell diagonally every 4 generations", "bo$2bo$3o!"},
    {"lwss", "Lightweight spaceship", "moves two cells every 4 generations", "bo2bo$o$o3bo$4o!"},
    {"copperhead", "Copperhead", "moves one cell every 10 generations",
     "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"},
    {"gosper-gun", "Gosper glider gun", "fires a glider every 30 generations",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"},
    {"simkin-gun", "Simkin glider gun", "fires a glider every 120 generations",
     "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"},
    {"r-pentomino", "R-pentomino", "5 cells that settle at generation 1103", "b2o$2o$bo!"},
    {"acorn", "Acorn", "7 cells that settle at generation 5206", "bo$3bo$2o2b3o!"},
    {"diehard", "Diehard", "7 cells that vanish at generation 130", "6bo$2o$bo3b3o!"},
    {"replicator", "Replicator", "copies itself every 12 generations, under B36/S23 (HighLife)",
     "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"},
};

enum { CLASSIC_COUNT = sizeof classics / sizeof *classics };

const classic *classics_find(const char *name)
{
    for (int i = 0; i < CLASSIC_COUNT; i++)
        if (strcasecmp(name, classics[i].name) == 0) return &classics[i];
    return NULL;
}

void classics_list(void)
{
    for (int i = 0; i < CLASSIC_COUNT; i++)
        printf("%-15s %s: %s\n", classics[i].name, classics[i].title, classics[i].about);
}
