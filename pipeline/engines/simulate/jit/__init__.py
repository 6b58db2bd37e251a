"""The functions, records and vectors that the lanes are written with. Only `compiler/` needs numba to read them."""
