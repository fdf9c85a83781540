; The Scheme that miniKanrens are written in. Each answer is the one that Chez Scheme 9.5 gives.

(test "several values"
  (list (call-with-values (lambda () (values)) list)
        (let ((a 1) (b 2)) (let-values (((a b) (values b a)) ((c . d) (values a b 3))) (list a b c d)))
        (let*-values (((a b) (values 1 2)) (all (values b a))) all)
        (let-values (((odds evens) (partition odd? '(1 2 3)))) (list evens odds))
        (let () (define-values (x y . z) (values 1 2 3)) (list z y x)))
  '(() (2 1 1 (2 3)) (2 1) ((2) (1 3)) ((3) 2 1)))

(define area (case-lambda ((side) (area side side)) ((width height) (* width height)) (sides (length sides))))
(test "case-lambda" (list (area 3) (area 2 5) (area) (area 1 2 3)) '(9 10 0 3))

(test "vectors"
  (let ((made (make-vector 2 'a)) (n 5))
    (vector-set! made 1 'b)
    (list (vector->list made) (vector-ref '#(1 2) 1) (equal? `#(1 ,n) (vector 1 5)) (eq? (vector) made) (vector? '(1))))
  '((a b) 2 #t #f #f))

(define-record-type point (fields x (mutable y)))
(test "records"
  (let ((p (make-point 1 2)))
    (point-y-set! p 3)
    (list (point-x p) (point-y p) (point? p) (point? 1) (vector? p) (equal? p (make-point 1 3))))
  '(1 3 #t #f #f #f))

(define depth (make-parameter 1))
(test "parameters, which an escape puts back"
  (let* ((inside (call/cc (lambda (leave) (parameterize ((depth 2)) (leave (depth)))))) (after (depth)))
    (depth 5)
    (list inside after (depth)))
  '(2 1 5))

(test "an escape from deep inside"
  (+ 1 (call/cc (lambda (outer) (call/cc (lambda (inner) (map (lambda (x) (outer 10)) '(1)))) 20)))
  11)

(test "printing to a string"
  (list (call-with-string-output-port (lambda (port) (write "a" port) (display '#(1 b) port)))
        (with-output-to-string (lambda () (display 'x) (newline))))
  '("\"a\"#(1 b)" "x\n"))

(test "do and let*" (do ((i 0 (+ i 1)) (kept 'same) (all '() (let* ((i i) (i (* i i))) (cons i all)))) ((= i 3) (cons kept all))) '(same 4 1 0))

(test "bits" (list (fxsra -9 1) (fxsll 3 4) (fxand 12 10)) '(-5 48 8))
