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
(test "a count in the name of run" (run2 (q) (anyo (== q 1))) '(1 1))
(test "alwayso and nevero with no brackets" (run 2 (q) (conde (nevero) ((all alwayso) alwayso (== q 1)))) '(1 1))
(test "the printed arithmetic" (run* (s d q r) (+o '(1) '(1) s) (-o s '(1) d) (÷o '(1 1) s q r)) '(((0 1) (1) (1) (1))))
(test "==-check and the printed =/=" (run* (q) (conde ((==-check q (list q))) ((≠ q 1) (== q 1)))) '())
(test "the names of cKanren"
  (run* (x y) (domfd x (range 0 4)) (domfd y (range 0 4)) (+fd x y 4) (*fd x y 3) (-fd x y 2) (!=fd x y) (all-difffd (list x y)))
  '((3 1)))
(define-relation (swapo a b) (matche `(,a ,b) (((,x . ,y) (,y . ,x)))))
(test "define-relation, and matche on a quasiquote" (run* q (swapo '(1 . 2) q)) '((2 . 1)))
(test "matche on a call of cons" (run* q (matche (cons 1 q) ((,x ,x)))) '((1)))
(defmatche (firsto list x) (((,x . ,??) ,x)))
(test "a term of matche may be named list" (run* q (firsto '(1) q)) '(1))
(define quine '((lambda (x) (list x (list 'quote x))) '(lambda (x) (list x (list 'quote x)))))
(test "eval" (list (eval quine) (eval '(let () ((lambda (a . b) b) 1 2)) (interaction-environment))) (list quine '(2)))

(define (tidy? items) (all symbol? items))
(define (all keep? items) (andmap keep? items))
(test "a program may have its own all" (tidy? '(a b)) #t)
