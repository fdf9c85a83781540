; The spellings of both editions of The Reasoned Schemer, and of older papers.
(test "conj2 and disj2"
  (run* (x y) (disj2 (conj2 (== x 'tea) (== y 'cup)) (conj2 (== x 'tea) (== x 'milk))))
  '((tea cup)))
(test "call/fresh, with and without a name"
  (run* q (call/fresh 'x (lambda (x) (call/fresh (lambda (y) (== q (list x y x)))))))
  '((_.0 _.1 _.0)))
(test-unordered "ifte keeps every answer of its question"
  (run* (x y) (ifte (disj2 (== x 1) (== x 2)) (== y 'then) (== y 'otherwise)))
  '((1 then) (2 then)))
(test "ifte with no answer" (run* q (ifte fail (== q 'then) (== q 'otherwise))) '(otherwise))
(test "once" (run* q (once (disj2 (== q 1) (== q 2)))) '(1))
(test "the printed ==" (run* q (≡ q 1)) '(1))
(test-unordered "condi, all and alli"
  (run* (q) (condi ((all (== q 1) succeed)) ((alli (== q 2) fail)) (else (all) (== q 3))))
  '(1 3))
(test "anyo" (run 3 (q) (anyo (== q 'again))) '(again again again))
(test-check "exist" (run* (q) (exist (x y) (== q (cons x y)))) '((_.0 . _.1)))

(define (tidy? items) (all symbol? items))
(define (all keep? items) (andmap keep? items))
(test "a program may have its own all" (tidy? '(a b)) #t)
