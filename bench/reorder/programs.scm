;; Relations written in the obvious way. Each query has finitely many answers, and under --search reorder it ends in
;; every order of every conjunction. Numbers are z, (s z), (s (s z)) and so on.

(define (peano n) (if (= n 0) 'z (list 's (peano (- n 1)))))
(define (peanos count) (map peano (iota count)))

(defrel (appendo l s o)
  (conde
    [(== '() l) (== s o)]
    [(fresh (a d r) (== `(,a . ,d) l) (== `(,a . ,r) o) (appendo d s r))]))

(defrel (reverso l o)
  (conde
    [(== '() l) (== '() o)]
    [(fresh (a d r) (== `(,a . ,d) l) (reverso d r) (appendo r `(,a) o))]))

(defrel (leo x y)
  (conde
    [(== x 'z)]
    [(fresh (a b) (== x `(s ,a)) (== y `(s ,b)) (leo a b))]))

(defrel (gto x y)
  (fresh (a)
    (== x `(s ,a))
    (conde
      [(== y 'z)]
      [(fresh (b) (== y `(s ,b)) (gto a b))])))

(defrel (minmaxo a b lo hi)
  (conde
    [(== lo a) (== hi b) (leo a b)]
    [(== lo b) (== hi a) (gto a b)]))

(defrel (smallesto l s r)
  (conde
    [(== l `(,s)) (== r '())]
    [(fresh (h t s2 t2 m) (== r `(,m . ,t2)) (== l `(,h . ,t)) (minmaxo h s2 s m) (smallesto t s2 t2))]))

(defrel (sorto x y)
  (conde
    [(== x '()) (== y '())]
    [(fresh (s xs ys) (== y `(,s . ,ys)) (sorto xs ys) (smallesto x s xs))]))

(defrel (addo x y z)
  (conde
    [(== x 'z) (== y z)]
    [(fresh (a c) (== x `(s ,a)) (== z `(s ,c)) (addo a y c))]))

(defrel (mulo x y z)
  (conde
    [(== x 'z) (== z 'z)]
    [(fresh (a c) (== x `(s ,a)) (mulo a y c) (addo y c z))]))

(defrel (selecto x l r)
  (conde
    [(== l `(,x . ,r))]
    [(fresh (h t u) (== l `(,h . ,t)) (== r `(,h . ,u)) (selecto x t u))]))

(defrel (permo l p)
  (conde
    [(== l '()) (== p '())]
    [(fresh (x r q) (== p `(,x . ,q)) (selecto x l r) (permo r q))]))

(defrel (ascendingo l)
  (conde
    [(== l '())]
    [(fresh (a) (== l `(,a)))]
    [(fresh (a b t) (== l `(,a ,b . ,t)) (leo a b) (ascendingo `(,b . ,t)))]))

(defrel (inordero t l)
  (conde
    [(== t 'leaf) (== l '())]
    [(fresh (a x b la lb) (== t `(node ,a ,x ,b)) (inordero a la) (inordero b lb) (appendo la `(,x . ,lb) l))]))

(defrel (sumo l n)
  (conde
    [(== l '()) (== n 'z)]
    [(fresh (a d m) (== l `((s ,a) . ,d)) (sumo d m) (addo `(s ,a) m n))]))

(define thirty (iota 30))
(define twelve (peanos 12))
(define eight (peanos 8))

(test "Reverse 30 items" (run* (x) (reverso thirty x)) (list (reverse thirty)))

(test "Reverse them backwards" (run* (x) (reverso x thirty)) (list (reverse thirty)))

(test "Sort 12 numbers" (run* (x) (sorto (reverse twelve) x)) (list twelve))

(test "Sort 5 backwards" (length (run* (x) (sorto x (peanos 5)))) 120)

(test "The divisors of 36" (length (run* (x y) (mulo `(s ,x) `(s ,y) (peano 36)))) 9)

(test "Generate and test, on 8 numbers" (run* (p) (permo (reverse eight) p) (ascendingo p)) (list eight))

(test "All trees of 6 nodes" (length (run* (t) (inordero t '(0 1 2 3 4 5)))) 132)

(test "The compositions of 8" (length (run* (l) (sumo l (peano 8)))) 128)
