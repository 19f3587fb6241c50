/* What the parts of the parser share. It checks types as it goes, and leaves by longjmp() at the first error. */
#ifndef GRID_HEXGEN_PARSER_H
#define GRID_HEXGEN_PARSER_H

#include "tree.h"

#include <setjmp.h>

typedef struct parser {
    const char *text;
    span token, comment; /* the next token, and the last comment before it */
    node *nodes;
    size_t used, capacity;
    node *module, *int_type, *real_type, *bool_type;
    node *record; /* the type of `self` */
    node *scope;  /* the newest variable */
    grid_error *error;
    jmp_buf failure;
} parser;

/* Fails with `message`, at the next token. */
_Noreturn void parser_fail(parser *p, const char *message);
void parser_require(parser *p, bool condition, const char *message);

/* Each of these moves past the next token. The first two return it. parser_accept() moves only if the token is `word`,
   and returns whether it was. parser_expect() fails if it was not. */
span parser_take(parser *p);
span parser_take_name(parser *p);
bool parser_accept(parser *p, const char *word);
void parser_expect(parser *p, const char *word);

node *parser_node(parser *p, node_kind kind, node *type);
node *parser_find(const node *parent, span name);
void parser_append(node *parent, node *child);
bool span_equal(span a, span b);

node *parse_expression(parser *p);
/* The same, but it fails unless the expression has the given type. */
node *parse_expression_of(parser *p, node *type);

#endif
