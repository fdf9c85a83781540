% Prints the number of pairs in a ring's transitive closure, and the milliseconds that finding them took.
:- table left/2, right/2.
:- dynamic edge/2.

left(A, B) :- edge(A, B).
left(A, B) :- left(A, M), edge(M, B).

right(A, B) :- edge(A, B).
right(A, B) :- edge(A, M), right(M, B).

main(Path, Nodes) :-
    Last is Nodes - 1,
    forall(between(0, Last, A), (B is (A + 1) mod Nodes, assertz(edge(A, B)))),
    get_time(Started),
    findall(A-B, call(Path, A, B), Pairs),
    get_time(Ended),
    length(Pairs, Count),
    Ms is (Ended - Started) * 1000,
    format('{"count": ~d, "ms": ~f}~n', [Count, Ms]).
