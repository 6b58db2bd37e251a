"""Questions put to the engines: which engine answers, what was assumed, and how sure the figure is."""
