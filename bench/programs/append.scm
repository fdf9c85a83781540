;; Interpreted append, backwards

(load "shared/repeat.scm")
(load "../../examples/letrec-interpreter.scm")

(defrel (halveso front back whole)
  (evalo (with-append '(car front) `(append ',front ',back)) whole))

(define (main)
  (repeat 500 (lambda () (run* (front back) (halveso front back '(a b c d e f g h i j k l))))))
