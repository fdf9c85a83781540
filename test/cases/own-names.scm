(define (own) (wheno 1))
(define (wheno n) (+ n 1))
(define (noto goal) 'mine)
(test "a program keeps its own names" (list (own) (noto succeed)) '(2 mine))
