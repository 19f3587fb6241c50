#lang racket/base
;; The generated Racket refuses a mistyped choice.
(require rackunit "hexes.rkt")

(check-exn #rx"'pointy 'flat.*'flta" (lambda () (layout 'flta (point 1 1) (point 0 0))))
(check-exn #rx"'odd-r" (lambda () (tiled-map 'y 32 32 16)))
(check-exn #rx"hex->offset.*'odd-r" (lambda () (hex->offset (hex 0 0) 'odd_r)))
(check-exn #rx"'double-width" (lambda () (hex->doubled (hex 0 0) "double-width")))
(check-exn #rx"'q 'r 's" (lambda () (hex-reflect (hex 0 0) (hex 0 0) 'x)))
