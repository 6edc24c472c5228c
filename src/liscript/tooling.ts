// Entry point for tools that work on source code without running it: editors, help and exporters.
export { flatBindings } from "./forms/control.ts";
export { construction, isLiteral } from "./forms/patterns.ts";
export { quotedIn } from "./forms/rule.ts";
export { assertionHeading } from "./library/basics.ts";
export { nameOf } from "./library/entry.ts";
export { describeName, helpOn, MANUAL } from "./library/help.ts";
export { libraryFor } from "./library/library.ts";
export { expand, parameterNames } from "./machine/macros.ts";
export { nameMeantBy } from "./machine/spelling.ts";
export { isUnfinished, read, SyntaxFault } from "./syntax/reader.ts";
export {
  isDefiner,
  isNumeral,
  isUnclosed,
  type Token,
  type TokenKind,
  tokensOf,
} from "./syntax/tokens.ts";
export { form, KEYWORDS, shownName, use } from "./values/forms.ts";
export { normalizedBody } from "./values/kinds.ts";
export { type Place, type Position, positionIn, type Source } from "./values/place.ts";
