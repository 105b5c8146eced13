figure:
  large-meeple:
    name: grand meeple
    a: un grand meeple
    role: le grand meeple
    placed: son grand meeple
