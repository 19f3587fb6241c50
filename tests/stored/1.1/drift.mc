[M2] (libgrid)
#R Drift
#G 70
#N A rule file within
#EMBEDDED:@RULE Drift
#EMBEDDED:Each cell moves east, and its state moves on by one.
#EMBEDDED:@TABLE
#EMBEDDED:n_states:4
#EMBEDDED:neighborhood:vonNeumann
#EMBEDDED:symmetries:none
#EMBEDDED:var a={0,1,2,3}
#EMBEDDED:var b={a}
#EMBEDDED:var c={a}
#EMBEDDED:var d={a}
#EMBEDDED:a,b,c,d,1,2
#EMBEDDED:a,b,c,d,2,3
#EMBEDDED:a,b,c,d,3,1
#EMBEDDED:a,b,c,d,0,0
#EMBEDDED:@COLORS
#EMBEDDED:1 255 0 0
1 0 0 0 1
1 0 0 2 3
1 1 0 0 0
2 1 2 0 3
3 0 4 0 0
4 0 5 0 0
5 0 6 0 0
1 2 0 0 0
2 0 0 8 0
3 9 0 0 0
4 10 0 0 0
5 11 0 0 0
6 0 0 7 12
