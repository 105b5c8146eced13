version: 2
players: [red, yellow]
expansions: [covid-19]
variants: [covid-19/advanced]
moves:
  - { do: place, tile: covid-19/1, at: [1, 0] }

example:
  title:
    en: Setting up the advanced variant
    fr: Mise en place de la variante avancée
    cs: Příprava varianty pro zkušené hráče
  caption:
    en: The Covid tile goes beside the start tile and takes its two tokens. Its city is infected, and so is the upper field, which runs on to the start tile.
    fr: La tuile Covid rejoint la tuile de départ et reçoit ses deux jetons. Sa ville est infectée, de même que le pré du haut, qui se prolonge sur la tuile de départ.
    cs: Kartička COVID-19 přijde hned ke startovní a dostane své dva žetony. Zamořené je její město i horní louka, která pokračuje na startovní kartičku.
  opening:
    en: The start tile is on the table. Nobody has played yet.
    fr: La tuile de départ est sur la table. Personne n’a encore joué.
    cs: Startovní kartička leží na stole. Nikdo ještě nehrál.
  show:
    - rule: covid-19.outbreak.tokens
      say:
        en: The city and the field are now both infected.
        fr: La ville et le pré sont désormais tous deux infectés.
        cs: Město i louka jsou teď zamořené.
  claims:
    events:
      infected: [{ kind: city }, { kind: field }]
      tested: []
