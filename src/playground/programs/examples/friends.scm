;; Three friends took the top three places in a contest.
;; Each has a different name, home city and sport.

;; A row is (place name city sport).
;; In a pattern, ? stands for anything.
(define (likeo pattern row)
  (if (null? pattern)
      (== row '())
      (fresh (item rest)
        (== row (cons item rest))
        (if (eq? (car pattern) '?) succeed (== item (car pattern)))
        (likeo (cdr pattern) rest))))

(define (someo pattern rows)
  (fresh (row) (likeo pattern row) (membero row rows)))

;; Two rows stand as `ordero` says: lefto, nexto or beforeo.
(define (placedo ordero one other rows)
  (fresh (a b) (likeo one a) (likeo other b) (ordero a b rows)))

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
