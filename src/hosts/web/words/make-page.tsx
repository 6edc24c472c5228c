import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readSize } from "../../../common/size.ts";
import { blaming } from "../../../common/user-error.ts";
import { DIFFICULTIES, type Difficulty } from "../../../words/directions.ts";
import { makePuzzle } from "../../../words/make/make.ts";
import { SHAPE_NAMES, type ShapeName } from "../../../words/make/shapes.ts";
import type { KeyedPuzzle } from "../../../words/puzzle.ts";
import type { Note } from "../../../words/read/notes.ts";
import { readWordList } from "../../../words/read/read-puzzle.ts";
import { sheetsToSvgPages } from "../../../words/sheet/svg.ts";
import { THEME_NAMES, THEMES, themeTitle } from "../../../words/themes.ts";
import { puzzleJson } from "../../../words/write.ts";
import { useAttempts } from "../attempts.tsx";
import { Check, Choice, Entry } from "../field.tsx";
import { download } from "../files.tsx";
import { newSeed } from "../seed.ts";
import { type Reading, ReadingOptions, readOptionsOf } from "./reading-options.tsx";
import { ResultCard } from "./result-card.tsx";
import { Notes, TextSource } from "./text-source.tsx";

const LONGEST_SIDE = 60;
const EXAMPLE_WORDS = 14;

interface Wishes {
  readonly title: string;
  readonly size: string;
  readonly difficulty: Difficulty;
  readonly shape: ShapeName;
  readonly message: string;
  readonly paper: "A4" | "Letter";
  readonly largePrint: boolean;
}

interface Sheet {
  readonly puzzle: KeyedPuzzle;
  /** As SVG. */
  readonly pages: readonly string[];
  readonly notes: readonly Note[];
}

const FIRST_WISHES: Wishes = {
  title: "",
  size: "",
  difficulty: "hard",
  shape: "rectangle",
  message: "",
  paper: "A4",
  largePrint: false,
};

function makeSheet(text: string, wishes: Wishes, reading: Reading): Sheet {
  const { title, words, notes } = readWordList(text, readOptionsOf(reading));
  const puzzle = makePuzzle(words, {
    seed: newSeed(),
    title: wishes.title.trim() || title,
    size: wishes.size.trim()
      ? blaming("Size", () => readSize(wishes.size, 1, LONGEST_SIDE))
      : undefined,
    shape: wishes.shape,
    directions: DIFFICULTIES[wishes.difficulty],
    message: wishes.message.trim() || undefined,
    onNote: (message) => notes.push({ message }),
  });
  const paper = wishes.paper === "A4" ? "a4" : "letter";
  return {
    puzzle,
    notes,
    pages: sheetsToSvgPages([puzzle], { paper, largePrint: wishes.largePrint }),
  };
}

export function MakePage(): JSX.Element {
  const [attempt, failure] = useAttempts();
  const [text, setText] = useState("");
  const [wishes, setWishes] = useState(FIRST_WISHES);
  const [reading, setReading] = useState<Reading>({ split: "automatic", column: "" });
  const [sheet, setSheet] = useState<Sheet>();
  const wish = <Name extends keyof Wishes>(name: Name) => ({
    value: wishes[name],
    onChange: (value: Wishes[Name]): void => setWishes({ ...wishes, [name]: value }),
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt(() => setSheet(makeSheet(text, wishes, reading)));
  };
  const tryExample = (): void => {
    const theme = THEME_NAMES[newSeed() % THEME_NAMES.length] as (typeof THEME_NAMES)[number];
    const words = THEMES[theme].slice(0, EXAMPLE_WORDS).join("\n");
    const titled = { ...wishes, title: themeTitle(theme) };
    setText(words);
    setWishes(titled);
    attempt(() => setSheet(makeSheet(words, titled, reading)));
  };
  return (
    <div class="halves">
      <form class="card stack" onSubmit={submit}>
        <TextSource
          label="Words"
          placeholder="Type or paste your words, one on each line."
          value={text}
          attempt={attempt}
          onChange={setText}
        >
          <button type="button" disabled={text.trim() !== ""} onClick={tryExample}>
            Try an example
          </button>
        </TextSource>
        <div class="fields">
          <Entry label="Title" {...wish("title")} />
          <Entry
            label="Size"
            placeholder="to suit the words"
            suggestions={["10x10", "15x15", "20x20"]}
            {...wish("size")}
          />
          <Choice
            label="Difficulty"
            choices={Object.keys(DIFFICULTIES) as Difficulty[]}
            {...wish("difficulty")}
          />
          <Choice label="Shape" choices={SHAPE_NAMES} {...wish("shape")} />
          <Entry label="Hidden message" {...wish("message")} />
          <Choice label="Paper" choices={["A4", "Letter"]} {...wish("paper")} />
        </div>
        <Check label="Large print" {...wish("largePrint")} />
        <ReadingOptions value={reading} onChange={setReading} />
        <button type="submit" class="primary large">
          Make the puzzle
        </button>
        {failure}
      </form>
      <ResultCard result={sheet}>
        {!sheet && <p class="muted">The sheet and its key show here, ready to print.</p>}
        {sheet && (
          <>
            <div class="row">
              <button type="button" class="primary" onClick={() => print()}>
                Print the sheet and its key
              </button>
              <button
                type="button"
                onClick={() =>
                  download("puzzle.json", puzzleJson(sheet.puzzle, "with"), "application/json")
                }
              >
                Save as JSON
              </button>
            </div>
            <Notes notes={sheet.notes} />
            {sheet.pages.map((svg, index) => (
              <img
                key={svg}
                class="sheet"
                alt={`Page ${index + 1} of ${sheet.pages.length}`}
                src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
              />
            ))}
          </>
        )}
      </ResultCard>
    </div>
  );
}
