goal: played("Titan")
turns: 4
play: ['card("Bog")', 'card("land")', 'card("Titan")', 'card("ramp")', 'card("Trek")', 'card("Peek")']
