;; All factorings of 720

(load "shared/repeat.scm")
(load "shared/arithmetic.scm")

(define (main)
  (repeat 1 (lambda () (run* (n m) (timeso n m (bits 720))))))
