/** CodeMirror, set up for a student's function. It is built and stowed apart from the page's script. */

import { autocompletion, completeFromList } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  indentWithTab,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const LANGUAGES = {
  js: [StreamLanguage.define(javascript), indentUnit.of("  ")],
  python: [StreamLanguage.define(python), indentUnit.of("    ")],
};

export interface Setup {
  parent: HTMLElement;
  /** The attributes of what is typed into. */
  names: Record<string, string>;
  longest: number;
  changed(): void;
  /** An edit was left out, because it passed `longest`. */
  overflowed(): void;
  submit(): void;
}

export interface Manner {
  /** It offers these as they are typed. */
  words?: string[];
  /** It is only to be read. */
  fixed?: boolean;
}

export interface CodeArea {
  text(): string;
  /** Undo does not reach back past this. `label` is what a screen reader calls it. */
  replace(text: string, language: keyof typeof LANGUAGES, label: string, manner?: Manner): void;
  /** As an edit, which can be undone. */
  type(text: string): void;
  markLine(line?: number): void;
}

const marking = StateEffect.define<number | undefined>();
const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(marking));
    if (!effect) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "failing" });
    return Decoration.set(effect.value === undefined ? [] : [mark.range(effect.value)]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents. Straight after Escape, CodeMirror lets it leave. */
export function createEditor({
  parent,
  names,
  longest,
  changed,
  overflowed,
  submit,
}: Setup): CodeArea {
  function fits({ newDoc }: Transaction): boolean {
    if (newDoc.length > longest) overflowed();
    return newDoc.length <= longest;
  }
  const view = new EditorView({ parent });
  const check = () => {
    submit();
    return true;
  };
  const common = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    failingLine,
    keymap.of([
      { key: "Mod-Enter", run: check },
      { key: "Mod-]", run: indentMore },
      { key: "Mod-[", run: indentLess },
      indentWithTab,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorState.changeFilter.of(fits),
    EditorView.lineWrapping,
    EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
  ];
  const text = () => view.state.doc.toString();
  const type = (insert: string) =>
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  // Scripts that drive the page read and set this, as they would a text area's.
  Object.defineProperty(view.contentDOM, "value", { get: text, set: type });
  return {
    text,
    type,
    replace(doc, language, label, { words, fixed = false } = {}) {
      const extensions = [
        common,
        LANGUAGES[language],
        EditorView.contentAttributes.of({ ...names, "aria-label": label, tabindex: "0" }),
        EditorState.readOnly.of(fixed),
        // Enter starts a new line, unless a name has been picked with the arrows.
        words
          ? autocompletion({
              override: [completeFromList(words)],
              selectOnOpen: false,
              icons: false,
            })
          : [],
      ];
      view.setState(EditorState.create({ doc, extensions }));
    },
    markLine(line) {
      const { doc } = view.state;
      const at = line ? doc.line(Math.min(line, doc.lines)).from : undefined;
      const scroll =
        at === undefined ? [] : [EditorView.scrollIntoView(at, { y: "nearest", yMargin: 40 })];
      view.dispatch({ effects: [marking.of(at), ...scroll] });
    },
  };
}
