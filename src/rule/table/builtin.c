/* The rule files that are built in. */
#include "rule/reading.h"
#include "rule/table/words.h"

#include <string.h>

/* Brian Silverman's WireWorld. State 1 is an electron's head, which becomes its tail, state 2. A tail becomes wire,
   state 3. Wire becomes a head if one or two of its eight neighbors are heads. */
static const char WIREWORLD[] = "@TABLE\n"
                                "n_states:4\n"
                                "neighborhood:Moore\n"
                                "symmetries:permute\n"
                                "var a={0,2,3}\n"
                                "var b=a\nvar c=a\nvar d=a\nvar e=a\nvar f=a\n"
                                "var s={a,1}\n"
                                "var t=s\nvar u=s\nvar v=s\nvar w=s\nvar x=s\nvar y=s\nvar z=s\n"
                                "1, s,t,u,v,w,x,y,z, 2\n"
                                "2, s,t,u,v,w,x,y,z, 3\n"
                                "3, 1,s,a,b,c,d,e,f, 1\n"
                                "@COLORS\n"
                                "0 48 48 48\n"
                                "1 0 128 255\n"
                                "2 255 255 255\n"
                                "3 255 128 0\n";

const char *grid_rule_builtin_file(const char **name)
{
    if (!grid_word_is((grid_word){*name, strlen(*name)}, "WireWorld")) return NULL;
    *name = "WireWorld";
    return WIREWORLD;
}
