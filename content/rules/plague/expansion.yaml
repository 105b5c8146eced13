name: { en: The Plague, fr: La Peste, cs: Mor }
group: mini
order: 410
