# A dask cluster that the sweep starts and stops itself, on loopback.
kind: local
workers:           # cores to use; default: all
processes: false   # true also shares out the exact solves, and costs a few seconds to start
