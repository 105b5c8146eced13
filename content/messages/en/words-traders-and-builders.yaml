figure:
  builder: { name: builder, a: a builder, role: builder, placed: the builder }
  pig: { name: pig, a: a pig, role: pig, placed: the pig }
