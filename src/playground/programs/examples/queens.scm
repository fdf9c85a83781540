;; Place n queens on an n by n board so that none attacks another.
;; An answer gives the column of the queen in each row.
(define (queenso n columns)
  (let place ([row 0] [placed '()])
    (if (= row n)
        (== columns (reverse placed))
        (fresh (column)
          (membero column (map add1 (iota n)))
          (project (column)
            (if (safe? column placed 1)
                (place (+ row 1) (cons column placed))
                fail))))))

;; No queen in the rows above shares the column or a diagonal.
(define (safe? column above distance)
  (or (null? above)
      (and (not (= column (car above)))
           (not (= distance (abs (- column (car above)))))
           (safe? column (cdr above) (+ distance 1)))))

;; Eight queens can stand in 92 ways. Press More for the next four.
(run 4 (columns) (queenso 8 columns))
