name:
  {
    en: The River (20th Anniversary),
    fr: La Rivière du 20ᵉ anniversaire,
    cs: Řeka Jubilejní edice 20 let,
  }
group: mini
order: 160
ownTranslation: [fr]
