feature:
  tower:
    {
      name: tour,
      a: une tour,
      the: la tour,
      this: cette tour,
      of: de la tour,
      plural: tours,
      on: sur la tour,
      infected: infectée,
      complete: achevée,
      occupied: occupée,
    }
