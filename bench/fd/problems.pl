% The models of puzzles/, for clpfd. Each is labelled smallest domain first, for all its solutions.
:- use_module(library(clpfd)).

problem(queens, Queens) :- length(Queens, 11), Queens ins 1..11, safe(Queens).
problem(money, Letters) :-
    Letters = [S,E,N,D,M,O,R,Y], [S,M] ins 1..9, Letters ins 0..9, all_different(Letters),
    1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E #= 10000*M + 1000*O + 100*N + 10*E + Y.
problem(sudoku, Cells) :-
    Rows = [[8,_,_,_,_,_,_,_,_], [_,_,3,6,_,_,_,_,_], [_,7,_,_,9,_,2,_,_],
            [_,5,_,_,_,7,_,_,_], [_,_,_,_,4,5,7,_,_], [_,_,_,1,_,_,_,3,_],
            [_,_,1,_,_,_,_,6,8], [_,_,8,5,_,_,_,1,_], [_,9,_,_,_,_,4,_,_]],
    append(Rows, Cells), Cells ins 1..9, transpose(Rows, Columns),
    findall(Places, box(Places), BoxPlaces), maplist(maplist(cell(Cells)), BoxPlaces, Boxes),
    append([Rows, Columns, Boxes], Units), maplist(all_different, Units).

box(Places) :-
    member(Corner, [0,3,6,27,30,33,54,57,60]),
    findall(Place, (member(Step, [0,1,2,9,10,11,18,19,20]), Place is Corner + Step), Places).
cell(Cells, Place, Cell) :- nth0(Place, Cells, Cell).

safe([]).
safe([Queen|Rest]) :- foldl(apart(Queen), Rest, 1, _), safe(Rest).
apart(A, B, Gap, Next) :- A #\= B, abs(A - B) #\= Gap, Next is Gap + 1.

% Prints the number of solutions and the milliseconds that one search takes.
measure(Name, Times) :-
    get_time(Start),
    findall(Count, (between(1, Times, _), aggregate_all(count, (problem(Name, Xs), labeling([ff], Xs)), Count)), [Found|_]),
    get_time(End), Ms is (End - Start) * 1000 / Times,
    format("~d ~6f~n", [Found, Ms]).
