;; In a pattern, ? stands for anything.
(define (likeo pattern row)
  (if (null? pattern)
      (== row '())
      (fresh (item rest)
        (== row (cons item rest))
        (if (eq? (car pattern) '?) succeed (== item (car pattern)))
        (likeo (cdr pattern) rest))))

(define (someo pattern rows)
  (fresh (row) (likeo pattern row) (membero row rows)))
