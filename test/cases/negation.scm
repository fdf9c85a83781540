(define sale (facts '((tea 3) (milk 2) (tea 3) (tea 1))))
(defrel (itemo x) (membero x '(tea milk gin)))
(defrel (unsoldo x) (noto (fresh (n) (sale x n))) (itemo x))

(test "noto, written first" (run* (q) (unsoldo q)) '(gin))
(test "noto of several goals" (run* (q) (noto (itemo q) (=/= q 'gin)) (itemo q)) '(gin))
(test "noto prints" (run* (q) (noto (itemo q))) '((_.0 (not (itemo _.0)))))
(test "noto waits for project" (run* (q) (noto (project (q) (== #t (eqv? q 2)))) (membero q '(1 2))) '(1))
(test "noto is a procedure" (run* (q) (apply conj (map noto (list (== q 1) (== q 2)))) (infd q (range 1 3))) '(3))

(defrel (numberso items) (forallo (x) (membero x items) (numbero x)))
(test-unordered "forallo" (run* (q) (numberso q) (membero q '(() (1 2) (1 a)))) '(() (1 2)))

(defrel (totalo item sum) (aggregateo sum sum (n) (sale item n)))
(test-unordered "groups" (run* (item sum) (totalo item sum) (itemo item)) '((tea 7) (milk 2) (gin 0)))
(test "each kind"
  (run* (a b c d)
    (aggregateo count a () (itemo 'tea))
    (aggregateo 'min b (n) (sale 'tea n))
    (aggregateo max c (n item) (sale item n))
    (aggregate-distincto list d (n) (sale 'tea n)))
  '((1 1 3 (3 1))))
(test "a sum is exact"
  (run* (q) (aggregateo sum q (n) (membero n '(9007199254740991 2 100000000000000000000))))
  '(100009007199254740993))

(defrel (squareo n square) (wheno (n) (== square (* n n))))
(test "wheno" (run* (q) (fresh (n) (squareo n q) (== n 3))) '(9))
(test "wheno and labelling" (run* (q) (squareo q 16) (infd q (range -5 5))) '(-4 4))

(define eveno (make-constraint 'even (lambda (n) (if (var? n) 'not-yet (even? n)))))
(test "a constraint" (run* (q) (eveno q) (membero q '(1 2 3 4))) '(2 4))
(test "a constraint prints" (run* (q) (eveno q)) '((_.0 (even _.0))))

(test "holds?" (list (holds? (itemo 'tea)) (holds? (itemo 'tea) (itemo 'rum))) '(#t #f))
