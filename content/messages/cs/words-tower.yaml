feature:
  tower:
    {
      name: věž,
      object: věž,
      this: tato věž,
      from: z věže,
      plural: věže,
      on: na věži,
      onto: na věž,
      infected: zamořená,
      complete: dokončená,
      occupied: obsazená,
    }
