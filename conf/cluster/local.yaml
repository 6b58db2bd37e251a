# A dask cluster that the sweep starts and stops itself, on loopback.
kind: local
workers:           # cores to use; default: all
processes:         # true or false (threads); default: the command takes processes for thousands of scenarios
