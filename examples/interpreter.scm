;; An interpreter written as a relation, so it also runs backwards: given a value, it finds programs that make it.
;; The technique is from Byrd, Holk and Friedman, "miniKanren, Live and Untagged" (2012).
;;
;;   program = (quote datum) | (list program ...) | name | (program program) | (lambda (name) program)
;;
;; A scope is a flat list, innermost first: (name value name value ...).
;; A procedure is (procedure parameter body scope). No datum may mention that tag, so none can pass for a procedure.

;; (run* (value) (evalo '((lambda (x) (list x x)) 'hi) value)) gives ((hi hi)).
(defrel (evalo program value)
  (evaluateo program '() value))

(defrel (evaluateo program scope value)
  (conde
    [(== program (list 'quote value))
     (absento 'procedure value)
     (unshadowedo 'quote scope)]
    [(fresh (operands)
       (== program (cons 'list operands))
       (absento 'procedure operands)
       (unshadowedo 'list scope)
       (evaluate-eacho operands scope value))]
    [(symbolo program)
     (boundo program scope value)]
    [(fresh (operator operand parameter body home argument)
       (== program (list operator operand))
       (evaluateo operator scope `(procedure ,parameter ,body ,home))
       (evaluateo operand scope argument)
       (evaluateo body `(,parameter ,argument . ,home) value))]
    [(fresh (parameter body)
       (== program `(lambda (,parameter) ,body))
       (== value `(procedure ,parameter ,body ,scope))
       (symbolo parameter)
       (unshadowedo 'lambda scope))]))

(defrel (evaluate-eacho programs scope results)
  (conde
    [(== programs '()) (== results '())]
    [(fresh (program later-programs result later-results)
       (== programs (cons program later-programs))
       (== results (cons result later-results))
       (evaluateo program scope result)
       (evaluate-eacho later-programs scope later-results))]))

;; The innermost binding of the name has this value.
(defrel (boundo name scope value)
  (fresh (inner-name inner-value outer)
    (== scope `(,inner-name ,inner-value . ,outer))
    (conde
      [(== name inner-name) (== value inner-value)]
      [(=/= name inner-name) (boundo name outer value)])))

;; A keyword keeps its meaning only while no parameter has taken its name.
(defrel (unshadowedo keyword scope)
  (conde
    [(== scope '())]
    [(fresh (name value outer)
       (== scope `(,name ,value . ,outer))
       (=/= name keyword)
       (unshadowedo keyword outer))]))
