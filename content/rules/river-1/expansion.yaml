name: { en: The River I, fr: La Rivière I, cs: Řeka I }
group: mini
order: 140

features:
  river:
    name: { en: River, fr: Rivière, cs: Řeka }
