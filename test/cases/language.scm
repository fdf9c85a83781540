(test "let forms"
  (let* ((a 1) (b (+ a 1)))
    (letrec ((even (lambda (n) (or (= n 0) (odd (- n 1)))))
             (odd (lambda (n) (and (> n 0) (even (- n 1))))))
      (let ((a b) (b a))
        (define (twice x) (* 2 x))
        (list a b (twice a) (even 10) (odd 10)))))
  '(2 1 4 #t #f))
(test "cond, case, when and do"
  (list (cond ((assq 'b '((a 1) (b 2))) => cadr) (else 'none))
        (cond (#f 1) (7))
        (case (+ 1 2) ((1 2) 'low) ((3 4) 'high) (else 'other))
        (when #t 1 2)
        (do ((i 0 (+ i 1)) (sum 0 (+ sum i))) ((= i 5) sum)))
  '(2 7 high 2 10))
(test "rest parameters and set!"
  (let ((total 0))
    (define (add! first . more) (set! total (apply + total first more)))
    (add! 1) (add! 2 3)
    (list total ((lambda all all) 1 2)))
  '(6 (1 2)))
(test "quasiquote"
  (let ((x 1) (xs '(2 3)))
    (list `(,x ,@xs . ,x) `(0 unquote xs) `(a `(b ,(c ,x))) `(,@xs)))
  '((1 2 3 . 1) (0 2 3) (a `(b ,(c 1))) (2 3)))
(test "a tail call takes no room"
  (let count ((n 2100000)) (cond ((= n 0) 'done) (else (and #t (count (- n 1))))))
  'done)
(test "deep recursion"
  (let sum ((n 200000)) (if (= n 0) 0 (+ n (sum (- n 1)))))
  20000100000)

(defrel (mapo relation in out)
  (matche (in out)
    ((() ()))
    (((,a . ,as) (,b . ,bs)) (relation a b) (mapo relation as bs))))
(test "relations are values"
  (run* (q) (mapo (lambda (x y) (== `(,x) y)) q '((1) (2))))
  '((1 2)))
(test "matche holes"
  (run* (q r) (matche q ((,x ,?? ,x) (== r x)) (,(? symbolo s) (== r 'symbol)) (,q (== r 'any))))
  '(((_.0 _.1 _.0) _.0) ((_.0 symbol) (sym _.0)) (_.0 any)))
(defrel (repeato n x list)
  (if (zero? n) (== list '()) (fresh (rest) (== list (cons x rest)) (repeato (- n 1) x rest))))
(test "a relation may compute with a plain argument"
  (length (car (run* (q) (repeato 300 'a q))))
  300)
(define (sizeo x size) (conde ((== size (if (pair? x) 'pair 'other)))))
(defrel (first-sizeo l size) (fresh (a d) (== l (cons a d)) (sizeo a size)))
(test "a bound variable is still a variable outside project"
  (list (run* (q) (sizeo '(1) q)) (run* (q) (first-sizeo '((1)) q)))
  '((pair) (other)))
(test "everyo"
  (run* (x y) (everyo (lambda (item) (membero item '(1))) (list x y)))
  '((1 1)))

(test "conda keeps every answer of its question"
  (run* (q) (conda ((membero q '(1 2)) (=/= q 0)) (else (== q 3))))
  '(1 2))
(test "condu and onceo keep the first"
  (list (run* (q) (condu (fail) ((alwayso) (== q 1)))) (run* (q) (onceo (membero q '(1 2)))))
  '((1) (1)))
(test "an endless question starves no one"
  (run 1 (q) (conde ((conda ((nevero)) (else (== q 1)))) ((== q 2))))
  '(2))
(defrel (deepo l) (conda ((== l '())) ((fresh (a d) (== l (cons a d)) (deepo d)))))
(test "questions nest deeply"
  (run* (q) (deepo (iota 20000)))
  '(_.0))

(define (appendo a b c) (conde ((== c 'mine))))
(defrel (usero q) (appendo 1 2 q))
(test "a definition shadows a built-in, but not inside the others"
  (list (run* (q) (usero q)) (run* (q) (expo (build-num 2) (build-num 3) q)))
  '((mine) ((0 0 0 1))))
(define (appendo a b c) (conde ((== c 'again))))
(test "a redefinition reaches its callers" (run* (q) (usero q)) '(again))
(define setting 'before)
(defrel (settingo q) (conde ((== q setting))))
(test "so does set!"
  (let ((first (run* (q) (settingo q))))
    (set! setting 'after)
    (list first (run* (q) (settingo q))))
  '((before) (after)))
(test "a local name hides a special form" (let ((fresh list) (test 1)) (fresh test)) '(1))

; A procedure that makes a goal does its own work when it is called, not when the search reaches the goal.
(define setting 1)
(define (settingo q) (let ((seen setting)) (fresh () (== q seen))))
(test "a let around a goal reads a global at the call"
  (run* (q) (let ((goal (settingo q))) (set! setting 2) goal))
  '(1))
(test "and an outer name"
  (let ((n 1))
    (define (no q) (let ((seen (+ n 1))) (conde ((== q seen)))))
    (run* (q) (let ((goal (no q))) (set! n 5) goal)))
  '(2))
(define (counto q) (let ((k 0)) (project () (begin (set! k (+ k 1)) (== q k)))))
(test "a let around a goal is made once" (run* (q) (conde (succeed) (succeed)) (counto q)) '(1 2))

; Without project a helper sees the variable, however it is reached.
(define (shapeo x q) (== q (if (pair? x) 'pair 'variable)))
(defrel (via-defrelo x q) (shapeo x q))
(define listed (facts '((1))))
(defrel (via-condao x q) (conda ((shapeo x q))))
(defrel (via-projecto x q) (project (q) (via-defrelo x q)))
(defrel (via-onceo x q) (onceo (via-defrelo x q)))
(defrel (after-factso x q) (listed 1) (via-defrelo x q))
(defrel (redefinedo x q) (conda ((latero x q))))
(defrel (latero x q) (== q 'early))
(defrel (shapes-1 q) (fresh (x) (== x '(1)) (via-condao x q)))
(defrel (shapes-2 q) (fresh (x) (== x '(1)) (via-projecto x q)))
(defrel (shapes-3 q) (fresh (x) (== x '(1)) (via-onceo x q)))
(defrel (shapes-4 q) (fresh (x) (== x '(1)) (after-factso x q)))
(defrel (shapes-5 q) (fresh (x) (== x '(1)) (redefinedo x q)))
(test "a helper behind a goal that is not compiled"
  (run* (a b c d e) (shapes-1 a) (shapes-2 b) (shapes-3 c) (shapes-4 d) (shapes-5 e))
  '((variable variable variable variable early)))
(define latero shapeo)
(test "and one that is put there later" (run* (q) (shapes-5 q)) '(variable))
