name: { en: The River II, fr: La Rivière II, cs: Řeka II }
group: mini
order: 150
