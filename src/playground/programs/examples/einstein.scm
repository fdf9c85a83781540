;; Five houses stand in a row. No two have the same colour, or
;; owners with the same nationality, cigar, pet or drink.

;; A row is (house colour owner cigar pet drink).
(load "patterns.scm")

(load "placing.scm")

(defrel (solutiono rows)
  (fresh (a b c d e)
    (== rows (list a b c d e))
    (likeo '(1 ? ? ? ? ?) a)
    (likeo '(2 ? ? ? ? ?) b)
    (likeo '(3 ? ? ? ? ?) c)
    (likeo '(4 ? ? ? ? ?) d)
    (likeo '(5 ? ? ? ? ?) e))
  ;; The leftmost house is the Norwegian's.
  (someo '(1 ? Norwegian ? ? ?) rows)
  ;; Milk is drunk in the middle house.
  (someo '(3 ? ? ? ? milk) rows)
  ;; The red house is the Brit's.
  (someo '(? red Brit ? ? ?) rows)
  ;; The dog belongs to the Swede.
  (someo '(? ? Swede ? dog ?) rows)
  ;; Tea is the Dane's drink.
  (someo '(? ? Dane ? ? tea) rows)
  ;; The green house stands directly left of the white one.
  (placedo lefto '(? green ? ? ? ?) '(? white ? ? ? ?) rows)
  ;; Coffee is drunk in the green house.
  (someo '(? green ? ? ? coffee) rows)
  ;; The bird belongs to the Pall Mall smoker.
  (someo '(? ? ? PallMall bird ?) rows)
  ;; Dunhill is smoked in the yellow house.
  (someo '(? yellow ? Dunhill ? ?) rows)
  ;; The cat lives next door to the Blend smoker.
  (placedo nexto '(? ? ? Blend ? ?) '(? ? ? ? cat ?) rows)
  ;; The horse lives next door to the Dunhill smoker.
  (placedo nexto '(? ? ? ? horse ?) '(? ? ? Dunhill ? ?) rows)
  ;; Beer is the Bluemaster smoker's drink.
  (someo '(? ? ? Bluemaster ? beer) rows)
  ;; Prince is the German's cigar.
  (someo '(? ? German Prince ? ?) rows)
  ;; The blue house stands beside the Norwegian's.
  (placedo nexto '(? ? Norwegian ? ? ?) '(? blue ? ? ? ?) rows)
  ;; Water is drunk next door to the Blend smoker.
  (placedo nexto '(? ? ? Blend ? ?) '(? ? ? ? ? water) rows))

;; Whose pet is the fish?
(run* (owner rows)
  (solutiono rows)
  (someo `(? ? ,owner ? fish ?) rows))
