;; How remaining constraints print. The expected values are faster-miniKanren's.

;; One disequality over aliased variables has several spellings. Which one is printed depends on the order of
;; the variables in the answer, then on which was stated first.
(test "the spelling that starts earliest in the answer"
  (run* (q) (fresh (x y z w) (=/= (list x w) (list w z)) (== y w) (=/= (list w y) (list z x)) (== q (list x z y w))))
  '(((_.0 _.1 _.2 _.2) (=/= ((_.0 _.1) (_.0 _.2))))))
(test "the same two spellings in another answer"
  (run* (x z w) (=/= (list x w) (list w z)) (=/= (list w w) (list z x)))
  '(((_.0 _.1 _.2) (=/= ((_.0 _.1) (_.0 _.2))))))
(test "the older of two spellings"
  (run* (x y) (=/= (list x '()) (list y y)) (=/= (list x x) (list '() y)))
  '(((_.0 _.1) (=/= ((_.0 _.1) (_.0 ()))))))
(test "the older of two spellings, reversed"
  (run* (x y) (=/= (list x x) (list '() y)) (=/= (list x '()) (list y y)))
  '(((_.0 _.1) (=/= ((_.0 ()) (_.1 ()))))))
(test "a spelling is new again once its variable is bound"
  (run* (x y z w) (=/= (list y y) (list w #t)) (=/= (list z w) (list #t z)) (== y z))
  '(((_.0 _.1 _.1 _.2) (=/= ((_.1 _.2) (_.1 #t))))))

;; The symbol _ is ordered as if it were a variable.
(test "=/= with _"
  (run* (x) (=/= x '_))
  '((_.0 (=/= ((_ _.0))))))
(test "=/= with another symbol that starts with _"
  (run* (x) (=/= x '_a))
  '((_.0 (=/= ((_.0 _a))))))
(test "absento of _ in a symbol"
  (run* (x) (symbolo x) (absento '_ x))
  '((_.0 (=/= ((_ _.0))) (sym _.0))))

;; absento with more than an atom as its first argument.
(test "a variable absent from an atom"
  (run* (x) (absento x 'a))
  '((_.0 (=/= ((_.0 a))))))
(test "a variable absent from a list"
  (run* (x y) (absento x (list 1 y)))
  '(((_.0 _.1) (=/= ((_.0 1)) ((_.0 ())) ((_.0 (1 _.1))) ((_.0 (_.1)))) (absento (_.0 _.1)))))
(test "a part implies the whole"
  (run* (x y) (absento (cons 'a x) y) (absento x y))
  '(((_.0 _.1) (absento (_.0 _.1)))))
(test "the occurs check implies it"
  (run* (x y) (absento (list x y) x))
  '((_.0 _.1)))
(test "a typed variable only has to differ"
  (run* (x y) (absento x y) (numbero y))
  '(((_.0 _.1) (=/= ((_.0 _.1))) (num _.1))))
(test "different types imply it"
  (run* (x y) (absento x y) (numbero y) (stringo x))
  '(((_.0 _.1) (num _.1) (str _.0))))
