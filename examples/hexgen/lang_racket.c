/* Racket: transparent structs, functions, and symbols for enums. */
#include "language.h"

const language racket_language = {
    .name = "racket",
    .file = "hexes.rkt",
    .test_file = "hexes-test.rkt",
    .comment = ";;",
    .styles = {KEBAB_CASE, KEBAB_CASE, KEBAB_CASE, KEBAB_CASE, KEBAB_CASE, KEBAB_CASE},
    .templates = {
        [MODULE] = "#lang racket/base\n$h\n(require racket/math)\n\n"
                   "(provide$<R\n (struct-out $n)$<u\n $o-$n$>$>)\n$<D\n$.\n$>",
        [TEST_MODULE] = "#lang racket/base\n;; Checks hexes.rkt against values from libgrid. Run it with raco test.\n\n"
                        "(require rackunit \"hexes.rkt\")\n$<T\n$.\n$>",
        [TEST] = "(test-case \"$n\"$<k\n  $.$>)",
        [EXPECT] = "(check-equal? $0 $1)",
        [ENUM] = ";; $d\n;; $n is one of$<k '$n$>\n(define (check-$n who value)\n"
                 "  (unless (memq value '($<k$n$, $>))\n    (raise-argument-error who \"(or/c$<k '$n$>)\" value)))",
        [RECORD] = ";; $d\n(struct $n ($<f$n$, $>) #:transparent"
                   "$<?e\n  #:guard (lambda ($<f$n $>who)$<e\n            (check-$t who $n)$>\n            (values$<f "
                   "$n$>))$>)"
                   "$<c\n\n;; $d\n(define $n (vector$<k $.$>))$>$<m\n\n$.$>",
        [METHOD] = ";; $o$<p $t$> -> $t\n;; $d\n(define ($o-$n $i$<p $n$>)$<?e\n  (define who '$o-$n)$>$<e\n  "
                   "(check-$t who $n)$>\n  $0)",
        [INT_TYPE] = "integer",
        [REAL_TYPE] = "real",
        [BOOL_TYPE] = "boolean",
        [LIST_TYPE] = "(listof $t)",
        [LET] = "(define $n $0)\n$1",
        [GUARD] = "(cond\n  [$0 $1]\n  $c)",
        [NEXT_GUARD] = "[$0 $1]\n$c",
        [OTHERWISE] = "[else\n $.]",
        [RETURN] = "$0",
        [FOR] = "(for/list ([$n (in-range $0)])\n  $1)",
        [JOIN] = "(for*/list ([$n (in-range $0)]\n            [item (in-list $1)])\n  item)",
        [CHOICE] = "(if $0 $1 $2)",
        [OR] = "(or $f $1)",
        [AND] = "(and $f $1)",
        [EQUAL] = "(= $0 $1)",
        [SAME_MEMBER] = "(eq? $0 $1)",
        [LESS] = "(< $0 $1)",
        [AT_MOST] = "(<= $0 $1)",
        [GREATER] = "(> $0 $1)",
        [AT_LEAST] = "(>= $0 $1)",
        [ADD] = "(+ $f $1)",
        [SUBTRACT] = "(- $f $1)",
        [MULTIPLY] = "(* $f $1)",
        [DIVIDE] = "(/ $0 $1)",
        [FLOOR_DIVIDE] = "(floor (/ $0 $1))",
        [MODULO] = "(modulo $0 $1)",
        [NEGATE] = "(- $0)",
        [ABS] = "(abs $0)",
        [MAX] = "(max $f $1)",
        [FLOOR] = "(exact-floor $0)",
        [SELF] = "$i",
        [CONSTANT] = "'$n",
        [LIST] = "(list$<k $.$>)",
        [CONSTRUCT] = "($t$<k $.$>)",
        [INDEX] = "(vector-ref $n $0)",
        [GET] = "($o-$n $0)",
        [SELF_GET] = "($o-$n $0)",
        [CALL] = "($o-$n$<k $.$>)",
        [SELF_CALL] = "($o-$n$<k $.$>)",
    }};
