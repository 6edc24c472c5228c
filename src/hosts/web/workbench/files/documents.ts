// The visitor's files, kept in the browser. Each has a key of its own, so that two pages that change
// different files cannot undo each other.
import * as v from "valibot";
import { type Source, unpackFiles } from "../../../../liscript/tooling.ts";
import { Observable } from "../../observable.ts";

const PREFIX = "playfold-document:";
const CURRENT = "playfold-current-document";
const LONGEST_NAME = 80;

const STORED = v.object({
  format: v.literal("playfold-document"),
  version: v.literal(1),
  name: v.string(),
  text: v.string(),
  /** It came by a link, and the visitor has not yet asked to run it. */
  isHeld: v.boolean(),
  changed: v.number(),
});

export type Content = Pick<v.InferOutput<typeof STORED>, "name" | "text" | "isHeld">;

export interface Document extends Content {
  id: string;
  changed: number;
  /** The record as this page last read or wrote it. */
  record: string | null;
  isUnsaved: boolean;
}

export function fileOf({ name }: Document): string {
  return `${name}.liscript`;
}

export function sourceOf(document: Document): Source {
  return { name: fileOf(document), text: document.text };
}

function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

function plainName(wanted: string): string {
  const plain = wanted.replace(/\.liscript$/, "").replace(/\s+/g, " ");
  return plain.slice(0, LONGEST_NAME).trim() || "untitled";
}

/** Whether a file that wanted `name` could have got `given`, such as snake-2 for snake. */
function isNamedAfter(given: string, name: string): boolean {
  return given === name || given.replace(/-\d+$/, "") === name;
}

function parsed(id: string, record: string): Document | undefined {
  try {
    const { name, text, isHeld, changed } = v.parse(STORED, JSON.parse(record));
    return { id, name, text, isHeld, changed, record, isUnsaved: false };
  } catch {
    return undefined;
  }
}

export class Documents extends Observable {
  all: Document[] = [];
  current: Document;
  #notice: string | undefined;
  readonly #welcome: Content;

  /** `welcome` is shown when there is no file, and is kept once it is changed. */
  constructor(welcome: Content) {
    super();
    this.#welcome = welcome;
    let currentId: string | null = null;
    try {
      for (const key of Object.keys(localStorage).sort()) this.#load(key);
      currentId = sessionStorage.getItem(CURRENT);
    } catch {
      this.#notice = "This browser forbids storage, so use Save to keep your work.";
    }
    this.current = this.all.find(({ id }) => id === currentId) ?? this.#latest();
  }

  get problem(): string | undefined {
    const unsaved = this.all.filter(({ isUnsaved }) => isUnsaved).map(({ name }) => name);
    if (unsaved.length === 0) return this.#notice;
    return `The browser's storage is full or forbidden. Use Save to keep ${unsaved.join(", ")}.`;
  }

  choose(document: Document): void {
    this.current = document;
    try {
      sessionStorage.setItem(CURRENT, document.id);
    } catch {
      // A reload then shows the file that was changed last.
    }
    this.changed();
  }

  /** Never replaces a file. An unchanged copy of this one is shown instead of a second. */
  open(content: Content): void {
    const files = unpackFiles(content.text.replace(/\r\n?/g, "\n"));
    const name = plainName(content.name);
    if (files.size > 1) {
      this.#openTogether({ ...content, name }, files);
      return;
    }
    const text = files.get("") as string;
    const twin = this.all.find((other) => isNamedAfter(other.name, name) && other.text === text);
    this.choose(twin ?? this.#addAndStore({ ...content, text }));
  }

  /** Files that use each other must keep their names, so if one is taken they all go into a new folder. */
  #openTogether({ name, isHeld }: Content, files: ReadonlyMap<string, string>): void {
    const main = name.replace(/^.*\//, "");
    const placedIn = (folder: string): Content[] =>
      Array.from(files, ([path, text]) => ({
        name: plainName(folder + (path || main)),
        text,
        isHeld,
      }));
    const namesake = (file: Content): Document | undefined =>
      this.all.find((other) => other.name === file.name);
    const clashes = (file: Content): boolean => (namesake(file) ?? file).text !== file.text;
    let placed = placedIn("");
    for (let copy = 2; placed.some(clashes); copy++) placed = placedIn(`copy-${copy}/`);
    const [first] = placed.map((file) => namesake(file) ?? this.#addAndStore(file));
    this.choose(first as Document);
  }

  #addAndStore(content: Content): Document {
    const document = this.#add(content);
    this.#store(document);
    return document;
  }

  change(changes: Partial<Content>): void {
    const document = this.current;
    Object.assign(document, changes);
    if (changes.name !== undefined) document.name = this.#freeName(changes.name, document);
    this.#store(document);
    this.choose(document);
  }

  /** The visitor has asked to run these, so they are held no longer. */
  release(documents: readonly Document[]): void {
    for (const document of documents.filter(({ isHeld }) => isHeld)) {
      document.isHeld = false;
      this.#store(document);
    }
    this.changed();
  }

  remove(document: Document): void {
    try {
      localStorage.removeItem(PREFIX + document.id);
    } catch {
      // Then it was never stored.
    }
    this.#forget(document);
  }

  /** Takes over what another page has changed, unless that would lose work here. */
  readonly follow = ({ key, newValue }: StorageEvent): void => {
    if (!key?.startsWith(PREFIX)) return;
    const known = this.all.find(({ id }) => PREFIX + id === key);
    if (known?.isUnsaved) return;
    if (newValue !== null) this.#load(key, known);
    else if (known) this.#forget(known);
    this.changed();
  };

  #load(key: string, known?: Document): void {
    const record = key.startsWith(PREFIX) ? localStorage.getItem(key) : null;
    if (record === null) return;
    const document = parsed(key.slice(PREFIX.length), record);
    if (!document)
      this.#notice = "A stored file is damaged or from a newer Playfold. It is left alone.";
    else if (known) Object.assign(known, document);
    else this.all.push(document);
  }

  #store(document: Document): void {
    document.changed = Date.now();
    const { name, text, isHeld, changed } = document;
    const stored = { format: "playfold-document", version: 1, name, text, isHeld, changed };
    try {
      const key = PREFIX + document.id;
      if (localStorage.getItem(key) !== document.record) {
        // Another page changed it unseen. Its version stays, and this one becomes a new file.
        Object.assign(document, { id: newId(), record: null });
        this.#load(key);
        stored.name = document.name = this.#freeName(name, document);
      }
      const record = JSON.stringify(stored);
      localStorage.setItem(PREFIX + document.id, record);
      Object.assign(document, { record, isUnsaved: false });
    } catch {
      document.isUnsaved = true;
    }
  }

  #add(content: Content): Document {
    const name = this.#freeName(content.name);
    const document = { ...content, name, id: newId(), changed: 0, record: null, isUnsaved: false };
    this.all.push(document);
    return document;
  }

  #forget(document: Document): void {
    this.all = this.all.filter((other) => other !== document);
    this.choose(document === this.current ? this.#latest() : this.current);
  }

  #latest(): Document {
    const [latest] = this.all.toSorted((left, right) => right.changed - left.changed);
    return latest ?? this.#add(this.#welcome);
  }

  #freeName(wanted: string, owner?: Document): string {
    const base = plainName(wanted);
    const taken = new Set(this.all.filter((other) => other !== owner).map(({ name }) => name));
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base}-${copy}`;
    return name;
  }
}
