name: { en: The Tower, fr: La Tour, cs: Věž }
group: major
order: 40
number: 4

features:
  tower:
    name: { en: Tower, fr: Tour, cs: Věž }
