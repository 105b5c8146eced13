figure:
  mayor: { name: maire, a: un maire, role: le maire, placed: son maire }
  wagon: { name: chariot, a: un chariot, role: le chariot, placed: son chariot }
  barn: { name: grange, a: une grange, role: la grange, placed: sa grange }

feature:
  abbey:
    {
      name: monastère,
      a: un monastère,
      the: le monastère,
      this: ce monastère,
      of: du monastère,
      plural: monastères,
      on: dans le monastère,
      infected: infecté,
      complete: achevé,
      occupied: occupé,
    }
