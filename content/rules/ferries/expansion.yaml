name: { en: The Ferries, fr: Les Bacs, cs: Přívozy }
group: mini
order: 190
number: 3

features:
  ferry:
    name: { en: Ferry, fr: Bac, cs: Přívoz }
