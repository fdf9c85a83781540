% Tables last from one check to the next, until a tuple is added.
:- table acts_as/2, reaches/3.
:- dynamic tuple/3.
:- include('access-rules').

add(Tuple) :- assertz(Tuple), abolish_all_tables.
