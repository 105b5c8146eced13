upkeep:
  changed: Dernière modification le {date}.
  edit: Modifier cette page
  outdated: Le texte anglais de cette règle a changé depuis la dernière relecture de cette traduction.
  original: Lire l’original
