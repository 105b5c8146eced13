menu:
  turn: Mon tour de jeu

turn:
  description: La mise en place, le tour et l’évaluation finale avec les extensions que vous possédez, étape par étape. La page s’imprime en aide de jeu.
  print: Imprimer l’aide de jeu
  variant: variante
  manner:
    action: comme unique action
    open: maintenant ou plus tard dans le tour
  sections:
    set-up: Mise en place
    turn: Un tour
    final-scoring: Évaluation finale
    scores: Tableau des points
  steps:
    between-turns: Avant le premier tour ordinaire
    turn-start: Au début de votre tour
    tile: Placez une tuile
    tile-effects: Les effets immédiats de la tuile
    tile-decisions: Ce que la tuile vous impose
    figure: Vous pouvez poser un pion
    after-figure: Après votre action
    extra-figure: Un second pion
    before-scoring: Avant l’évaluation
    scoring: Évaluez les zones
    after-scoring: Après l’évaluation
    turn-end: À la fin de votre tour
  scores:
    during: En cours de partie
    final: En fin de partie
    term: '{name, select, tiles {{each} par tuile} coats_of_arms {{each} par blason} own_tile {{each} pour sa propre tuile} neighbours {{each} par tuile autour} cities {{each} par ville achevée} pig {+{each} par ville achevée} pig_herd {+{each} par ville achevée} inn {+{each} par tuile} cathedral {+{each} par tuile et par blason} most_wine {{each} pour la majorité en vin} most_grain {{each} pour la majorité en blé} most_cloth {{each} pour la majorité en tissu} other {{each, plural, one {# point} other {# points}}}}'
