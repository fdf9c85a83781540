% The transitive closure of edge/2. Prints the number of pairs, and the milliseconds that finding them took.
:- ensure_loaded(common).
:- table left/2, right/2.
:- dynamic edge/2.

left(A, B) :- edge(A, B).
left(A, B) :- left(A, M), edge(M, B).

right(A, B) :- edge(A, B).
right(A, B) :- edge(A, M), right(M, B).

ring(Path, File) :-
    load_rows(File),
    report(Count, (findall(A-B, call(Path, A, B), Pairs), length(Pairs, Count))).

tree(Path, File) :-
    load_rows(File),
    report(Count, aggregate_all(count, call(Path, _, _), Count)).
