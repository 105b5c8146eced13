name: { en: Easter in Carcassonne, fr: Pâques à Carcassonne, cs: Velikonoce v Carcassonne }
group: fan
order: 340
ownTranslation: [fr, cs]

figures:
  easter-bunny:
    name: { en: Easter bunny, fr: Lapin de Pâques, cs: Velikonoční zajíček }
    ownTranslation: [fr, cs]
