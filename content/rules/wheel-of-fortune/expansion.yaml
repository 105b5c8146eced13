name: { en: The Wheel of Fortune, fr: Roue de la fortune, cs: Kolo osudu }
group: major
order: 120
