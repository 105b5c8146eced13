refusal:
  phantom-too-late: Le fantôme ne se pose qu’une fois, après la tuile et avant toute évaluation.
