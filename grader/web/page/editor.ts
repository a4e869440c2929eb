import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { grammars } from '../../languages/grammars.ts';
import { scriptOf } from '../../languages/notebook/script.ts';
import { isNotebook, languageOf, languageTable } from '../../languages/registry.ts';
import { tell } from '../../model/message.ts';
import type { DraftFile } from '../draft-file.ts';
import { student } from './locale.ts';

const hint = new Compartment();

/** Shows one file at a time, and keeps each one's cursor and undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private path = '';

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  show(file: DraftFile): void {
    this.states.set(this.path, this.view.state);
    this.path = file.path;
    const kept = this.states.get(file.path);
    const isCurrent = 'text' in file && kept?.doc.toString() === file.text;
    this.view.setState(isCurrent ? kept : this.newState(file));
    // A kept state may be from before a change of locale.
    const text = tell(student, 'text' in file ? 'page.type-here' : 'page.not-text');
    this.view.dispatch({ effects: hint.reconfigure(placeholder(text)) });
  }

  focus(): void {
    this.view.focus();
  }

  private newState(file: DraftFile): EditorState {
    const language = languageOf(file.path);
    const text = 'text' in file ? file.text : undefined;
    return EditorState.create({
      doc: text !== undefined && isNotebook(file.path) ? scriptOf(text).text : text,
      extensions: [
        language ? grammars[language] : [],
        // Some languages refuse a mix of tabs and spaces.
        indentUnit.of(
          /^\t/m.test(text ?? '')
            ? '\t'
            : ' '.repeat(language ? languageTable[language].indent : 2),
        ),
        [
          lineNumbers(),
          highlightActiveLine(),
          highlightActiveLineGutter(),
          highlightSpecialChars(),
        ],
        [history(), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
        // The page has a use of its own for Ctrl+Enter.
        keymap.of([{ key: 'Mod-Enter', run: () => true }]),
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        hint.of([]),
        EditorState.readOnly.of(text === undefined || isNotebook(file.path)),
        EditorView.contentAttributes.of({ 'aria-label': file.path, 'aria-describedby': 'keys' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.onEdit(state.doc.toString());
        }),
      ],
    });
  }
}
