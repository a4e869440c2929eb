// Reads the names of an ICU message's values at compile time. Each brace, opening or closing,
// leads from text into an argument or from an argument into text.

export type ValueNames<
  Text,
  InArgument = false,
  Found = never,
> = Text extends `${infer Before}{${infer Rest}`
  ? AfterClosing<Before, InArgument> extends true
    ? ValueNames<Rest, false, Found>
    : ValueNames<Rest, true, Found | FirstName<Rest>>
  : Found;

type AfterClosing<Text, InArgument> = Text extends `${string}}${infer Rest}`
  ? AfterClosing<Rest, InArgument extends true ? false : true>
  : InArgument;

type FirstName<Text> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;
