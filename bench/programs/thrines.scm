;; 2 thrines

(load "shared/repeat.scm")
(load "../../examples/quines.scm")

(define (main)
  (repeat 1 (lambda () (run 2 (p q r) (thrineo p q r)))))
