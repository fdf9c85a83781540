;; A relational interpreter for enough Scheme to write recursive list functions. An ordinary function that runs in it
;; becomes a relation: `append`, at the end of this file, splits lists and has a hole in its own source filled in.
;; The technique is from Byrd, Ballantyne, Rosenblatt and Might, "A Unified Approach to Solving Seven Programming
;; Problems" (2017).
;;
;;   program = number | #t | #f | name | (quote datum) | (lambda (name ...) program) | (if program program program)
;;           | (letrec ((name (lambda (name ...) program))) program) | (program program ...)
;;           | (list program ...) | (primitive program ...)
;;   primitive = cons | car | cdr | null? | pair? | equal?
;;
;; Primitives are keywords, not values: to pass one, wrap it in a lambda.
;; A scope is a list of bindings, innermost first: (name plain value) or (name recursive (parameters body)).
;; A procedure is (procedure parameters body scope). No datum may mention that tag, so none can pass for a procedure.

(defrel (evalo program value)
  (evaluateo program '() value))

;; Earlier clauses get more of the search, so the forms that finish at once come first.
(defrel (evaluateo program scope value)
  (conde
    [(== program (list 'quote value))
     (absento 'procedure value)
     (unshadowedo 'quote scope)]
    [(symbolo program)
     (boundo program scope value)]
    [(== program value)
     (literalo value)]
    [(fresh (primitive operands arguments)
       (== program (cons primitive operands))
       (primitiveo primitive arguments value)
       (unshadowedo primitive scope)
       (evaluate-eacho operands scope arguments))]
    [(fresh (question consequent alternative answer)
       (== program `(if ,question ,consequent ,alternative))
       (unshadowedo 'if scope)
       (evaluateo question scope answer)
       (conde
         [(=/= answer #f) (evaluateo consequent scope value)]
         [(== answer #f) (evaluateo alternative scope value)]))]
    [(fresh (operator operands parameters body home arguments inner)
       (== program (cons operator operands))
       (evaluateo operator scope `(procedure ,parameters ,body ,home))
       (bind-eacho parameters arguments home inner)
       (evaluate-eacho operands scope arguments)
       (evaluateo body inner value))]
    [(fresh (parameters body)
       (== program `(lambda ,parameters ,body))
       (== value `(procedure ,parameters ,body ,scope))
       (unshadowedo 'lambda scope)
       (parameterso parameters))]
    [(fresh (name parameters definition body inner)
       (== program `(letrec ((,name (lambda ,parameters ,definition))) ,body))
       (== inner `((,name recursive (,parameters ,definition)) . ,scope))
       (symbolo name)
       (unshadowedo 'letrec scope)
       (unshadowedo 'lambda inner)
       (parameterso parameters)
       (evaluateo body inner value))]))

(defrel (evaluate-eacho programs scope results)
  (conde
    [(== programs '()) (== results '())]
    [(fresh (program later-programs result later-results)
       (== programs (cons program later-programs))
       (== results (cons result later-results))
       (evaluateo program scope result)
       (evaluate-eacho later-programs scope later-results))]))

(defrel (literalo value)
  (conde [(numbero value)] [(== value #t)] [(== value #f)]))

;; This runs before the operands do, so that a known result narrows the search for them.
(defrel (primitiveo primitive arguments value)
  (fresh (a b)
    (conde
      [(== primitive 'cons) (== arguments (list a b)) (== value (cons a b)) (=/= a 'procedure)]
      [(== primitive 'car) (== arguments (list (cons value b))) (=/= value 'procedure)]
      [(== primitive 'cdr) (== arguments (list (cons a value))) (=/= a 'procedure)]
      [(== primitive 'null?) (== arguments (list a)) (compareo a '() value)]
      [(== primitive 'list) (== arguments value)]
      [(== primitive 'equal?) (== arguments (list a b)) (absento 'procedure arguments) (compareo a b value)]
      [(== primitive 'pair?) (== arguments (list a)) (pair-testo a value)])))

(defrel (compareo a b same?)
  (conde
    [(== same? #t) (== a b)]
    [(== same? #f) (=/= a b)]))

(defrel (pair-testo value answer)
  (fresh (head tail)
    (conde
      [(== answer #t) (== value (cons head tail)) (=/= head 'procedure)]
      [(== answer #f) (conde [(== value '())] [(symbolo value)] [(literalo value)] [(== value (cons 'procedure tail))])])))

;; A recursive binding is closed over the scope that starts with itself, so no term needs to be cyclic.
(defrel (boundo name scope value)
  (fresh (inner-name kind content outer)
    (== scope `((,inner-name ,kind ,content) . ,outer))
    (conde
      [(== name inner-name) (== kind 'plain) (== value content)]
      [(fresh (parameters body)
         (== name inner-name)
         (== kind 'recursive)
         (== content (list parameters body))
         (== value `(procedure ,parameters ,body ,scope)))]
      [(=/= name inner-name) (boundo name outer value)])))

(defrel (bind-eacho names arguments outer inner)
  (conde
    [(== names '()) (== arguments '()) (== inner outer)]
    [(fresh (name later-names argument later-arguments)
       (== names (cons name later-names))
       (== arguments (cons argument later-arguments))
       (bind-eacho later-names later-arguments `((,name plain ,argument) . ,outer) inner))]))

;; A list of different symbols.
(defrel (parameterso names)
  (conde
    [(== names '())]
    [(fresh (name later-names)
       (== names (cons name later-names))
       (symbolo name)
       (absento name later-names)
       (parameterso later-names))]))

;; A keyword keeps its meaning only while no binding has taken its name.
(defrel (unshadowedo keyword scope)
  (conde
    [(== scope '())]
    [(fresh (name meaning outer)
       (== scope `((,name . ,meaning) . ,outer))
       (=/= name keyword)
       (unshadowedo keyword outer))]))

;; The program that runs `body` with `append` defined, and with `head` as the first thing that `append` conses.
(define (with-append head body)
  `(letrec ((append (lambda (front back)
                      (if (null? front)
                          back
                          (cons ,head (append (cdr front) back))))))
     ,body))

;; Forwards.
(run* (whole)
  (evalo (with-append '(car front) '(append '(a b) '(c d))) whole))

;; Backwards: every way to split a list.
(run* (front back)
  (evalo (with-append '(car front) `(append ',front ',back)) '(a b c d)))

;; From an example of its use to the missing part of its source.
(run 1 (head)
  (evalo (with-append head '(append '(a b) '(c d))) '(a b c d)))
