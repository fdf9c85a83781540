;; 3 to the 5th

(load "shared/repeat.scm")
(load "shared/arithmetic.scm")

(define (main)
  (repeat 2 (lambda () (run* (power) (expo (bits 3) (bits 5) power)))))
