/* A back end is a template for each kind of node. In a template, these stand for parts of the node:

       $0 $1 $2  a child                          $n  its name             $N  its name as a variable's
       $l $r     the left or right operand        $t  its type             $o  its owner's name
       $p        child 0, before a dot            $i  its owner's initial
       $f        child 0, spliced if of one kind  $d  its comment          $v  PUBLIC or PRIVATE
       $c        child 2, as a further clause     $.  the node itself
       $x        its name, or its operator's      $h  the opening comment  $z  " + 0" if it is an int

   $<X ITEM $, SEPARATOR $> (without the spaces) repeats ITEM over some children. X is k for all, a for all but the
   first, f fields, p parameters, m methods (u public, w private, W the first private), c tables,
   e fields and parameters that hold an enum, i fields if all are ints, D enums and records, R records, T tests.
   $<?X TEXT $> writes TEXT once, for the node itself, if it has such a child.
   A part's later lines are indented as the line that it starts on. */
#ifndef GRID_HEXGEN_LANGUAGE_H
#define GRID_HEXGEN_LANGUAGE_H

#include "tree.h"

#include <stdio.h>

typedef enum name_style { SNAKE_CASE, UPPER_CASE, CAMEL_CASE, PASCAL_CASE, KEBAB_CASE } name_style;

typedef struct language language;
struct language {
    const char *name, *file, *test_file;
    const char *comment;        /* starts each line of the opening comment */
    const char *private_prefix; /* starts the name of a private method */
    struct {
        name_style type, method, field, variable, member, table;
    } styles;
    const char *operators[3]; /* the names of the methods behind +, - and *, if there are such */
    const language *base;     /* supplies the templates left out. Last come those of C-like syntax */
    const char *templates[KIND_COUNT];
};

extern const language python_language, cpp_language, javascript_language, typescript_language, java_language,
    csharp_language, racket_language;

/* `form` is MODULE or TEST_MODULE. */
void language_write(const language *lang, const node *module, node_kind form, FILE *stream);

#endif
