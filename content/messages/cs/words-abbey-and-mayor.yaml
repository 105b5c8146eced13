figure:
  mayor: { name: starosta, object: starostu, role: starosta, placed: starostu }
  wagon: { name: vůz, object: vůz, role: vůz, placed: vůz }
  barn: { name: stodola, object: stodolu, role: stodola, placed: stodolu }
