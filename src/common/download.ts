/** Hands the reader a text as a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after its own question has been answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
