[M2] (libgrid)
#R 345/2/200:K20*+1,16
#G 70
#N Aging cells
#O The libgrid authors
#C Saved by release 1.1
1 0 0 0 1
1 0 0 1 0
1 1 2 1 0
2 1 2 1 3
3 0 4 0 0
4 0 5 0 0
5 0 6 0 0
1 0 0 25 199
1 1 0 1 0
2 8 0 9 0
3 10 0 0 0
4 11 0 0 0
5 12 0 0 0
6 0 0 7 13
