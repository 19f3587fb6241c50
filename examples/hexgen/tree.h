/* The typed syntax tree. docs/hexgen.md describes the text that it is parsed from. */
#ifndef GRID_HEXGEN_TREE_H
#define GRID_HEXGEN_TREE_H

#include <grid/core.h>

/* What a node is, and so which of a language's templates writes it. The comments list the children. */
typedef enum node_kind {
    /* Types. */
    INT_TYPE,
    REAL_TYPE,
    BOOL_TYPE,
    LIST_TYPE,
    /* Declarations. */
    MODULE, /* enums, records, tests */
    ENUM,   /* members */
    RECORD, /* fields, methods, tables */
    MEMBER,
    FIELD,
    PARAMETER,
    METHOD, /* body, parameters */
    TABLE,  /* items */
    TEST,   /* expectations */
    EXPECT, /* actual, expected */
    /* A body is one statement, which holds the rest. */
    LET,    /* value, rest */
    GUARD,  /* condition, result, rest */
    RETURN, /* result */
    FOR,    /* count, item */
    JOIN,   /* count, list */
    /* Operators: operands. */
    CHOICE,
    OR,
    AND,
    EQUAL,
    SAME_MEMBER,
    LESS,
    AT_MOST,
    GREATER,
    AT_LEAST,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    FLOOR_DIVIDE,
    MODULO,
    NEGATE,
    /* Other expressions. */
    ABS,
    MAX,
    FLOOR,
    NUMBER,
    VARIABLE,
    SELF,
    CONSTANT,
    LIST,
    CONSTRUCT, /* items */
    INDEX,     /* index */
    GET,
    SELF_GET, /* object */
    CALL,
    SELF_CALL, /* object, arguments */
    /* No node is of these kinds: they are other ways to write one. */
    TEST_MODULE,
    OPERATOR,
    RECORD_FIELD,
    PUBLIC,
    PRIVATE,
    NEXT_GUARD,
    OTHERWISE,
    KIND_COUNT
} node_kind;

typedef struct span {
    const char *start;
    size_t length;
} span;

typedef struct node node;
struct node {
    node_kind kind;
    node_kind operation; /* ADD, SUBTRACT or MULTIPLY for a method that may be an operator; else 0 */
    bool is_private;
    span name, comment;
    node *type;  /* of the value; a list type's is that of its items */
    node *owner; /* the record or enum that declares the name */
    node *first, *next;
    node *outer; /* the variable in scope before this one */
};

/* Parses and type-checks `text` into `nodes`, whose first is then the module. The tree points into the text. */
grid_status tree_parse(const char *text, node *nodes, size_t capacity, grid_error *error);

#endif
