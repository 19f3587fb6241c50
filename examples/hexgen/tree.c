/* Declarations and statements. A name is declared before it is used. */
#include "parser.h"

static node *parse_type(parser *p)
{
    if (parser_accept(p, "int")) return p->int_type;
    if (parser_accept(p, "real")) return p->real_type;
    if (parser_accept(p, "bool")) return p->bool_type;
    if (parser_accept(p, "[")) {
        node *list = parser_node(p, LIST_TYPE, parse_type(p));
        parser_expect(p, "]");
        return list;
    }
    node *type = parser_find(p->module, p->token);
    if (!type || type->kind == TEST) parser_fail(p, "unknown type");
    parser_take(p);
    return type;
}

static node *declare(parser *p, node *owner, node_kind kind, span comment)
{
    parser_require(p, !parser_find(owner, p->token), "this name is taken");
    node *declaration = parser_node(p, kind, owner);
    declaration->name = parser_take_name(p);
    declaration->comment = comment;
    declaration->owner = owner;
    parser_append(owner, declaration);
    return declaration;
}

static void enter_scope(parser *p, node *variable)
{
    variable->outer = p->scope;
    p->scope = variable;
}

/* A list in parentheses of members, fields or parameters. */
static void parse_slots(parser *p, node *owner, node_kind kind)
{
    parser_expect(p, "(");
    if (kind == PARAMETER && parser_accept(p, ")")) return;
    do {
        node *slot = declare(p, owner, kind, p->comment);
        if (kind == MEMBER) continue;
        parser_expect(p, ":");
        slot->type = parse_type(p);
        if (kind == PARAMETER) enter_scope(p, slot);
    } while (parser_accept(p, ","));
    parser_expect(p, ")");
}

static node *parse_body(parser *p, node *result)
{
    node *statement = parser_node(p, RETURN, result);
    if (parser_accept(p, "let")) {
        statement->kind = LET;
        statement->name = parser_take_name(p);
        parser_expect(p, "=");
        statement->first = parse_expression(p);
        statement->type = statement->first->type;
        enter_scope(p, statement);
        parser_append(statement, parse_body(p, result));
    } else if (parser_accept(p, "if")) {
        statement->kind = GUARD;
        statement->first = parse_expression_of(p, p->bool_type);
        parser_expect(p, "return");
        parser_append(statement, parse_expression_of(p, result));
        parser_append(statement, parse_body(p, result));
    } else if (result->kind == LIST_TYPE && parser_accept(p, "for")) {
        node *index = parser_node(p, PARAMETER, p->int_type);
        statement->name = index->name = parser_take_name(p);
        parser_expect(p, "below");
        statement->first = parse_expression_of(p, p->int_type);
        statement->kind = parser_accept(p, "join") ? JOIN : FOR;
        if (statement->kind == FOR) parser_expect(p, "yield");
        enter_scope(p, index);
        parser_append(statement, parse_expression_of(p, statement->kind == JOIN ? result : result->type));
    } else {
        parser_expect(p, "return");
        statement->first = parse_expression_of(p, result);
    }
    return statement;
}

static node *declare_in_record(parser *p, node_kind kind, span comment)
{
    p->record = parse_type(p);
    parser_require(p, p->record->kind == RECORD, "expected a record before this");
    parser_expect(p, ".");
    return declare(p, p->record, kind, comment);
}

static node_kind parse_operation(parser *p)
{
    if (parser_accept(p, "+")) return ADD;
    if (parser_accept(p, "-")) return SUBTRACT;
    parser_expect(p, "*");
    return MULTIPLY;
}

static void parse_method(parser *p, bool is_private, span comment)
{
    node *method = declare_in_record(p, METHOD, comment);
    method->is_private = is_private;
    parse_slots(p, method, PARAMETER);
    parser_expect(p, "->");
    method->type = parse_type(p);
    if (parser_accept(p, "as")) {
        parser_require(p, method->first && !method->first->next, "an operator takes one parameter");
        method->operation = parse_operation(p);
    }
    node *body = parse_body(p, method->type);
    body->next = method->first;
    method->first = body;
}

static void parse_table(parser *p, span comment)
{
    node *table = declare_in_record(p, TABLE, comment);
    p->record = NULL; /* its items are constants */
    parser_expect(p, "=");
    const node *list = parse_expression(p);
    parser_require(p, list->kind == LIST && list->first, "expected a list of items before this");
    table->first = list->first;
    table->type = list->type->type;
}

static void parse_test(parser *p, span comment)
{
    node *test = declare(p, p->module, TEST, comment);
    while (parser_accept(p, "expect")) {
        node *actual = parse_expression(p), *expectation = parser_node(p, EXPECT, actual->type);
        parser_expect(p, "is");
        actual->next = parse_expression_of(p, actual->type);
        expectation->first = actual;
        parser_append(test, expectation);
    }
}

static void parse_declaration(parser *p)
{
    span comment = p->comment;
    p->record = p->scope = NULL;
    if (parser_accept(p, "enum"))
        parse_slots(p, declare(p, p->module, ENUM, comment), MEMBER);
    else if (parser_accept(p, "record"))
        parse_slots(p, declare(p, p->module, RECORD, comment), FIELD);
    else if (parser_accept(p, "table"))
        parse_table(p, comment);
    else if (parser_accept(p, "public"))
        parse_method(p, false, comment);
    else if (parser_accept(p, "private"))
        parse_method(p, true, comment);
    else if (parser_accept(p, "test"))
        parse_test(p, comment);
    else
        parser_fail(p, "expected a declaration");
}

grid_status tree_parse(const char *text, node *nodes, size_t capacity, grid_error *error)
{
    parser p = {.text = text, .token = {text, 0}, .nodes = nodes, .capacity = capacity, .error = error};
    if (setjmp(p.failure)) return GRID_ERR_SYNTAX;
    p.module = parser_node(&p, MODULE, NULL);
    p.int_type = parser_node(&p, INT_TYPE, NULL);
    p.real_type = parser_node(&p, REAL_TYPE, NULL);
    p.bool_type = parser_node(&p, BOOL_TYPE, NULL);
    parser_take(&p);
    while (p.token.length > 0) parse_declaration(&p);
    return GRID_OK;
}
