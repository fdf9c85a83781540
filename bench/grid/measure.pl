% Times the clauses of puzzle/3 that prolog.js writes. Looking for a second solution is the test of uniqueness.
:- use_module(library(clpfd)).

solve_all(Distinct, All) :-
    findall(Solutions, (clause(puzzle(Number, _, _), _), solve(Number, Distinct, Solutions)), All).

solve(Number, Distinct, Solutions) :-
    findall(Rows, limit(2, (puzzle(Number, Distinct, Rows), labeling([ff], Rows))), Solutions).

% The first pass warms up.
measure(Distinct) :-
    solve_all(Distinct, _),
    get_time(Start), solve_all(Distinct, All), get_time(End),
    Ms is (End - Start) * 1000,
    format("[~6f, ~w]~n", [Ms, All]).
