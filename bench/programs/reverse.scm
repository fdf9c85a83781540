;; Naive reverse of 100 items

(load "shared/repeat.scm")
(load "shared/append.scm")

(defrel (reverso items reversed)
  (conde
    [(== items '()) (== reversed '())]
    [(fresh (head tail reversed-tail)
       (== items (cons head tail))
       (reverso tail reversed-tail)
       (appendo reversed-tail (list head) reversed))]))

(define (count-down n)
  (if (= n 0) '() (cons n (count-down (- n 1)))))

(define (main)
  (repeat 60 (lambda () (run* (q) (reverso (count-down 100) q)))))
