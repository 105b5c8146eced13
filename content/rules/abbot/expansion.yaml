name: { en: The Abbot, fr: L’Abbé, cs: Opat }
group: mini
order: 130
ownTranslation: [fr]
components:
  abbot: { en: Abbot, fr: Abbé, cs: Opat }
  gardens: { en: Gardens, fr: Jardins, cs: Zahrady }

figures:
  abbot:
    name: { en: Abbot, fr: Abbé, cs: Opat }

features:
  garden:
    name: { en: Garden, fr: Jardin, cs: Zahrada }
