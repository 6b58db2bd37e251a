description: Eternal's rule of thumb. Redraw a first hand unless it has 2 to 4 power.
mulligan: not 2 <= count("power") <= 4
