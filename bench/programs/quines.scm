;; 100 quines

(load "shared/repeat.scm")
(load "../../examples/quines.scm")

(define (main)
  (repeat 1 (lambda () (run 100 (p) (quineo p)))))
