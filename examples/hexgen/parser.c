/* Tokens, nodes and errors. */
#include "parser.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

_Noreturn void parser_fail(parser *p, const char *message)
{
    *p->error = (grid_error){.line = 1, .column = 1};
    for (const char *c = p->text; c < p->token.start; c++) {
        p->error->line += *c == '\n';
        p->error->column = *c == '\n' ? 1 : p->error->column + 1;
    }
    snprintf(p->error->message, sizeof p->error->message, "%s", message);
    longjmp(p->failure, 1);
}

void parser_require(parser *p, bool condition, const char *message)
{
    if (!condition) parser_fail(p, message);
}

static size_t token_length(const char *text)
{
    static const char *const pairs[] = {"->", "==", "<=", ">=", "//"};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        if (strncmp(text, pairs[i], 2) == 0) return 2;
    }
    if (isdigit((unsigned char)*text)) return strspn(text, "0123456789.");
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') length++;
    return length > 0 ? length : *text != '\0';
}

span parser_take(parser *p)
{
    span taken = p->token;
    const char *at = taken.start + taken.length;
    p->comment = (span){at, 0};
    for (at += strspn(at, " \r\n"); *at == '#'; at += strspn(at, " \r\n")) {
        at += strspn(at, "# ");
        p->comment = (span){at, strcspn(at, "\r\n")};
        at += p->comment.length;
    }
    p->token = (span){at, token_length(at)};
    return taken;
}

span parser_take_name(parser *p)
{
    parser_require(p, isalpha((unsigned char)*p->token.start), "expected a name");
    return parser_take(p);
}

bool span_equal(span a, span b)
{
    return a.length == b.length && strncmp(a.start, b.start, a.length) == 0;
}

bool parser_accept(parser *p, const char *word)
{
    if (!span_equal(p->token, (span){word, strlen(word)})) return false;
    parser_take(p);
    return true;
}

void parser_expect(parser *p, const char *word)
{
    if (parser_accept(p, word)) return;
    char message[32];
    snprintf(message, sizeof message, "expected '%s'", word);
    parser_fail(p, message);
}

node *parser_node(parser *p, node_kind kind, node *type)
{
    parser_require(p, p->used < p->capacity, "too many nodes");
    p->nodes[p->used] = (node){.kind = kind, .type = type};
    return &p->nodes[p->used++];
}

node *parser_find(const node *parent, span name)
{
    node *child = parent ? parent->first : NULL;
    while (child && !span_equal(child->name, name)) child = child->next;
    return child;
}

void parser_append(node *parent, node *child)
{
    node **end = &parent->first;
    while (*end) end = &(*end)->next;
    *end = child;
}
