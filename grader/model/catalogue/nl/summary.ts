export const summary = {
  'score.line': 'Score: {score, number, plain}/{maxScore, number, plain}',
  'score.label': 'Score:',
  'score.number': '{points, number, plain}',
  'score.none': 'Geen score',
  'score.none-line': 'Geen score.',
  'score.not-final': 'Deze score is niet definitief.',
  'score.broke':
    'Het testprogramma is vastgelopen. Dat ligt niet aan jou, en dit is geen beoordeling.',
  'score.extra': '{points} bonus',
  'score.points': '{points, plural, one {# punt} other {# punten}}',
  'points.extra':
    '{points, plural, one {# punt is een bonuspunt} other {# punten zijn bonuspunten}}.',
  'points.pending':
    '{points, plural, one {# punt moet} other {# punten moeten}} nog met de hand beoordeeld worden.',
  'points.in-review':
    '{points, plural, one {# punt wacht} other {# punten wachten}} nog op het oordeel van je docent.',
  'points.hidden':
    '{points, plural, one {# punt zit} other {# punten zitten}} in verborgen tests, die hier niet zijn uitgevoerd.',
  'points.unsupported':
    '{points, plural, one {# punt zit} other {# punten zitten}} in tests die hier niet uitgevoerd kunnen worden.',
  'tally.nothing': 'Er is niets automatisch beoordeeld.',
  'tally.all': 'Alle {passed} tests zijn geslaagd.',
  'tally.some':
    '{passed, plural, one {{passed} test} other {{passed} tests}} geslaagd{failed, plural, =0 {} other {, {failed} mislukt}}{skipped, plural, =0 {} other {, {skipped} overgeslagen}}.',
  'verdict.passed': 'geslaagd',
  'verdict.failed': 'mislukt',
  'verdict.partial': 'deel van de punten',
  'verdict.ungraded': 'niet beoordeeld',
  'verdict.overridden': 'valt onder de vastgestelde score',
  'verdict.skipped': 'overgeslagen',
  'verdict.needs-review': 'moet nagekeken worden',
  'verdict.error': 'fout in het testprogramma',
  'verdict.pending': 'met de hand beoordeeld',
  'verdict.hidden': 'verborgen',
  'verdict.hidden-here': 'verborgen, hier niet uitgevoerd',
  'verdict.hidden-check': 'verborgen test',
  'verdict.not-here': 'hier niet getest',
  'check.not-run': 'Deze test is niet uitgevoerd.',
  'check.not-here': 'Hier niet getest.',
  'check.in-review': 'Je docent kijkt dit na.',
  'check.hidden': 'Deze test is verborgen, dus je ziet de invoer en de uitvoer niet.',
  'check.extra': '{title} (bonus)',
  'check.extra-missed': 'Deze bonuspunten zijn niet behaald.',
  'check.pending': 'Wordt met de hand beoordeeld.',
  'check.pending-title': '{title} ({points}, wordt met de hand beoordeeld)',
  'check.same-cause': 'Mislukt om dezelfde reden als {title}.',
  'check.also-same-cause': 'Mislukt ook om dezelfde reden als {title}.',
  'check.more-failures':
    'Nog {count, plural, one {# fout wordt} other {# fouten worden}} niet getoond.',
  'report.checks': 'Tests',
  'report.check': 'Test',
  'report.result': 'Resultaat',
  'report.points': 'Punten',
  'report.grading': 'Beoordeling',
  'report.note': 'Opmerking',
  'report.warning': 'Waarschuwing',
  'report.cut': 'ingekort',
  'report.rest-left-out':
    'De rest is te lang en is weggelaten. Voer `redink check` uit om alles te zien.',
  'report.footer': 'Getest door redink met seed {seed}.',
  'report.watching':
    'Getest om {time}. Sla op om opnieuw te testen, of druk op Ctrl-C om te stoppen.',
};
