/** How much a sweep tries in `npm test`, and in `npm run test:long`, which runs the files that use this. */
export function sweep(quick, long) {
  return process.env.PLAYFOLD_LONG_TESTS === "true" ? long : quick;
}
