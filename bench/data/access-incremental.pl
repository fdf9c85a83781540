% Adding a tuple invalidates just the tables that depend on it.
:- table (acts_as/2, reaches/3) as incremental.
:- dynamic tuple/3 as incremental.
:- include('access-rules').

add(Tuple) :- assertz(Tuple).
