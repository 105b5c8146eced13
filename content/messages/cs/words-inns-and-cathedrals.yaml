figure:
  large-meeple:
    name: velký družiník
    object: velkého družiníka
    role: velký družiník
    placed: velkého družiníka
