// A misread call looks like a fault of the program. The card's marks are a second witness of what
// was called, so where they and the calls disagree, the calls must be plain to see.
import { crashed } from '../endings.ts';
import { clearGames, coverSample, type Game } from '../game.ts';
import { neverCalled } from '../play.ts';
import { likeliestMark, toldApart } from '../read/marks.ts';
import { withCard } from './final-card.ts';
import { review, type Rule } from './verdicts.ts';

/** Sends the failure of a rule that rests on each single call to a person, where that is in doubt. */
export function unlessMisread(rule: Rule): Rule {
  return async (evening, program) => {
    const verdict = await rule(evening, program);
    const { games } = evening;
    if (verdict.status !== 'failed' || areCallsPlain(games)) return verdict;
    const samples = withCard(clearGames(games)).map(coverSample);
    const odd = games.find((game) => !crashed(game.run) && !isLegal(game));
    if (!odd || toldApart(samples) || !likeliestMark(samples)) return verdict;
    const note =
      'In some games, the numbers that look like calls fit neither the end of the game nor the ' +
      'marks on the card. The program may cover wrongly, or its calls may be misread.';
    return review(program, odd, note);
  };
}

/** Whether nothing suggests that the calls were read wrongly: nothing else is worded as they are. */
export function areCallsPlain(games: readonly Game[]): boolean {
  const calls = games.flatMap((game) => game.calls);
  const leads = new Set(calls.map(({ lead }) => lead));
  // A hit and a miss may each have their words.
  if (calls.every(({ spelling }) => spelling !== '')) return leads.size <= 2;
  return leads.size === 1 && neverCalled(games).length <= 5;
}

export function isLegal({ win, calls }: Game): boolean {
  return win?.calls === calls.length;
}
