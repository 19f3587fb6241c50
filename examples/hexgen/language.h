/* A language's back end is a template for each kind of node. A template is text, with codes for the node's parts:

       $.        the node itself, through its own template
       $0 $1 $2  its first, second or third child
       $l $r     its left or right operand, in parentheses if it needs them
       $p        its first child, in parentheses if it needs them before a dot
       $f        its first child, or that child's operands if it is of the same kind: (+ a b c), not (+ (+ a b) c)
       $c        its third child, as a further clause of a condition
       $n        its name
       $N        its name, in the style of a variable's
       $x        the name of its operator if it has one, or else its own
       $t        its type
       $o        the name of its owner, which is the record or enum that declares it
       $i        the first letter of its owner's name
       $d        its comment
       $v        the template PUBLIC or PRIVATE, as suits it
       $z        " + 0" if its type is int
       $h        the comment that opens the file

   $<X ITEM $, SEPARATOR $>, without the spaces, repeats ITEM for each child that the letter X selects. $<?X TEXT $>
   writes TEXT once, for the node itself, if X selects any child. The letters are:

       k  all the children           m  methods                   D  enums and records
       a  all but the first          u  public methods            R  records
       f  fields                     w  private methods           T  tests
       p  parameters                 W  the first private method  c  tables
       i  fields, if all are ints    e  fields and parameters that hold an enum

   If a part has several lines, the later ones are indented like the line that it starts on. */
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
    const language *base;     /* supplies any template that is left out; if NULL, C-like syntax does */
    const char *templates[KIND_COUNT];
};

extern const language python_language, cpp_language, javascript_language, typescript_language, java_language,
    csharp_language, racket_language;

/* `form` is MODULE or TEST_MODULE. */
void language_write(const language *lang, const node *module, node_kind form, FILE *stream);

#endif
