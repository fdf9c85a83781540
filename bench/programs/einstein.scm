;; Einstein's puzzle

(load "shared/repeat.scm")

(defrel (membero item items)
  (fresh (head tail)
    (== items (cons head tail))
    (conde [(== head item)] [(membero item tail)])))

(defrel (lefto left right items)
  (fresh (head tail)
    (== items (cons head tail))
    (conde
      [(fresh (rest) (== head left) (== tail (cons right rest)))]
      [(lefto left right tail)])))

(defrel (nexto a b items)
  (conde [(lefto a b items)] [(lefto b a items)]))

;; A house is (nation colour drink smoke pet).
(defrel (streeto street)
  (fresh (a b c d e) (== street (list a b c d e)))
  (fresh (d s p) (membero `(brit red ,d ,s ,p) street))
  (fresh (c d s) (membero `(swede ,c ,d ,s dog) street))
  (fresh (c s p) (membero `(dane ,c tea ,s ,p) street))
  (fresh (n d s p n2 d2 s2 p2) (lefto `(,n green ,d ,s ,p) `(,n2 white ,d2 ,s2 ,p2) street))
  (fresh (n s p) (membero `(,n green coffee ,s ,p) street))
  (fresh (n c d) (membero `(,n ,c ,d pall-mall bird) street))
  (fresh (n d p) (membero `(,n yellow ,d dunhill ,p) street))
  (fresh (n c s p first second rest) (== street `(,first ,second (,n ,c milk ,s ,p) . ,rest)))
  (fresh (c d s p rest) (== street `((norwegian ,c ,d ,s ,p) . ,rest)))
  (fresh (n c d p n2 c2 d2 s2) (nexto `(,n ,c ,d blend ,p) `(,n2 ,c2 ,d2 ,s2 cat) street))
  (fresh (n c d s n2 c2 d2 p2) (nexto `(,n ,c ,d ,s horse) `(,n2 ,c2 ,d2 dunhill ,p2) street))
  (fresh (n c p) (membero `(,n ,c beer blue-master ,p) street))
  (fresh (c d p) (membero `(german ,c ,d prince ,p) street))
  (fresh (c d s p n2 d2 s2 p2) (nexto `(norwegian ,c ,d ,s ,p) `(,n2 blue ,d2 ,s2 ,p2) street))
  (fresh (n c d p n2 c2 s2 p2) (nexto `(,n ,c ,d blend ,p) `(,n2 ,c2 water ,s2 ,p2) street))
  (fresh (n c d s) (membero `(,n ,c ,d ,s fish) street)))

(define (main)
  (repeat 12 (lambda () (run* (street) (streeto street)))))
