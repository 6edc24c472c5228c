import { Option } from "commander";

export const ENCODING_ADVICE =
  "Name its encoding, as in --encoding windows-1252, or save it as UTF-8.";

export function encodingFlag(): Option {
  return new Option("--encoding <name>", "for files that are not Unicode, such as windows-1252");
}
