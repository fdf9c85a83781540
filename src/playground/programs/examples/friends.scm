;; Three friends took the top three places in a contest.
;; Each has a different name, home city and sport.

;; A row is (place name city sport).
(load "patterns.scm")

(load "placing.scm")

(defrel (solutiono rows)
  (fresh (a b c)
    (== rows (list a b c))
    (likeo '(1 ? ? ?) a)
    (likeo '(2 ? ? ?) b)
    (likeo '(3 ? ? ?) c))
  ;; Mike, who plays ice hockey, beat the friend from Edmonton.
  (placedo beforeo '(? Mike ? hockey) '(? ? Edmonton ?) rows)
  ;; Simon, of Vancouver, beat the rower.
  (placedo beforeo '(? Simon Vancouver ?) '(? ? ? rowing) rows)
  ;; The soccer player won.
  (someo '(1 ? ? soccer) rows)
  ;; One friend is Julie, and one comes from Calgary.
  (someo '(? Julie ? ?) rows)
  (someo '(? ? Calgary ?) rows))

;; Which sport is Julie's?
(run* (sport rows)
  (solutiono rows)
  (someo `(? Julie ? ,sport) rows))
