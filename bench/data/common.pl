:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(readutil)).

load_rows(File) :-
    read_file_to_terms(File, Rows, []),
    maplist(assertz, Rows).

% Runs a goal that binds Result twice, from empty tables. Each time it prints that and the milliseconds taken.
report(Result, Goal) :-
    forall(between(1, 2, _), (abolish_all_tables, report_once(Result, Goal))).

report_once(Result, Goal) :-
    get_time(Started),
    once(Goal),
    get_time(Ended),
    Ms is (Ended - Started) * 1000,
    format('{"result": ~w, "ms": ~f}~n', [Result, Ms]).
