name:
  {
    en: Winter Edition Crop Circles,
    fr: Les Agroglyphes (Édition Hiver),
    cs: Kruhy v obilí (zimní edice),
  }
group: mini
order: 230
ownTranslation: [fr, cs]
