;; Arithmetic as relations. A number is a list of bits, lowest
;; first, so 6 is (0 1 1). build-num and unbuild-num convert.
(define (decimalo bits number)
  (project (bits) (== number (unbuild-num bits))))

;; What must be added to 17 to make 42?
(run* (n)
  (fresh (bits)
    (pluso (build-num 17) bits (build-num 42))
    (decimalo bits n)))

;; Multiplication, run backwards, finds factors.
(run* (a b)
  (fresh (x y)
    (*o x y (build-num 24))
    (decimalo x a)
    (decimalo y b)))
