// The bundler and the test runner both load a .liscript file as its text.
declare module "*.liscript" {
  const source: string;
  export default source;
}
