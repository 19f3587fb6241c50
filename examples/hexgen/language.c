/* Writes a tree through a language's templates. */
#include "language.h"

#include <ctype.h>
#include <string.h>

static const char *const opening[] = {
    "Hex grid math that agrees with libgrid on every tie. Written by grid-hexgen.",
    "",
    "Axial (q, r) is the working type; s is -q - r, and y points down. Directions",
    "0 to 5 run counterclockwise from (1, 0), and are taken modulo 6.",
    "",
    "Results equal libgrid's, bit for bit, while every integer given or returned",
    "is within +-2^28 and a line has at most 2^26 steps. A layout's sizes are",
    "from 1e-100 to 1e100, and its side ratio from 0 to 1. A Tiled map's tiles are",
    "at least 2 by 2, and no smaller than their sides.",
};

static const char *const c_like[KIND_COUNT] = {
    [INT_TYPE] = "int",
    [REAL_TYPE] = "double",
    [BOOL_TYPE] = "bool",
    [PARAMETER] = "$t $n",
    [LET] = "$t $n = $0;\n$1",
    [GUARD] = "if ($0) {\n    return $1;\n}\n$2",
    [RETURN] = "return $0;",
    [CHOICE] = "$l ? $1 : $2",
    [OR] = "$l || $r",
    [AND] = "$l && $r",
    [EQUAL] = "$l == $r",
    [SAME_MEMBER] = "$l == $r",
    [LESS] = "$l < $r",
    [AT_MOST] = "$l <= $r",
    [GREATER] = "$l > $r",
    [AT_LEAST] = "$l >= $r",
    [ADD] = "$l + $r",
    [SUBTRACT] = "$l - $r",
    [MULTIPLY] = "$l * $r",
    [DIVIDE] = "$l / $r",
    [NEGATE] = "-$p",
    [ABS] = "Math.abs($0)",
    [MAX] = "Math.max($0, $1)",
    [NUMBER] = "$n",
    [VARIABLE] = "$n",
    [SELF] = "this",
    [CONSTANT] = "$o.$n",
    [LIST] = "[$<k$.$,, $>]",
    [CONSTRUCT] = "new $t($<k$.$,, $>)",
    [INDEX] = "$n[$0]",
    [GET] = "$p.$n",
    [SELF_GET] = "$n",
    [CALL] = "$p.$n($<a$.$,, $>)",
    [SELF_CALL] = "$n($<a$.$,, $>)",
    [PUBLIC] = "public ",
    [PRIVATE] = "private ",
};

typedef struct writer {
    const language *lang;
    FILE *stream;
    int margin; /* where new lines start */
    int indent; /* of this line */
    bool blank; /* nothing of this line is written yet, not even its indentation */
} writer;

static void put(writer *w, int c)
{
    if (c == ' ' && w->blank) {
        w->indent++;
        return;
    }
    if (c != '\n' && w->blank) fprintf(w->stream, "%*s", w->indent, "");
    fputc(c, w->stream);
    w->blank = c == '\n';
    if (w->blank) w->indent = w->margin;
}

static void put_span(writer *w, span text)
{
    for (size_t i = 0; i < text.length; i++) put(w, text.start[i]);
}

static void put_text(writer *w, const char *text)
{
    if (text) put_span(w, (span){text, strlen(text)});
}

/* Words in the source are split by underscores or capitals. Kebab case writes "a_to_b" as "a->b". */
static void put_styled(writer *w, span name, name_style style)
{
    static const char *const joints[] = {"_", "_", "", "", "-"};
    for (size_t i = 0; i < name.length; i++) {
        int c = (unsigned char)name.start[i];
        if (c == '_') continue;
        bool new_word = i > 0 && (isupper(c) || name.start[i - 1] == '_');
        if (style == KEBAB_CASE && (i == 0 || new_word) && strncmp(name.start + i, "to_", 3) == 0) {
            put_text(w, i > 0 ? "->" : ">");
            c = (unsigned char)name.start[i += 3];
        } else if (new_word) {
            put_text(w, joints[style]);
        }
        bool capital = style == UPPER_CASE || (style == PASCAL_CASE && i == 0) || (new_word && !*joints[style]);
        put(w, capital ? toupper(c) : tolower(c));
    }
}

