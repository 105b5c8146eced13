upkeep:
  changed: Naposledy změněno {date}.
  edit: Upravit tuto stránku
  outdated: Anglické znění tohoto pravidla se od poslední kontroly překladu změnilo.
  original: Zobrazit originál
