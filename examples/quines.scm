;; Programs that write themselves, or each other, found by running an interpreter backwards.
;; In an answer, _.0 is any symbol that the constraints after the program allow.

(load "interpreter.scm")

;; A quine evaluates to itself.
(defrel (quineo p)
  (evalo p p))

;; Twines are two different programs that evaluate to each other.
(defrel (twineo p q)
  (=/= p q)
  (evalo p q)
  (evalo q p))

;; Thrines are three different programs, each of which evaluates to the next, and the last to the first.
(defrel (thrineo p q r)
  (=/= p q)
  (=/= q r)
  (=/= r p)
  (evalo p q)
  (evalo q r)
  (evalo r p))

(run 1 (p) (quineo p))
(run 1 (p q) (twineo p q))
(run 1 (p q r) (thrineo p q r))