static name_style style_of(const language *lang, node_kind kind)
{
    switch (kind) {
    case ENUM:
    case RECORD: return lang->styles.type;
    case METHOD:
    case CALL:
    case SELF_CALL:
    case TEST: return lang->styles.method;
    case FIELD:
    case GET:
    case SELF_GET: return lang->styles.field;
    case MEMBER:
    case CONSTANT: return lang->styles.member;
    case TABLE:
    case INDEX: return lang->styles.table;
    default: return lang->styles.variable;
    }
}

static void put_name(writer *w, const node *n)
{
    if (n->is_private) put_text(w, w->lang->private_prefix);
    put_styled(w, n->name, style_of(w->lang, n->kind));
}

static const char *template_of(const language *lang, node_kind kind)
{
    if (!lang) return c_like[kind];
    return lang->templates[kind] ? lang->templates[kind] : template_of(lang->base, kind);
}

static bool is_operator(const language *lang, const node *n)
{
    return n->operation && lang->operators[0];
}

static node_kind form_of(const language *lang, const node *n)
{
    if (n->kind == FIELD && n->type->kind == RECORD && template_of(lang, RECORD_FIELD)) return RECORD_FIELD;
    if (!is_operator(lang, n)) return n->kind;
    if (n->kind != METHOD) return n->operation;
    return template_of(lang, OPERATOR) ? OPERATOR : METHOD;
}

enum { TIGHTEST = 7 };

static int precedence_of(node_kind kind)
{
    switch (kind) {
    case CHOICE: return 0;
    case OR: return 1;
    case AND: return 2;
    case EQUAL:
    case SAME_MEMBER:
    case LESS:
    case AT_MOST:
    case GREATER:
    case AT_LEAST: return 3;
    case ADD:
    case SUBTRACT: return 4;
    case MULTIPLY:
    case DIVIDE:
    case FLOOR_DIVIDE:
    case MODULO: return 5;
    case NEGATE: return 6;
    default: return TIGHTEST;
    }
}

static void expand(writer *w, const node *n, const char *text);

static void put_node(writer *w, const node *n)
{
    expand(w, n, template_of(w->lang, form_of(w->lang, n)));
}

/* An operator that a language writes as a call needs no parentheses. */
static void put_operand(writer *w, const node *n, int least)
{
    node_kind form = form_of(w->lang, n);
    const char *text = template_of(w->lang, form);
    expand(w, n, precedence_of(form) < least && text[strlen(text) - 1] != ')' ? "($.)" : "$.");
}

static void put_type(writer *w, const node *type)
{
    expand(w, type, type->kind == ENUM || type->kind == RECORD ? "$n" : "$.");
}

static void put_opening(writer *w)
{
    for (size_t i = 0; i < sizeof opening / sizeof *opening; i++) {
        fprintf(w->stream, "%s%s%s\n", w->lang->comment, *opening[i] && *w->lang->comment ? " " : "", opening[i]);
    }
    w->blank = true;
}

static void put_spliced(writer *w, const node *n)
{
    expand(w, n->first, n->first->kind == n->kind ? "$f $1" : "$.");
}

static void put_clause(writer *w, const node *rest)
{
    expand(w, rest, template_of(w->lang, rest->kind == GUARD ? NEXT_GUARD : OTHERWISE));
}

