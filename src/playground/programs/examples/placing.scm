;; Two rows stand as `ordero` says: lefto, nexto or beforeo.
(define (placedo ordero one other rows)
  (fresh (a b) (likeo one a) (likeo other b) (ordero a b rows)))
