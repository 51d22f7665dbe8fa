% For clingo: a tour of the n×n board by the (a, b) leaper. With open = 1, a ghost square joins its ends.
square((1..n,1..n)).
leap(a,b; b,a; a,-b; b,-a).
move((X,Y),(X+A,Y+B)) :- square((X,Y)), leap(A,B), square((X+A,Y+B)).
move(P,ghost) :- square(P), open = 1.
vertex(P) :- square(P).
vertex(ghost) :- open = 1.

{ used(P,Q) } :- move(P,Q).
link(P,Q) :- used(P,Q).
link(Q,P) :- used(P,Q).
:- vertex(P), not 2 { link(P,Q) } 2.

reached((1,1)).
reached(Q) :- reached(P), link(P,Q).
:- vertex(P), not reached(P).

% Every move changes colour, which clingo is slow to count. So a board with an odd side has no closed
% tour and both ends on the colour of its corners, and another has an end of each colour.
:- n \ 2 = 1, open = 0.
:- used((X,Y),ghost), n \ 2 = 1, (X+Y) \ 2 = 1.
:- n \ 2 = 0, C = 0..1, 2 { used((X,Y),ghost) : (X+Y) \ 2 = C }.
