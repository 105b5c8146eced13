// `astro check` reads these files for itself. `svelte-check` cannot, and falls back on this.
declare module '*.astro' {
  const component: import('astro/runtime/server/index.js').AstroComponentFactory;
  export default component;
}
