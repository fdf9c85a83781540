(define edge (facts '((1 2) (2 3) (1 (a b)) (() none))))
(defrel (two-steps a c) (fresh (b) (edge a b) (edge b c)))
(test "facts by either column" (run* (a b) (edge 1 a) (edge b 3)) '((2 2) ((a b) 2)))
(test "facts in a relation" (run* (a c) (two-steps a c)) '((1 3)))
(test "the empty list is a key" (run* (q) (edge '() q)) '(none))
(test "no facts" (run* (q) ((facts '()) q 1)) '())

(define person (facts (list (record 'name 'ada 'age 36) (record 'name 'bo 'age 7))))
(defrel (aged name age) (person (record 'age age 'name name)))
(test "records by some keys" (run* (q) (person (record 'name q))) '(ada bo))
(test "records in a relation" (run* (q) (aged q 7)) '(bo))

(defrel (fieldo r key value) (featureo r key value))
(test "featureo, bound later" (run* (q) (fresh (r) (featureo r 'age q) (person r))) '(36 7))
(test "featureo with a key as an argument" (run* (q) (fieldo (record 'a 1 "b" 2) 'b q)) '(2))
(test "featureo on a symbol" (run* (q) (featureo q 'a 1) (symbolo q)) '())
(test "featureo prints" (run* (q) (featureo q 'a 1)) `((_.0 (partial (_.0 ,(record 'a 1))))))

(test "featureo and then a domain"
  (run* (q) (fresh (n) (infd n (range 1 2))) (featureo q 'a 1) (infd q (range 1 1000000000)))
  '())
(test "a domain and then featureo" (run* (q) (infd q (range 1 1000000000)) (featureo q 'a 1)) '())
(test "labelling a field keeps absento"
  (run* (q) (fresh (r) (infd q (range 1 2)) (featureo r 'a q) (absento 1 r)))
  '(2))

(define road (facts '()))
(defrel (from-home place) (road 'home place))
(test "no facts yet" (run* (q) (from-home q)) '())
(add-facts! road '(home shop) '(home park) '(home shop))
(test "added facts" (run* (q) (from-home q)) '(shop park shop))
(remove-facts! road '(home shop) '(home moon))
(test "removed facts" (run* (q) (from-home q)) '(park))
(add-facts! person (record 'name 'cy 'age 7 'pet 'rex))
(test "an added record" (run* (q) (aged q 7)) '(bo cy))
(test "a run keeps its facts"
  (run* (q) (fresh (x) (road 'home x) (project (x) (begin (add-facts! road '(home sea)) (road 'home q)))))
  '(park))

(defrel (new-facts r) (== r (facts '((1)))))
(define one (car (run* (q) (new-facts q))))
(add-facts! one '(2))
(test "each call of facts makes a relation of its own"
  (map (lambda (r) (run* (q) (r q))) (cons one (run* (q) (new-facts q))))
  '((1 2) (1)))
