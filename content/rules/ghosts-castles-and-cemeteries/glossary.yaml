ghost:
  namedIn: figures.ghost
  unmarked: [fr]
  definition:
    en: A figure that belongs to no player and haunts a meeple.
    fr: Un pion qui n’appartient à aucun joueur et qui hante un meeple.
    cs: Figurka, která nepatří žádnému hráči a straší družiníka.
  falseFriend:
    en: It is not the [phantom](#term-phantom), though French calls both “fantôme”.
    fr: Ce n’est pas le [meeple translucide](#term-phantom) de l’extension Le Fantôme. L’anglais distingue « ghost » et « phantom ».
    cs: Není to [fantom](#term-phantom), i když francouzština říká oběma „fantôme“.
