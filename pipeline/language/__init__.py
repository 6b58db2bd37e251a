"""Rules, steps and abilities as typed nodes, with their parser, their printer and their English."""
