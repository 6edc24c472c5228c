// A Game that a user has written in JavaScript, made safe for the hosts: whatever its code throws or
// gives, they get either what the type promises or a CodeError that names the member and the place.
import { CodeError, UserError } from "../common/user-error.ts";
import { type Bot, type Game, LEVEL_OPTION } from "../kernel/game.ts";
import type { OptionDefinition } from "../kernel/options.ts";
import { withSearch } from "../search/computer.ts";
import { ignoreIfPromise, isError, type Origin, sketch, thrownIn } from "./faults.ts";
import {
  type Check,
  checkFor,
  GAME,
  INNER_RESULTS,
  REQUIRED_FUNCTIONS,
  RESULTS,
} from "./shapes.ts";

type Code = (...parameters: unknown[]) => unknown;

/** These may throw a UserError for options that will not do. */
const JUDGES_OPTIONS = ["init", "material", "normalize"];

const checkGame = checkFor(GAME);

function objectionTo(value: unknown): string | null {
  if (typeof value !== "object" || value === null) return `it is ${sketch(value)}`;
  const members = value as Record<string, unknown>;
  const required = ["id", "rulesVersion", "title", "summary", "seats", "controls", "options"];
  const missing = [...required, ...REQUIRED_FUNCTIONS].filter(
    (name) => members[name] === undefined,
  );
  if (missing.length > 0) return `it lacks ${missing.join(", ")}`;
  const odd = Object.keys(RESULTS).find(
    (name) => !["undefined", "function"].includes(typeof members[name]),
  );
  if (odd) return `${odd} should be a function, not ${sketch(members[odd])}`;
  const objection = checkGame(value, "");
  if (objection) return objection;
  const { levels, options } = value as Game;
  const lacksLevel = levels && options[LEVEL_OPTION]?.kind !== "integer";
  return lacksLevel ? `with levels, it needs the integer option "${LEVEL_OPTION}"` : null;
}

function guarded<Member>(origin: Origin, owner: object, member: string, check: Check): Member {
  const code = (owner as Record<string, Code>)[member] as Code;
  const resultName = `${member}()`;
  const call: Code = (...parameters) => {
    let result: unknown;
    try {
      result = code.apply(owner, parameters);
    } catch (thrown) {
      if (JUDGES_OPTIONS.includes(member) && isError(thrown) && thrown.name === "UserError")
        throw new UserError(thrown.message);
      throw thrownIn(origin, member, thrown);
    }
    const objection = check(result, resultName);
    if (objection === null) return result;
    ignoreIfPromise(result);
    throw new CodeError(`${origin.name}: ${objection}`);
  };
  return call as Member;
}

function guardedBot(origin: Origin, bot: Bot<unknown>): Bot<unknown> {
  const next = guarded<Bot<unknown>["next"]>(origin, bot, "next", INNER_RESULTS.next);
  const think: Bot<unknown>["think"] = function* (state, rng) {
    try {
      return (yield* bot.think?.(state, rng) ?? []) ?? [];
    } catch (thrown) {
      throw thrownIn(origin, "think", thrown);
    }
  };
  return { next, remark: bot.remark, ...(bot.think && { think }) };
}

function guardedOption(origin: Origin, option: OptionDefinition): OptionDefinition {
  if (!("normalize" in option)) return option;
  return { ...option, normalize: guarded(origin, option, "normalize", INNER_RESULTS.normalize) };
}

function withGuards(game: Game, origin: Origin): Game {
  const { clock, earlierRules } = game;
  const members = Object.entries(RESULTS)
    .filter(([member]) => game[member as keyof Game] !== undefined)
    .map(([member, check]) => [member, guarded(origin, game, member, check)]);
  const functions: Partial<Game> = Object.fromEntries(members);
  const { bot } = functions;
  const options = Object.entries(game.options).map(([name, option]) => [
    name,
    guardedOption(origin, option),
  ]);
  return {
    ...game,
    ...functions,
    options: Object.fromEntries(options),
    ...(bot && { bot: (...wishes) => guardedBot(origin, bot(...wishes)) }),
    ...(clock && {
      clock: {
        rate: guarded(origin, clock, "rate", INNER_RESULTS.rate),
        tick: guarded(origin, clock, "tick", INNER_RESULTS.tick),
      },
    }),
    ...(earlierRules && { earlierRules: earlierRules.map((rules) => guardGame(rules, origin)) }),
  };
}

/** It gains a computer player and hints where it has none. Throws a UserError for a value that is no Game. */
export function guardGame(value: unknown, origin: Origin): Game {
  const objection = objectionTo(value);
  if (objection) throw new UserError(`${origin.name} is no Game: ${objection}`);
  const game = value as Game;
  // A cartridge reports its own faults, and throws to cut a slow step into slices.
  return game.inSlices ? game : withSearch(withGuards(game, origin));
}

/** The default export or, without one, the only export that looks like a Game. Throws a UserError. */
export function gameIn(exports: Readonly<Record<string, unknown>>, origin: Origin): Game {
  const looksLikeGame = (value: unknown): boolean =>
    typeof (value as Game | null)?.step === "function";
  const games = [...new Set(Object.values(exports).filter(looksLikeGame))];
  const game = games.length === 1 ? games[0] : exports.default;
  if (game !== undefined) return guardGame(game, origin);
  const finding = games.length > 1 ? "several games" : "no Game";
  throw new UserError(`${origin.name} exports ${finding}; give it one as "export default"`);
}
