[M2] (libgrid)
#R B36/S23:T20,16
#G 5000000000
#N Glider
#O The libgrid authors
#C Saved by release 1.0
$......*$.......*$.....***$
4 0 1 0 0
5 0 2 0 0
6 0 0 3 0
