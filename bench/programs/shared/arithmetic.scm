;; src/relations/arithmetic in Scheme syntax, where each relation is explained. A number is its bits, lowest first.
;; The algorithms are from Kiselyov, Byrd, Friedman and Shan, "Pure, Declarative, and Constructive Arithmetic Relations".

(load "append.scm")

(define (bits n)
  (if (= n 0) '() (cons (remainder n 2) (bits (quotient n 2)))))

(defrel (poso n)
  (fresh (bit rest) (== n (cons bit rest))))

(defrel (above-oneo n)
  (fresh (first second rest) (== n `(,first ,second . ,rest))))

(defrel (full-addero in x y sum out)
  (conde
    [(== in 0) (== x 0) (== y 0) (== sum 0) (== out 0)]
    [(== in 1) (== x 0) (== y 0) (== sum 1) (== out 0)]
    [(== in 0) (== x 1) (== y 0) (== sum 1) (== out 0)]
    [(== in 1) (== x 1) (== y 0) (== sum 0) (== out 1)]
    [(== in 0) (== x 0) (== y 1) (== sum 1) (== out 0)]
    [(== in 1) (== x 0) (== y 1) (== sum 0) (== out 1)]
    [(== in 0) (== x 1) (== y 1) (== sum 0) (== out 1)]
    [(== in 1) (== x 1) (== y 1) (== sum 1) (== out 1)]))

(defrel (addero carry n m sum)
  (conde
    [(== carry 0) (== m '()) (== n sum)]
    [(== carry 0) (== n '()) (== m sum) (poso m)]
    [(== carry 1) (== m '()) (addero 0 n '(1) sum)]
    [(== carry 1) (== n '()) (poso m) (addero 0 '(1) m sum)]
    [(== n '(1)) (== m '(1)) (fresh (low high) (== sum (list low high)) (full-addero carry 1 1 low high))]
    [(== n '(1)) (wide-addero carry n m sum)]
    [(== m '(1)) (above-oneo n) (above-oneo sum) (addero carry '(1) n sum)]
    [(above-oneo n) (wide-addero carry n m sum)]))

(defrel (wide-addero carry n m sum)
  (fresh (n-bit sum-bit m-bit next-carry n-rest m-rest sum-rest)
    (== n (cons n-bit n-rest))
    (== m (cons m-bit m-rest)) (poso m-rest)
    (== sum (cons sum-bit sum-rest)) (poso sum-rest)
    (full-addero carry n-bit m-bit sum-bit next-carry)
    (addero next-carry n-rest m-rest sum-rest)))

(defrel (pluso n m sum) (addero 0 n m sum))

(defrel (minuso n m difference) (pluso m difference n))

(define (on-higher-bits relation n m)
  (fresh (n-bit n-rest m-bit m-rest)
    (== n (cons n-bit n-rest)) (poso n-rest)
    (== m (cons m-bit m-rest)) (poso m-rest)
    (relation n-rest m-rest)))

(defrel (same-widtho n m)
  (conde [(== n '()) (== m '())] [(== n '(1)) (== m '(1))] [(on-higher-bits same-widtho n m)]))

(defrel (narrowero n m)
  (conde [(== n '()) (poso m)] [(== n '(1)) (above-oneo m)] [(on-higher-bits narrowero n m)]))

(defrel (no-widero n m)
  (conde [(same-widtho n m)] [(narrowero n m)]))

(defrel (lto n m)
  (conde [(narrowero n m)] [(same-widtho n m) (fresh (gap) (poso gap) (pluso n gap m))]))

(defrel (leo n m)
  (conde [(== n m)] [(lto n m)]))

(defrel (timeso n m product)
  (conde
    [(== n '()) (== product '())]
    [(poso n) (== m '()) (== product '())]
    [(== n '(1)) (poso m) (== m product)]
    [(above-oneo n) (== m '(1)) (== n product)]
    [(fresh (half-n half-product)
       (== n (cons 0 half-n)) (poso half-n)
       (== product (cons 0 half-product)) (poso half-product)
       (above-oneo m)
       (timeso half-n m half-product))]
    [(fresh (half-n half-m)
       (== n (cons 1 half-n)) (poso half-n)
       (== m (cons 0 half-m)) (poso half-m)
       (timeso m n product))]
    [(fresh (half-n half-m)
       (== n (cons 1 half-n)) (poso half-n)
       (== m (cons 1 half-m)) (poso half-m)
       (odd-timeso half-n n m product))]))

(defrel (odd-timeso half-n n m product)
  (fresh (partial)
    (bound-producto partial product n m)
    (timeso half-n m partial)
    (pluso (cons 0 partial) m product)))

(defrel (bound-producto partial product n m)
  (conde
    [(== partial '()) (poso product)]
    [(fresh (partial-bit product-bit factor-bit partial-rest product-rest factor-rest)
       (== partial (cons partial-bit partial-rest))
       (== product (cons product-bit product-rest))
       (conde
         [(== n '()) (== m (cons factor-bit factor-rest)) (bound-producto partial-rest product-rest factor-rest '())]
         [(== n (cons factor-bit factor-rest)) (bound-producto partial-rest product-rest factor-rest m)]))]))

(defrel (splito n ruler low high)
  (conde
    [(== n '()) (== high '()) (== low '())]
    [(fresh (bit rest) (== n `(0 ,bit . ,rest)) (== ruler '()) (== high (cons bit rest)) (== low '()))]
    [(fresh (rest) (== n (cons 1 rest)) (== ruler '()) (== rest high) (== low '(1)))]
    [(fresh (bit rest mark ruler-rest)
       (== n `(0 ,bit . ,rest)) (== ruler (cons mark ruler-rest)) (== low '())
       (splito (cons bit rest) ruler-rest '() high))]
    [(fresh (rest mark ruler-rest)
       (== n (cons 1 rest)) (== ruler (cons mark ruler-rest)) (== low '(1))
       (splito rest ruler-rest '() high))]
    [(fresh (bit rest mark ruler-rest low-rest)
       (== n (cons bit rest)) (== ruler (cons mark ruler-rest)) (== low (cons bit low-rest))
       (poso low-rest)
       (splito rest ruler-rest low-rest high))]))

(defrel (divo n m ratio leftover)
  (conde
    [(== ratio '()) (== leftover n) (lto n m)]
    [(== ratio '(1)) (same-widtho m n) (pluso leftover m n) (lto leftover m)]
    [(poso ratio) (narrowero m n) (lto leftover m) (long-divo n m ratio leftover)]))

(defrel (long-divo n m ratio leftover)
  (fresh (n-high n-low ratio-high ratio-low)
    (fresh (low-product low-total excess leftover-high)
      (splito n leftover n-low n-high)
      (splito ratio leftover ratio-low ratio-high)
      (conde
        [(== n-high '()) (== ratio-high '()) (minuso n-low leftover low-product) (timeso m ratio-low low-product)]
        [(poso n-high)
         (timeso m ratio-low low-product)
         (pluso leftover low-product low-total)
         (minuso low-total n-low excess)
         (splito excess leftover '() leftover-high)
         (divo n-high m ratio-high leftover-high)]))))

(defrel (logo n base exponent leftover)
  (conde
    [(== exponent '()) (leo n base) (pluso leftover '(1) n)]
    [(== exponent '(1)) (above-oneo base) (same-widtho n base) (pluso leftover base n)]
    [(== base '(1)) (poso exponent) (pluso leftover '(1) n)]
    [(== base '()) (poso exponent) (== leftover n)]
    [(== base '(0 1))
     (fresh (first second rest)
       (poso rest)
       (== n `(,first ,second . ,rest))
       (binary-logo n '() exponent)
       (fresh (top-bit) (splito n rest leftover top-bit)))]
    [(leo '(1 1) base) (narrowero base n) (general-logo n base exponent leftover)]))

(defrel (expo base exponent power) (logo power base exponent '()))

(defrel (binary-logo n ruler exponent)
  (conde
    [(== n '(1)) (== exponent '())]
    [(above-oneo n) (== exponent '(1)) (fresh (low) (splito n ruler low '(1)))]
    [(fresh (half doubled)
       (== exponent (cons 0 half)) (poso half)
       (narrowero ruler n)
       (appendo ruler (cons 1 ruler) doubled)
       (binary-logo n doubled half))]
    [(fresh (half high doubled low)
       (== exponent (cons 1 half)) (poso half)
       (poso high)
       (splito n ruler low high)
       (appendo ruler (cons 1 ruler) doubled)
       (binary-logo high doubled half))]))

(defrel (general-logo n base exponent leftover)
  (fresh (base-log base-width n-width n-log above-least least least-leftover)
    (binary-logo base '() base-log)
    (pluso base-log '(1) base-width)
    (narrowero exponent n)
    (fresh (next-exponent width-limit)
      (pluso exponent '(1) next-exponent)
      (timeso base-width next-exponent width-limit)
      (lto n-log width-limit))
    (binary-logo n '() n-log)
    (pluso n-log '(1) n-width)
    (divo n-width base-width above-least least-leftover)
    (pluso least '(1) above-least)
    (no-widero least exponent)
    (fresh (least-power most most-leftover range extra)
      (repeated-timeso base least least-power)
      (divo n-width base-log most most-leftover)
      (pluso least range most)
      (pluso least extra exponent)
      (leo extra range)
      (fresh (extra-power next-power power)
        (repeated-timeso base extra extra-power)
        (timeso least-power extra-power power)
        (timeso base power next-power)
        (pluso power leftover n)
        (lto n next-power)))))

(defrel (repeated-timeso base exponent power)
  (conde
    [(poso base) (== exponent '()) (== power '(1))]
    [(== exponent '(1)) (== base power)]
    [(above-oneo exponent)
     (fresh (previous-exponent previous-power)
       (pluso previous-exponent '(1) exponent)
       (repeated-timeso base previous-exponent previous-power)
       (timeso previous-power base power))]))
