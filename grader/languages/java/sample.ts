import type { Sample } from '../family.ts';

const signature = 'public static String staircase(int height)';

/** Java has no transcripts of its own, so its examples are in the portable dialect. */
export const javaSample: Sample = {
  tag: 'python',
  error: 'IllegalArgumentException',
  stem: 'Solution',
  solution: (refusal) => `public class Solution {
    ${signature} {
        if (height < 1) throw new IllegalArgumentException("${refusal}");
        String[] rows = new String[height];
        for (int row = 0; row < height; row++) {
            rows[row] = " ".repeat(height - row - 1) + "#".repeat(row + 1);
        }
        return String.join("\\n", rows);
    }
}
`,
  starter: `public class Solution {
    /** Returns a staircase of this height, as one string. */
    ${signature} {
        throw new UnsupportedOperationException("not written yet");
    }
}
`,
  printing: (call) => `>>> print(${call})`,
  raising: (call, refusal) =>
    `>>> ${call}\nTraceback (most recent call last):\nIllegalArgumentException: ${refusal}`,
};
