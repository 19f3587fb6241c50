#include "common/pattern_name.h"

#include "common/classics.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

/* As in xq4_153, or xq4_153/b36s23 with a rule. The library checks the rest. */
static bool looks_like_apgcode(const char *word)
{
    return (word[0] == 'x' || word[0] == 'X') && word[1] && strchr("spqSPQ", word[1]) &&
           isdigit((unsigned char)word[2]) && strchr(word, '_') && !strchr(word, '.');
}

pattern_name pattern_name_find(const input_file *file)
{
    if (file->fault != ENOENT && file->fault != ENOTDIR && file->fault != ENAMETOOLONG) return (pattern_name){0};
    const classic *known = classics_find(file->name);
    if (known) return (pattern_name){.text = known->rle, .title = known->title};
    if (looks_like_apgcode(file->name)) return (pattern_name){.text = file->name};
    return (pattern_name){.is_unknown = !strpbrk(file->name, "./")};
}
