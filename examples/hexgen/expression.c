/* Expressions and their types. */
#include "parser.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *word;
    node_kind kind;
    int level;
} operators[] = {{"or", OR, 0},     {"and", AND, 1},         {"==", EQUAL, 2}, {"<", LESS, 2},     {"<=", AT_MOST, 2},
                 {">", GREATER, 2}, {">=", AT_LEAST, 2},     {"+", ADD, 3},    {"-", SUBTRACT, 3}, {"*", MULTIPLY, 4},
                 {"/", DIVIDE, 4},  {"//", FLOOR_DIVIDE, 4}, {"%", MODULO, 4}};

static bool same_type(const node *a, const node *b)
{
    return a == b || (a->kind == LIST_TYPE && b->kind == LIST_TYPE && (!a->type || same_type(a->type, b->type)));
}

node *parse_expression_of(parser *p, node *type)
{
    node *value = parse_expression(p);
    parser_require(p, same_type(value->type, type), "the value before this has the wrong type");
    value->type = type; /* an empty list learns its type here */
    return value;
}

static node *number_type(parser *p, const node *value)
{
    parser_require(p, value->type == p->int_type || value->type == p->real_type, "expected a number before this");
    return value->type;
}

/* One argument for each field or parameter of `callee`. */
static node *parse_arguments(parser *p, node *call, const node *callee)
{
    const char *before = "(";
    for (const node *slot = callee->first; slot; slot = slot->next) {
        if (slot->kind != FIELD && slot->kind != PARAMETER) continue;
        parser_expect(p, before);
        parser_append(call, parse_expression_of(p, slot->type));
        before = ",";
    }
    if (*before == '(') parser_expect(p, "(");
    parser_expect(p, ")");
    return call;
}

/* Takes the next token, which names `declaration`. */
static node *refer(parser *p, node_kind kind, const node *declaration)
{
    node *use = parser_node(p, kind, declaration->type);
    use->name = parser_take(p);
    use->owner = declaration->owner;
    use->operation = declaration->operation;
    use->is_private = declaration->is_private;
    return use;
}

static node *parse_builtin(parser *p, node_kind kind)
{
    parser_expect(p, "(");
    node *argument = parse_expression(p), *call = parser_node(p, kind, number_type(p, argument));
    parser_append(call, argument);
    if (kind == FLOOR) call->type = p->int_type;
    if (kind == MAX) {
        parser_expect(p, ",");
        parser_append(call, parse_expression_of(p, call->type));
    }
    parser_expect(p, ")");
    return call;
}

static node *parse_list(parser *p)
{
    node *list = parser_node(p, LIST, parser_node(p, LIST_TYPE, NULL));
    if (parser_accept(p, "]")) return list;
    list->first = parse_expression(p);
    list->type->type = list->first->type;
    while (parser_accept(p, ",")) parser_append(list, parse_expression_of(p, list->first->type));
    parser_expect(p, "]");
    return list;
}

static node *parse_name(parser *p)
{
    for (const node *variable = p->scope; variable; variable = variable->outer) {
        if (span_equal(variable->name, p->token)) return refer(p, VARIABLE, variable);
    }
    const node *table = parser_find(p->record, p->token);
    if (table && table->kind == TABLE) {
        node *item = refer(p, INDEX, table);
        parser_expect(p, "[");
        item->first = parse_expression_of(p, p->int_type);
        parser_expect(p, "]");
        return item;
    }
    node *type = parser_find(p->module, p->token);
    if (!type || type->kind == TEST) parser_fail(p, "unknown name");
    parser_take(p);
    if (type->kind == RECORD) return parse_arguments(p, parser_node(p, CONSTRUCT, type), type);
    parser_expect(p, ".");
    const node *member = parser_find(type, p->token);
    if (!member) parser_fail(p, "no such member");
    return refer(p, CONSTANT, member);
}

