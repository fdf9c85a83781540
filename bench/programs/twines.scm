;; 15 twines

(load "shared/repeat.scm")
(load "../../examples/quines.scm")

(define (main)
  (repeat 1 (lambda () (run 15 (p q) (twineo p q)))))
