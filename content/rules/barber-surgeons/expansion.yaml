name: { en: The Barber-Surgeons, fr: Les Barbiers-chirurgiens, cs: Lázně }
group: mini
order: 240
ownTranslation: [fr]

features:
  bathhouse:
    name: { en: Bathhouse, fr: Bains publics, cs: Lázeňský dům }
