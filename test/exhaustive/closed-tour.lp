% For clingo: a closed knight's tour of the squares free((X,Y)). It shares nothing with the solvers.
move((X,Y),(X+A,Y+B)) :- free((X,Y)), free((X+A,Y+B)), A = 1..2, B = -2..2, |A*B| = 2.
{ used(P,Q) } :- move(P,Q).
link(P,Q) :- used(P,Q).
link(Q,P) :- used(P,Q).
:- free(P), not 2 { link(P,Q) } 2.

reached(F) :- F = #min { P : free(P) }.
reached(Q) :- reached(P), link(P,Q).
:- free(P), not reached(P).

% This follows from the rules above, but clingo is slow to count. Every square has two moves, and every
% move joins two colours. So the moves that cross a line make up for the surplus of a colour to its left.
sign((X,Y), 1 - 2*((X+Y)\2)) :- free((X,Y)).
surplus(C,S) :- free((C,_)), S = #sum { V,X,Y : sign((X,Y),V), X <= C }.
:- surplus(C,S), not #sum { V,X,Y,Q,R : used((X,Y),(Q,R)), sign((X,Y),V), X <= C, Q > C } = 2*S.