static node *parse_atom(parser *p)
{
    if (isdigit((unsigned char)*p->token.start)) {
        node *number =
            parser_node(p, NUMBER, memchr(p->token.start, '.', p->token.length) ? p->real_type : p->int_type);
        number->name = parser_take(p);
        return number;
    }
    if (parser_accept(p, "(")) {
        node *inner = parse_expression(p);
        parser_expect(p, ")");
        return inner;
    }
    if (parser_accept(p, "[")) return parse_list(p);
    if (parser_accept(p, "abs")) return parse_builtin(p, ABS);
    if (parser_accept(p, "max")) return parse_builtin(p, MAX);
    if (parser_accept(p, "floor")) return parse_builtin(p, FLOOR);
    if (!p->record || !parser_accept(p, "self")) return parse_name(p);
    node *self = parser_node(p, SELF, p->record);
    self->owner = p->record;
    return self;
}

static node *parse_member(parser *p, node *object)
{
    const node *member = parser_find(object->type, p->token);
    if (!member || (member->kind != FIELD && member->kind != METHOD)) parser_fail(p, "no such field or method");
    parser_require(p, !member->is_private || member->owner == p->record, "this method is private");
    node_kind get = object->kind == SELF ? SELF_GET : GET, call = object->kind == SELF ? SELF_CALL : CALL;
    node *use = refer(p, member->kind == FIELD ? get : call, member);
    use->first = object;
    return member->kind == FIELD ? use : parse_arguments(p, use, member);
}

static node *parse_operand(parser *p)
{
    if (parser_accept(p, "-")) {
        node *operand = parse_operand(p), *negation = parser_node(p, NEGATE, number_type(p, operand));
        negation->first = operand;
        if (operand->kind != NUMBER || operand->name.start[-1] != '-') return negation;
        operand->name = (span){operand->name.start - 1, operand->name.length + 1};
        return operand;
    }
    node *value = parse_atom(p);
    while (parser_accept(p, ".")) value = parse_member(p, value);
    return value;
}

/* Languages differ on `/` between integers, so it is refused. */
static node *result_type(parser *p, node_kind kind, const node *left, const node *right)
{
    if (kind == OR || kind == AND || kind == SAME_MEMBER) {
        bool suits = left->type == right->type && (kind == SAME_MEMBER || left->type == p->bool_type);
        parser_require(p, suits, "the operands before this have the wrong types");
        return p->bool_type;
    }
    const node *left_type = number_type(p, left), *right_type = number_type(p, right);
    bool whole = left_type == p->int_type && right_type == p->int_type;
    if (kind < ADD) return p->bool_type;
    parser_require(p, kind != DIVIDE || !whole, "'/' needs a real operand");
    parser_require(p, kind <= DIVIDE || whole, "'//' and '%' need int operands");
    return whole ? p->int_type : p->real_type;
}

static node *parse_operators(parser *p, int least_level)
{
    node *left = parse_operand(p);
    for (size_t i = 0; i < sizeof operators / sizeof *operators;) {
        if (operators[i].level < least_level || !parser_accept(p, operators[i].word)) {
            i++;
            continue;
        }
        node_kind kind = operators[i].kind == EQUAL && left->type->kind == ENUM ? SAME_MEMBER : operators[i].kind;
        node *right = parse_operators(p, operators[i].level + 1);
        node *result = parser_node(p, kind, result_type(p, kind, left, right));
        result->first = left;
        left->next = right;
        left = result;
        i = 0;
    }
    return left;
}

node *parse_expression(parser *p)
{
    node *condition = parse_operators(p, 0);
    if (!parser_accept(p, "?")) return condition;
    parser_require(p, condition->type == p->bool_type, "expected a condition before '?'");
    node *yes = parse_expression(p), *choice = parser_node(p, CHOICE, yes->type);
    parser_expect(p, ":");
    choice->first = condition;
    condition->next = yes;
    yes->next = parse_expression_of(p, yes->type);
    return choice;
}
