name: { en: The Catapult, fr: La Catapulte, cs: Katapult }
group: major
order: 70
number: 7
