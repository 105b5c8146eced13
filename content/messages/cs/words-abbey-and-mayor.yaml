figure:
  mayor: { name: starosta, object: starostu, role: starosta, placed: starostu }
  wagon: { name: vůz, object: vůz, role: vůz, placed: vůz }
  barn: { name: stodola, object: stodolu, role: stodola, placed: stodolu }

feature:
  abbey:
    {
      name: opatství,
      object: opatství,
      this: toto opatství,
      from: z opatství,
      plural: opatství,
      on: v opatství,
      onto: do opatství,
      infected: zamořené,
      complete: dokončené,
      occupied: obsazené,
    }
