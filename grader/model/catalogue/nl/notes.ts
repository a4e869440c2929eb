export const notes = {
  'note.test-needs':
    '{file} importeert {name}, maar dat is niet geïnstalleerd en ook niet ingediend. De tests konden dus niet uitgevoerd worden.',
  'note.replaced-module':
    '{file} is niet gebruikt, want de tests hebben zelf een hulpbestand met die naam.',
  'note.spare-module':
    '{file} is niet ingediend, dus is de versie gebruikt die bij de tests hoort.',
  'note.manual': 'Deze punten geeft je docent.',
  'note.marked': 'Deze punten heeft je docent gegeven.',
  'note.needs-review': 'Dit hangt af van "{title}", en dat moet je docent beoordelen.',
  'note.needs': 'Eerst moet "{title}" slagen.',
  'note.earlier-failure': 'Een eerdere test is mislukt.',
  'note.not-loaded': 'De code kan niet geladen worden: zie "{title}".',
  'note.not-graded': 'Er is niets beoordeeld.',
  'note.not-run': 'Deze test kan niet op deze inzending uitgevoerd worden.',
  'note.unparsed': '{file} kon niet ontleed worden, dus is niet bekend of het de regels volgt.',
  'note.slow-pattern':
    'Het duurt te lang om in deze uitvoer naar `{pattern}` te zoeken, dus je docent moet dit beoordelen.',
  'note.silent-wait':
    'Het programma viel stil. Misschien zit het vast, of leest het invoer op een manier die redink in een dialoog niet kan volgen. Je docent moet het dus zelf proberen.',
  'note.pattern-in-prompt':
    'Alleen een onafgemaakte regel vlak voor het lezen van invoer past bij `{pattern}`. Dat kan een vraag zijn of een antwoord, dus je docent moet dit beoordelen. Sluit een antwoord af met een regeleinde.',
  'note.unsure-line':
    'Regel {line} van {file} kan op meerdere manieren gelezen worden, dus je docent moet beoordelen of die de regels volgt.',
  'note.which-method':
    'De aanroep van {name} op regel {line} van {file} past bij meerdere methoden, dus je docent moet beoordelen of het recursie is.',
  'note.redefined':
    '{name} is in {file} meer dan eens gedefinieerd. Of de regels gevolgd zijn, hangt af van welke definitie telt.',
  'note.broke': 'Het testprogramma is vastgelopen: {problem}',
  'note.author': 'Er zit een fout in de oefening: {problem}',
  'note.refused': '{problem}',
  'note.not-portable': '{problem}',
  'note.language': 'Deze oefening kan geen {languages} beoordelen.',
  'note.not-begun':
    'Je hebt nog niets aan de startcode veranderd. Schrijf je oplossing in {files} en sla ze op.',
  'note.only-provided':
    'Er is niets te beoordelen: de oefening levert zelf {files}, dus je werk moet in een bestand met een andere naam staan.',
  'note.no-files':
    'Er is niets te beoordelen: er is een bestand in {languages} nodig, en er zijn geen bestanden.',
  'note.no-source':
    'Er is niets te beoordelen: er is een bestand in {languages} nodig, en er is alleen {files}.',
  'note.long-prompts':
    'De uitvoer is juist als alles wat voor de laatste invoer is afgedrukt een vraag is, zoals "{line}". Dat moet een mens beslissen.',
  'note.other-language':
    'Er is niets te beoordelen: {file} is {language}, en deze oefening aanvaardt alleen {languages}.',
  'note.unclear-entry': 'Het is niet duidelijk welk bestand beoordeeld moet worden: {files}.',
  'note.not-handed-in':
    '{title} is niet ingediend en levert dus 0 punten op. Geen enkel bestand heeft die naam, zoals {file}, of bevat de oplossing.',
  'note.unclear-problem':
    'Het is niet duidelijk of een van deze bestanden bij deze opgave hoort, en welk: {files}. Noem je oplossing naar de opgave en laat andere versies weg, of laat je docent beslissen.',
  'note.unfit-file': 'Deze opgave kan {files} niet beoordelen, en er is geen ander bestand voor.',
  'note.no-problem':
    'Geen enkel bestand hoort duidelijk bij een van de opgaven. De inzending bevat {files}.',
  'note.several-entries':
    'Het is niet duidelijk welk bestand beoordeeld moet worden, en de scores verschillen: {scores}. Dit is het resultaat van {entry}, en het is niet definitief. Laat alleen je oplossing staan, of laat je docent beslissen.',
  'note.misfit':
    '{problem} Misschien heeft de code dat bestand nodig, dus dit resultaat is niet definitief. Geef het bestand een andere naam, of beoordeel op Linux.',
  'note.equal-entries':
    'Meerdere bestanden kunnen de oplossing zijn, en ze halen dezelfde score: {scores}. Dit is het resultaat van {entry}.',
  'note.sandbox-lacks':
    '{YourCode} heeft {what} nodig, en dat kan de sandbox deno niet bieden. De code is dus niet beoordeeld, en kan goed of fout zijn.',
  'note.sandbox-doubt':
    'Dit mislukt misschien alleen omdat het {what} gebruikt, wat de deno-sandbox niet heeft. De score is dus niet definitief.',
  'note.page-lacks':
    '{YourCode} heeft {what} nodig, en dat kan deze pagina niet bieden. De code is dus niet getest, en kan goed of fout zijn.',
  'note.page-lacks-module':
    'Om {yourCode} uit te voeren is de module {name} nodig, en die heeft deze pagina niet. De code is dus niet getest, en kan goed of fout zijn. Is die module een eigen bestand, open het dan samen met de andere. Let ook op de spelling.',
  'list.nothing': 'geen bestanden',
  'list.more': '{items} en nog {count}',
};
