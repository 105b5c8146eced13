figure:
  large-meeple:
    name: large meeple
    a: a large meeple
    role: large meeple
    placed: the large meeple
