name: { en: The Gifts, fr: Les Présents, cs: Dárky }
group: mini
order: 250
