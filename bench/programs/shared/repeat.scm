;; Asks a short query many times, so that it takes long enough to time, and gives its last answers.
(define (repeat times ask)
  (let ((answers (ask)))
    (if (= times 1) answers (repeat (- times 1) ask))))
