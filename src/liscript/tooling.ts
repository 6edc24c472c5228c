// Entry point for tools that work on source code without running it: editors, help and exporters.
// It also says what the editions are, and which one a source asks for.

export {
  describeNewer,
  EDITIONS,
  type Edition,
  existsIn,
  FIRST_EDITION,
  type Introduced,
  isEdition,
  MARK_NAME,
  NEWEST_EDITION,
  perEdition,
} from "./editions.ts";
export { flatBindings, forAsCall } from "./forms/control.ts";
export { construction, isLiteral } from "./forms/patterns.ts";
export { namedValuesIn } from "./forms/records.ts";
export { quotedIn } from "./forms/rule.ts";
export { assertionHeading } from "./library/basics.ts";
export { nameOf } from "./library/entry.ts";
export { describeName, descriptionsIn, editionThatAdded, helpOn } from "./library/help.ts";
export { libraryFor } from "./library/library.ts";
export { expand, parameterNames } from "./machine/macros.ts";
export { nameMeantBy } from "./machine/spelling.ts";
export {
  describeUnknownEdition,
  editionOfFile,
  markedEdition,
  TOKENS_IN_MARK,
  withoutMark,
} from "./syntax/mark.ts";
export { isUnfinished, read, SyntaxFault } from "./syntax/reader.ts";
export {
  isDefiner,
  isNumeral,
  isUnclosed,
  pathOf,
  type Token,
  type TokenKind,
  tokensOf,
} from "./syntax/tokens.ts";
export { packUses, type ReadFile, UseFault, unpackFiles } from "./syntax/uses.ts";
export { form, shownName, use } from "./values/forms.ts";
export { normalizedBody } from "./values/kinds.ts";
export { nameBeside } from "./values/packed.ts";
export { type Place, type Position, positionIn, type Source } from "./values/place.ts";
