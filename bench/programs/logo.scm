;; Logarithm of 243 to base 3

(load "shared/repeat.scm")
(load "shared/arithmetic.scm")

(define (main)
  (repeat 1 (lambda () (run* (exponent leftover) (logo (bits 243) (bits 3) exponent leftover)))))
