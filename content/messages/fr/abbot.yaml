event:
  scored:
    recalled: '{player, colour} reprend son abbé et marque {points, plural, one {# point} other {# points}} pour {kind, feature, the} en l’état.'
  figure-moved:
    recalled: L’abbé retourne dans la réserve.

refusal:
  no-abbot-to-recall: '{player, colour} n’a pas d’abbé en jeu.'
