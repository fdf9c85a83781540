;; A relation says what is true, and runs in any direction.
;; This one holds when `whole` is `front` followed by `back`.
(defrel (joino front back whole)
  (conde
    [(== front '()) (== back whole)]
    [(fresh (head tail rest)
       (== front (cons head tail))
       (== whole (cons head rest))
       (joino tail back rest))]))

;; Forwards, it joins two lists.
(run* (whole) (joino '(a b) '(c d) whole))

;; Backwards, it finds every way to split one.
(run* (front back) (joino front back '(a b c)))

;; A bare goal is a query too. This one has no end: press More.
;; In its answers, _.0 and _.1 stand for items that may be
;; anything, and the same name means the same item.
(joino front '(end) whole)