static void put_part(writer *w, const node *n, char code)
{
    int level = precedence_of(form_of(w->lang, n));
    switch (code) {
    case '.': put_node(w, n); break;
    case '0': put_node(w, n->first); break;
    case '1': put_node(w, n->first->next); break;
    case '2': put_node(w, n->first->next->next); break;
    case 'l': put_operand(w, n->first, level + (n->kind == CHOICE)); break;
    case 'r': put_operand(w, n->first->next, level + 1); break;
    case 'p': put_operand(w, n->first, TIGHTEST); break;
    case 'f': put_spliced(w, n); break;
    case 'c': put_clause(w, n->first->next->next); break;
    case 'n': put_name(w, n); break;
    case 'N': put_styled(w, n->name, w->lang->styles.variable); break;
    case 'x': expand(w, n, is_operator(w->lang, n) ? w->lang->operators[n->operation - ADD] : "$n"); break;
    case 'o': put_name(w, n->owner); break;
    case 'i': put(w, tolower((unsigned char)*n->owner->name.start)); break;
    case 't': put_type(w, n->type); break;
    case 'd': put_span(w, n->comment); break;
    case 'v': expand(w, n, template_of(w->lang, n->is_private ? PRIVATE : PUBLIC)); break;
    case 'z':
        if (n->type->kind == INT_TYPE) put_text(w, " + 0");
        break;
    default: put_opening(w); break;
    }
}

static const node *first_private(const node *parent)
{
    const node *child = parent->first;
    while (child && !child->is_private) child = child->next;
    return child;
}

static bool has_only_int_fields(const node *record)
{
    for (const node *child = record->first; child; child = child->next)
        if (child->kind == FIELD && child->type->kind != INT_TYPE) return false;
    return true;
}

static bool is_selected(const node *parent, const node *child, char selector)
{
    switch (selector) {
    case 'a': return child != parent->first;
    case 'f': return child->kind == FIELD;
    case 'p': return child->kind == PARAMETER;
    case 'e': return (child->kind == FIELD || child->kind == PARAMETER) && child->type->kind == ENUM;
    case 'i': return child->kind == FIELD && has_only_int_fields(parent);
    case 'm': return child->kind == METHOD;
    case 'u': return child->kind == METHOD && !child->is_private;
    case 'w': return child->kind == METHOD && child->is_private;
    case 'W': return child == first_private(parent);
    case 'c': return child->kind == TABLE;
    case 'D': return child->kind != TEST;
    case 'R': return child->kind == RECORD;
    case 'T': return child->kind == TEST;
    default: return true;
    }
}

/* Skips to just past the next "$," or "$>", other than those of repetitions that are nested inside. */
static const char *skip_part(const char *text)
{
    for (int depth = 0;; text += 2) {
        text = strchr(text, '$');
        if (depth == 0 && (text[1] == ',' || text[1] == '>')) return text + 2;
        depth += (text[1] == '<') - (text[1] == '>');
    }
}

/* `text` starts at the question mark. Returns what follows the condition's text. */
static const char *put_conditional(writer *w, const node *n, const char *text)
{
    for (const node *child = n->first; child; child = child->next) {
        if (!is_selected(n, child, text[1])) continue;
        expand(w, n, text + 2);
        break;
    }
    return skip_part(text);
}

/* `text` starts at the selector. Returns what follows the repetition. */
static const char *repeat(writer *w, const node *n, const char *text)
{
    const char *after_item = skip_part(text), *separator = after_item[-1] == ',' ? after_item : "", *before = "";
    for (const node *child = n->first; child; child = child->next) {
        if (!is_selected(n, child, *text)) continue;
        expand(w, child, before);
        expand(w, child, text + 1);
        before = separator;
    }
    return *separator ? skip_part(separator) : after_item;
}

/* Writes a template for a node. It stops at the end of the text, or at the "$," or "$>" that ends a repeated part. */
static void expand(writer *w, const node *n, const char *text)
{
    int margin = w->margin;
    while (*text && !(text[0] == '$' && (text[1] == ',' || text[1] == '>'))) {
        if (*text != '$') {
            put(w, *text++);
            continue;
        }
        char code = text[1];
        text += 2;
        if (code != '<') w->margin = w->indent;
        if (code == '<')
            text = *text == '?' ? put_conditional(w, n, text) : repeat(w, n, text);
        else
            put_part(w, n, code);
        w->margin = margin;
    }
}

void language_write(const language *lang, const node *module, node_kind form, FILE *stream)
{
    writer w = {.lang = lang, .stream = stream, .blank = true};
    expand(&w, module, template_of(lang, form));
}
