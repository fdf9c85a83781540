(defrel (appendo front back whole)
  (conde
    [(== front '()) (== back whole)]
    [(fresh (head tail rest)
       (== front (cons head tail))
       (== whole (cons head rest))
       (appendo tail back rest))]))
