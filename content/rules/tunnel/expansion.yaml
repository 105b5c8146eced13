name: { en: The Tunnel, fr: Le Tunnel, cs: Tunel }
group: mini
order: 200
