;;; a wrong base case
(defrel (joino l s out)
  (conde
    [(== l '()) (== s '())] ; planted
    [(fresh (a d res)
       (== l (cons a d))
       (== out (cons a res))
       (joino d s res))]))
(run* (q) (joino '(1 2) '(3) q))

;;; a base case that counts from one
(defrel (lengtho l n)
  (conde
    [(== l '())
     (== n '(s z))] ; planted
    [(fresh (a d m)
       (== l (cons a d))
       (lengtho d m)
       (== n (list 's m)))]))
(run* (q) (lengtho '(a b) '(s (s z))))

;;; a base case for a list of one empty list
(defrel (doubleo l out)
  (conde
    [(== l '(())) ; planted
     (== out '())]
    [(fresh (a d res)
       (== l (cons a d))
       (== out `(,a ,a . ,res))
       (doubleo d res))]))
(run* (q) (doubleo '(x y) q))

;;; arguments swapped in the recursive call
(defrel (ino x l)
  (fresh (a d)
    (== l (cons a d))
    (conde
      [(== a x)]
      [(ino d x)]))) ; planted
(run* (q) (ino 'c '(a b c)))

;;; arguments swapped in the query
(define parent (facts '((ann bo) (bo cy))))
(defrel (grandparento g c)
  (fresh (p)
    (parent g p)
    (parent p c)))
(run* (q) (grandparento q 'ann)) ; planted

;;; arguments of a fact swapped
(define parent (facts '((ann bo) (bo cy) (bo di))))
(defrel (siblingo a b)
  (fresh (p)
    (parent p a)
    (parent b p) ; planted
    (=/= a b)))
(run* (q) (siblingo 'cy 'di))

;;; arguments of conso swapped
(defrel (lasto* l x)
  (conde
    [(== l (list x))]
    [(fresh (a d)
       (conso l a d) ; planted
       (== d (list a))
       (lasto* d x))]))
(run* (q) (lasto* '(1 2 3) q))

;;; a missing quote, which makes a symbol a procedure
(defrel (kindo x kind)
  (conde
    [(numbero x) (== kind 'number)]
    [(pairo x) (== kind list)] ; planted
    [(symbolo x) (== kind 'symbol)]))
(run* (q) (kindo '(1) 'list))

;;; a quote in place of a quasiquote
(defrel (swapo p out)
  (fresh (a b)
    (== p '(,a ,b)) ; planted
    (== out `(,b ,a))))
(run* (q) (swapo '(1 2) q))

;;; a missing unquote
(defrel (lookupo x env v)
  (fresh (y w rest)
    (== env `((,y . ,w) . rest)) ; planted
    (conde
      [(== y x) (== w v)]
      [(=/= y x) (lookupo x rest v)])))
(run* (q) (lookupo 'b '((a . 1) (b . 2)) q))

;;; a missing dot
(defrel (sumo l n)
  (conde
    [(== l '()) (== n '())]
    [(fresh (a d m)
       (== l `(,a ,d)) ; planted
       (sumo d m)
       (pluso a m n))]))
(run* (q) (sumo '((1) (1) (0 1)) q))

;;; the recursive call first
(defrel (joino l s out)
  (conde
    [(== l '()) (== s out)]
    [(fresh (a d res)
       (joino d s res) ; planted
       (== l (cons a d))
       (== out (cons a res)))]))
(run* (x y) (joino x y '(1 2)))

;;; left recursion
(define edge (facts '((a b) (b c))))
(defrel (patho x y)
  (conde
    [(edge x y)]
    [(fresh (z)
       (patho x z) ; planted
       (edge z y))]))
(run* (q) (patho 'a q))

;;; recursion on the whole list
(defrel (allo x l)
  (conde
    [(== l '())]
    [(fresh (d)
       (== l (cons x d))
       (allo x l))])) ; planted
(run 1 (q) (allo q '(1 1)))

;;; a generator before the goal that bounds it
(defrel (palindromeo l)
  (reverso l l))
(defrel (wordo w)
  (listo w) ; planted
  (== w '(a b a))
  (palindromeo w))
(run* (q) (wordo q))

;;; a variable used twice, which the occurs check refuses
(defrel (wrapo l out)
  (conde
    [(== l '()) (== out '())]
    [(fresh (a d res)
       (== l (cons a d))
       (== out (cons (list a) out)) ; planted
       (wrapo d res))]))
(run* (q) (wrapo '(1 2) q))

;;; a disequality on the wrong variables
(defrel (removeo x l out)
  (conde
    [(== l '()) (== out '())]
    [(== l (cons x out))]
    [(fresh (a d res)
       (== l (cons a d))
       (=/= a a) ; planted
       (== out (cons a res))
       (removeo x d res))]))
(run* (q) (removeo 'b '(a b) q))

;;; the wrong type constraint, in an interpreter
(defrel (valueo e env v)
  (conde
    [(numbero e) (== e v)]
    [(== e `(quote ,v))]
    [(stringo e) (membero (cons e v) env)] ; planted
    [(fresh (x body)
       (== e `(lambda (,x) ,body))
       (== v `(closure ,x ,body ,env)))]
    [(fresh (f a x body inner arg)
       (== e `(,f ,a))
       (valueo f env `(closure ,x ,body ,inner))
       (valueo a env arg)
       (valueo body `((,x . ,arg) . ,inner) v))]))
(run* (q) (valueo '((lambda (x) x) 5) '() q))

;;; a misspelt tag, in a type checker
(defrel (typeo e t)
  (conde
    [(numbero e) (== t 'int)]
    [(== e #t) (== t 'bool)]
    [(fresh (a)
       (== e `(zero? ,a))
       (== t 'boolean) ; planted
       (typeo a 'int))]
    [(fresh (c a b)
       (== e `(if ,c ,a ,b))
       (typeo c 'bool)
       (typeo a t)
       (typeo b t))]))
(run* (q) (typeo '(if (zero? 1) 2 3) q))

;;; two goals in one clause, where two clauses were meant
(defrel (colouro c)
  (conde
    [(== c 'red)
     (== c 'green)] ; planted
    [(== c 'blue)]))
(defrel (flago a b)
  (colouro a)
  (colouro b)
  (=/= a b))
(run* (a b) (flago a b))
