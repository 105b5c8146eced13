figure:
  phantom: { name: fantôme, a: un fantôme, role: le fantôme, placed: son fantôme }
