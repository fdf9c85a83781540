; Each answer is the one that Chez Scheme 9.5 gives, with faster-miniKanren for the goals.

(define-syntax swap! (syntax-rules () ((_ a b) (let ((held a)) (set! a b) (set! b held)))))
(test "a macro's variable captures none of the user's"
  (let ((held 1) (other 2)) (swap! held other) (list held other))
  '(2 1))

(define-syntax any-of
  (syntax-rules () ((_) #f) ((_ e) e) ((_ e rest ...) (let ((t e)) (if t t (any-of rest ...))))))
(test "the user's variables capture none of a macro's names"
  (let ((t 5) (if list) (let 'shadowed)) (any-of #f t))
  5)

(test "a name means what it did where the macro was defined"
  (let ((x 'outer))
    (let-syntax ((get (syntax-rules () ((_) x))))
      (let ((x 'inner)) (list x (get) ((lambda (x) (get)) 0)))))
  '(inner outer outer))

(test "and can be assigned to there"
  (let ((count 0))
    (define-syntax bump! (syntax-rules () ((_) (set! count (+ count 1)))))
    (let ((count 10)) (bump!) (bump!))
    count)
  2)

(test "let-syntax is not recursive, and letrec-syntax is"
  (let ((f (lambda () 'procedure)))
    (list (let-syntax ((f (syntax-rules () ((_) 'macro))) (g (syntax-rules () ((_) (f))))) (g))
          (letrec-syntax ((f (syntax-rules () ((_) 'macro))) (g (syntax-rules () ((_) (f))))) (g))))
  '(procedure macro))

(define-syntax arrow? (syntax-rules (=>) ((_ =>) 'yes) ((_ other) 'no)))
(test "a literal matches by its meaning"
  (list (arrow? =>) (let ((=> 1)) (arrow? =>)) (let ((else #f)) (cond (else 1) (#t 2))) (let ((=> #f)) (cond (#t => 'ok))))
  '(yes no 2 ok))

(define-syntax or-else (syntax-rules () ((_ test value) (cond (test 'tested) (else value)))))
(test "a macro's else is the usual one" (let ((else #f)) (or-else #f 'fallback)) 'fallback)

(define-syntax spread (syntax-rules () ((_ (key value ...) ...) '((key ...) (value ... key) ... (value ... ...)))))
(test "nested ellipses" (spread (a 1 2) (b) (c 3)) '((a b c) (1 2 a) (b) (3 c) (1 2 3)))

(define-syntax each-with-all (syntax-rules () ((_ (a ...) (b ...)) '((a b ...) ...))))
(test "a variable steps with the innermost ellipsis" (each-with-all (1 2) (x y z)) '((1 x y z) (2 x y z)))

(define-syntax ends (syntax-rules () ((_ first middle ... last . tail) '(last (middle ...) first . tail))))
(test "items and a tail after an ellipsis" (list (ends 1 2) (ends 1 2 3 4 . 5)) '((2 () 1) (4 (2 3) 1 . 5)))

(define-syntax kind
  (syntax-rules () ((_ 0) 'zero) ((_ "a") 'text) ((_ #(x ...)) '(vector x ...)) ((_ (_ _ . _)) 'long) ((_ _) 'other)))
(test "data, vectors and wildcards in patterns"
  (list (kind 0) (kind "a") (kind #(1 2)) (kind (1 2)) (kind (1)) (kind "b"))
  '(zero text (vector 1 2) long other other))

(define-syntax define-lister
  (syntax-rules () ((_ name tag) (define-syntax name (syntax-rules () ((_ item (... ...)) (list 'tag item (... ...))))))))
(define-lister fruits fruit)
(test "a macro that defines a macro" (let ((list vector)) (fruits 1 2)) '(fruit 1 2))

(define-syntax define-adder
  (syntax-rules () ((_ name given) (define-syntax name (syntax-rules () ((_ x) (list x 'given)))))))
(define-adder with-x x)
(test "the inner macro's variables are not the user's" (with-x 1) '(1 x))

(define-syntax define-counter
  (syntax-rules () ((_ name) (begin (define (name) (step!) total) (define total 0) (define (step!) (set! total (+ total 1)))))))
(define total 'mine)
(define-counter tick)
(define-counter tock)
(test "each use has top-level names of its own" (let* ((a (tick)) (b (tick)) (c (tock))) (list a b c total)) '(1 2 1 mine))
(test "and so in a body" (let () (define-counter a) (define total 7) (a) (list (a) total)) '(2 7))

(define-syntax bind-each
  (syntax-rules ()
    ((_ () (name ...)) (list name ...))
    ((_ (value more ...) (name ...)) (let ((new value)) (bind-each (more ...) (name ... new))))))
(test "one spelling, a new name at each use" (bind-each (1 2 3) ()) '(1 2 3))

(test "let-syntax passes its definitions on"
  (let () (let-syntax ((two (syntax-rules () ((_) 2)))) (define x (two))) (+ x 1))
  3)

(test "a local name hides a macro" (let ((swap! list)) (swap! 1 2)) '(1 2))

(define-syntax shape
  (syntax-rules (unquote)
    ((_ (unquote x)) '(hole x))
    ((_ (a . b)) (cons (shape a) (shape b)))
    ((_ datum) 'datum)))
(test "a comma as a literal" (shape (f ,a . ,b)) '(f (hole a) hole b))

(define-syntax pair-of (syntax-rules () ((_ a b) `(pair ,a . ,b))))
(test "quasiquote in a template" (list (pair-of 1 (list 2)) (eq? (car (pair-of 1 2)) 'pair)) '((pair 1 2) #t))

(define-syntax boxed (syntax-rules () ((_ e) (let () (define-record-type box (fields item)) (box-item (make-box e))))))
(test "a record in a template" (let ((make-box list)) (boxed (make-box 4))) '(4))

(define-syntax twiceo (syntax-rules () ((_ relation from to) (fresh (x) (relation from x) (relation x to)))))
(defrel (wrapo inner outer) (== (list inner) outer))
(test "a macro's logic variable is its own" (run* (x) (twiceo wrapo 'a x)) '(((a))))

(define-syntax define-choice (syntax-rules () ((_ name item ...) (defrel (name x) (conde ((== x 'item)) ...)))))
(define-choice colouro red x blue)
(test "a relation from a macro" (run* (q) (colouro q)) '(red x blue))

(define-syntax heado (syntax-rules () ((_ items head) (matche (items) (((,first . ,rest)) (== first head))))))
(test "matche in a template" (run* (first) (let ((rest '(1 2))) (heado rest first))) '(1))
