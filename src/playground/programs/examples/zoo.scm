;; Three girls went to the zoo, each with a relative.
;; Each had an ice lolly and a favourite animal.

;; A row is (girl animal lolly relative).
(load "patterns.scm")

(defrel (solutiono rows)
  (fresh (a b c)
    (== rows (list a b c))
    (likeo '(Ellie ? ? ?) a)
    (likeo '(Emily ? ? ?) b)
    (likeo '(Jessica ? ? ?) c))
  ;; Grandma took Ellie, whose lolly was not the Magnum.
  (fresh (lolly)
    (someo `(Ellie ? ,lolly Grandma) rows)
    (=/= lolly 'Magnum))
  ;; The girl who liked the elephant best came with Mum.
  (someo '(? elephant ? Mum) rows)
  ;; The giraffe lover's lolly was not the Cornetto.
  (fresh (lolly)
    (someo `(? giraffe ,lolly ?) rows)
    (=/= lolly 'Cornetto))
  ;; The girl with Aunt had the Twister, and was not Jessica.
  (fresh (girl)
    (someo `(,girl ? Twister Aunt) rows)
    (=/= girl 'Jessica))
  ;; Somebody had the Magnum, and somebody the Cornetto.
  (someo '(? ? Magnum ?) rows)
  (someo '(? ? Cornetto ?) rows))

;; Who liked the zebra best?
(run* (girl rows)
  (solutiono rows)
  (someo `(,girl zebra ? ?) rows))
