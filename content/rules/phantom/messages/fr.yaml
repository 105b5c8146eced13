refusal:
  phantom-too-late: Le fantôme ne se pose qu’une fois, après la tuile et avant toute évaluation.

words:
  figure:
    phantom: { name: fantôme, a: un fantôme, role: le fantôme, placed: son fantôme }
