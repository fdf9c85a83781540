:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(readutil)).

load_rows(File) :-
    read_file_to_terms(File, Rows, []),
    maplist(assertz, Rows).

% Runs a goal that binds Result, and prints that and the milliseconds taken.
report(Result, Goal) :-
    get_time(Started),
    once(Goal),
    get_time(Ended),
    Ms is (Ended - Started) * 1000,
    format('{"result": ~w, "ms": ~f}~n', [Result, Ms]).
