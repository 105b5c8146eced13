name: { en: La Porxada, fr: La Porxada, cs: La Porxada }
group: fan
order: 380
