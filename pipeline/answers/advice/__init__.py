"""The best mulligan in words: a guide to every hand, and a ranking of the choices for one."""
