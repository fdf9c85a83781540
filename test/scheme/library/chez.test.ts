import { evaluate, print } from 'relato/scheme';
import { describe, expect, test } from 'vitest';

// The expected values are what Chez Scheme 9.5 prints.
const CASES = {
  lists: [
    ["(cons* 1 2 '(3))", '(1 2 3)'],
    ['(list* 1)', '1'],
    ["(make-list 2 'a)", '(a a)'],
    ['(iota 4)', '(0 1 2 3)'],
    ["(list (list? '(1 . 2)) (list? '()) (list? '(1)) (pair? '()) (atom? 1) (null? '()))", '(#f #t #t #f #t #t)'],
    ["(list (cadr '(1 2)) (cdar '((1 . 2))) (cadddr '(1 2 3 4)) (caadr '(1 (2))))", '(2 2 4 2)'],
    ["(last-pair '(1 2 . 3))", '(2 . 3)'],
    ["(list (length '(1 2)) (list-ref '(a b) 1) (list-head '(a b c) 2) (list-tail '(a b . c) 2))", '(2 b (a b) c)'],
    ["(list (append) (append 1) (append '(1) '() '(2) 3))", '(() 1 (1 2 . 3))'],
    ["(reverse '(1 (2 3) 4))", '(4 (2 3) 1)'],
    ["(list (memq 'b '(a b c)) (memv 4 '(1)) (member '(1) '(2 (1))) (memq (list 1) '((1))))", '((b c) #f ((1)) #f)'],
    ['(list (assq \'b \'((a . 1) (b . 2))) (assv 1 \'()) (assoc "k" \'(("k" 1))))', '((b . 2) #f ("k" 1))'],
    ["(list (remq 'a '(a b a)) (remove '(1) '((1) 2 (1))))", '((b) (2))'],
    [
      "(list (eq? 'a 'a) (eqv? (expt 2 70) (expt 2 70)) (equal? '(1 \"a\" #\\b) (list 1 \"a\" #\\b)) (equal? '(1) '(1 2)))",
      '(#t #t #t #f)',
    ],
    ["(list (not 0) (not '()) (not #f) (boolean? '()) (procedure? car) (procedure? 'car))", '(#f #f #t #f #t #f)'],
  ],
  'procedures that call others': [
    ["(map + '(1 2) '(10 20))", '(11 22)'],
    ["(list (filter odd? '(1 2 3)) (remp odd? '(1 2 3)))", '((1 3) (2))'],
    [
      "(list (find even? '(1 2 4)) (memp even? '(1 2 3)) (assp even? '((1 a) (2 b))) (find even? '()))",
      '(2 (2 3) (2 b) #f)',
    ],
    ["(list (fold-left cons '() '(1 2)) (fold-right cons '() '(1 2)))", '(((() . 1) . 2) (1 2))'],
    ["(list (fold-left list 0 '(1 2) '(3 4)) (fold-right list 0 '(1 2) '(3 4)))", '(((0 1 3) 2 4) (1 3 (2 4 0)))'],
    [
      "(list (andmap + '()) (andmap + '(1 2)) (for-all < '(1 5) '(2 3)) (ormap + '()) (exists + '(1 2)))",
      '(#t 2 #f #f 1)',
    ],
    ["(andmap car '((#f) 5))", '#f'],
    ["(sort < '(3 1 2))", '(1 2 3)'],
    ["(list-sort (lambda (a b) (< (car a) (car b))) '((1 a) (0 b) (1 c) (0 d)))", '((0 b) (0 d) (1 a) (1 c))'],
  ],
  numbers: [
    ['(list (+) (*) (- 5) (- 0) (* -1 0) (/ 6 3) (/ 0 -5) (- 10 1 2) (+ 1 0.5))', '(0 1 -5 0 0 2 0 7 1.5)'],
    [
      '(list (+ 9007199254740991 2) (* 99999999999 99999999999) (- (expt 2 64) (expt 2 64)))',
      '(9007199254740993 9999999999800000000001 0)',
    ],
    [
      '(list (quotient -7 2) (remainder -7 2) (modulo -7 2) (modulo 7 -2) (div -7 -2) (mod -7 -2) (remainder -4 2))',
      '(-3 -1 1 -1 4 1 0)',
    ],
    ['(list (gcd) (gcd -12 18) (lcm -4 6) (lcm 0 3) (gcd (expt 2 80) (expt 6 60)))', '(0 6 12 0 1152921504606846976)'],
    [
      '(list (expt 2 100) (expt 0 0) (expt -1 (+ (expt 10 30) 1)) (expt 0 (expt 10 30)) (expt 0.5 2))',
      '(1267650600228229401496703205376 1 -1 0 0.25)',
    ],
    ['(list (sqrt 16) (sqrt 2) (sqrt (expt 12345678901 4)))', '(4 1.4142135623730951 152415787526596567801)'],
    [
      '(list (< 1 2 3) (< 1 3 2) (= 1 1 1) (>= 2 2 1) (= +nan.0 +nan.0) (< (expt 2 70) (+ (expt 2 70) 1)))',
      '(#t #f #t #t #f #t)',
    ],
    [
      '(list (min 3 1 2) (max 1 (expt 2 70)) (abs -3) (add1 1) (sub1 1) (1+ 1) (1- 1))',
      '(1 1180591620717411303424 3 2 0 2 0)',
    ],
    [
      '(map exact (list (round 2.5) (round 3.5) (round -2.5) (round -0.2) (floor -1.5) (ceiling 1.2) (truncate -1.7) 1e20))',
      '(2 4 -2 0 -2 2 -1 100000000000000000000)',
    ],
    ["(list (even? (expt 2 70)) (odd? -3) (zero? 0) (integer? 1.5) (exact? 1.5) (number? 'a))", '(#t #t #t #f #f #f)'],
    ['(list (number->string 255 16) (number->string -5 2) (number->string 1.5))', '("FF" "-101" "1.5")'],
    [
      '(list (string->number "12") (string->number "x") (string->number "") (string->number "-ffffffffffffffffff" 16) (string->number "12" 2))',
      '(12 #f #f -4722366482869645213695 #f)',
    ],
  ],
  text: [
    [
      "(list (symbol? 'a) (symbol? '()) (symbol? (void)) (symbol? (gensym)) (eq? (gensym) (gensym)))",
      '(#t #f #f #t #f)',
    ],
    ["(list (symbol->string 'abc) (string->symbol \"abc\") (symbol=? 'a 'a 'b))", '("abc" abc #f)'],
    [
      '(list (string-append "a" "" "b") (substring "hello" 1 3) (make-string 2 #\\x) (string #\\a #\\b))',
      '("ab" "el" "xx" "ab")',
    ],
    [
      '(list (string-length "a\\x1F600;b") (string-ref "a\\x1F600;b" 2) (string<? "\\xFFFD;" "\\x1F600;"))',
      '(3 #\\b #t)',
    ],
    [
      '(list (string->list "ab") (list->string \'(#\\a)) (string-upcase "ab") (char-downcase #\\A))',
      '((#\\a #\\b) "a" "AB" #\\a)',
    ],
    ['(list (string<? "a" "ab" "b") (string=? "a" "b") (string-ci=? "a" "A") (char<? #\\a #\\b))', '(#t #f #t #t)'],
    [
      '(list (char->integer #\\a) (integer->char 98) (char-alphabetic? #\\1) (char-numeric? #\\1) (char-whitespace? #\\space))',
      '(97 #\\b #f #t #t)',
    ],
    ['(format "~a ~s ~A~~ ~b ~x~c~%" "a" "b" \'("c") 5 255 #\\!)', '"a \\"b\\" (c)~ 101 FF!\\n"'],
    ['(format #f "~d" 12)', '"12"'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  test.each(cases)('%s', (text, expected) => {
    expect(print(evaluate(text))).toBe(expected);
  });
});
