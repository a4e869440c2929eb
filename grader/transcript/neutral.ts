// Texts of either dialect, spelled so that those which mean the same are equal.

const constants: Readonly<Record<string, string>> = {
  true: 'True',
  false: 'False',
  null: 'None',
  undefined: 'None',
};

/** For a constant or a list of plain values. Other text stays as it is. */
export function neutralValue(text: string): string {
  const spelled = text.replace(
    /\b(true|false|null|undefined)\b/g,
    (name) => constants[name] ?? name,
  );
  if (/^(True|False|None)$/.test(spelled)) return spelled;
  if (!/^[[(].*[\])]$/.test(spelled)) return text;
  return spelled.replace(/[[(] ?/g, '[').replace(/,? ?[\])]/g, ']');
}
