synod-card:
  name: { en: Synod, fr: Synode, cs: Církevní sjezd }
  rule: covid-19.with.gifts.cards
  definition:
    en: A gift card that lets you put a meeple in an incomplete monastery.
    fr: Une carte Présent qui permet de poser un meeple dans une abbaye inachevée.
    cs: Karta dárku, která dovoluje umístit družiníka do nedokončeného kláštera.
change-position-card:
  name: { en: Change Position, fr: Debout/Couché, cs: Změna postavení }
  rule: covid-19.with.gifts.cards
  definition:
    en: A gift card that turns one of your standing meeples into a farmer on the same tile, or the reverse.
    fr: Une carte Présent qui fait de l’un de vos meeples debout un paysan sur la même tuile, ou l’inverse.
    cs: Karta dárku, která z vašeho stojícího družiníka udělá sedláka na téže kartičce, nebo naopak.
