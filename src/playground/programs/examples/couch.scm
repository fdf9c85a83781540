;; Four boys share a couch. No two have the same name, age,
;; shirt colour, taste in films or snack.

;; A row is (seat name age shirt films snack).
(load "patterns.scm")

(load "placing.scm")

(defrel (solutiono rows)
  (fresh (a b c d)
    (== rows (list a b c d))
    (likeo '(1 ? ? ? ? ?) a)
    (likeo '(2 ? ? ? ? ?) b)
    (likeo '(3 ? ? ? ? ?) c)
    (likeo '(4 ? ? ? ? ?) d))
  ;; The green shirt is in the leftmost seat.
  (someo '(1 ? ? green ? ?) rows)
  ;; The boy in the third seat is fourteen.
  (someo '(3 ? 14 ? ? ?) rows)
  ;; Joshua, the horror fan, has an end seat.
  (conde [(someo '(1 Joshua ? ? horror ?) rows)]
         [(someo '(4 Joshua ? ? horror ?) rows)])
  ;; So has Daniel, the thriller fan.
  (conde [(someo '(1 Daniel ? ? thriller ?) rows)]
         [(someo '(4 Daniel ? ? thriller ?) rows)])
  ;; The cookies are in an end seat.
  (conde [(someo '(1 ? ? ? ? cookies) rows)]
         [(someo '(4 ? ? ? ? cookies) rows)])
  ;; Simon, aged twelve, has the chocolate.
  (someo '(? Simon 12 ? ? chocolate) rows)
  ;; The black shirt is somewhere left of the ten-year-old.
  (placedo beforeo '(? ? ? black ? ?) '(? ? 10 ? ? ?) rows)
  ;; The black shirt is directly left of the thriller fan.
  (placedo lefto '(? ? ? black ? ?) '(? ? ? ? thriller ?) rows)
  ;; The comedy fan is directly left of the crackers.
  (placedo lefto '(? ? ? ? comedy ?) '(? ? ? ? ? crackers) rows)
  ;; From the left: age thirteen, the red shirt, the action fan.
  (placedo beforeo '(? ? 13 ? ? ?) '(? ? ? red ? ?) rows)
  (placedo beforeo '(? ? ? red ? ?) '(? ? ? ? action ?) rows)
  ;; From the left: the popcorn, the red shirt, Nicholas.
  (placedo beforeo '(? ? ? ? ? popcorn) '(? ? ? red ? ?) rows)
  (placedo beforeo '(? ? ? red ? ?) '(? Nicholas ? ? ? ?) rows)
  ;; From the left: Joshua, Nicholas, Daniel.
  (placedo beforeo '(? Joshua ? ? ? ?) '(? Nicholas ? ? ? ?) rows)
  (placedo beforeo '(? Nicholas ? ? ? ?) '(? Daniel ? ? ? ?) rows))

;; Which films does the boy in white prefer?
(run* (films rows)
  (solutiono rows)
  (someo `(? ? ? white ,films ?) rows))
