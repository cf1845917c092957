// CodeMirror behind the interface that static/textarea.js has too. workbench.css gives its colours.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { go } from "@codemirror/lang-go";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter, tagHighlighter, tags } from "@lezer/highlight";

const typescript = () => javascript({ typescript: true });
const GRAMMARS = { c: cpp, cpp, go, java, javascript, python, rust, typescript };
const functions = tagHighlighter([
  { tag: tags.function(tags.definition(tags.variableName)), class: "tok-function" },
]);

export function createEditor(parent, { label, nonce, edited }) {
  const common = [
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(classHighlighter),
    syntaxHighlighting(functions),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
    EditorView.cspNonce.of(nonce),
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of((update) => update.docChanged && edited()),
  ];
  const view = new EditorView({
    parent,
    extensions: [EditorView.cspNonce.of(nonce), EditorView.editable.of(false)],
  });
  // Each draft keeps its cursor and its undo history while another is open.
  const states = new Map();
  let key;
  return {
    text: () => view.state.doc.toString(),
    open(doc, language, style) {
      states.set(key, view.state);
      key = `${language} ${style}`;
      if (states.get(key)?.doc.toString() === doc) return view.setState(states.get(key));
      const indent = indentUnit.of(/^\t/m.test(doc) ? "\t" : "    ");
      view.setState(
        EditorState.create({ doc, extensions: [common, indent, GRAMMARS[language]?.() ?? []] }),
      );
    },
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
      view.focus();
    },
    goTo(number) {
      const line = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
      view.dispatch({ selection: { anchor: line.to, head: line.from }, scrollIntoView: true });
      view.focus();
    },
  };
}
