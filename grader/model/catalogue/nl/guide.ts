export const guide = {
  'guide.heading': 'Je werk testen',
  'guide.in-folder': 'Schrijf je oplossing in deze map, in {languages}.',
  'guide.in-files': 'Schrijf je oplossing in {files}.',
  'guide.in-one-language':
    'Schrijf je oplossing in één taal: {files}. Laat de andere bestanden zoals ze zijn, of verwijder ze.',
  'guide.problems': 'Schrijf de oplossing van elke opgave in een eigen bestand:',
  'guide.own-starter':
    'De startcode voor deze versie staat in `{folder}`. Kopieer de inhoud daarvan naar deze map voordat je begint.',
  'guide.needs': 'Je hebt [Node](https://nodejs.org/) 20.19 of nieuwer nodig{more}.',
  'guide.also-needs': ', en voor een oplossing in {language} ook {what}',
  'guide.on-linux': '{name}, op Linux',
  'guide.version': '{name} {version} of nieuwer',
  'guide.packages': 'Installeer de nodige pakketten met `{command}`.',
  'guide.run':
    'Het testprogramma staat in deze map, en heeft geen netwerk nodig. Open hier een terminal, en voer dit uit:',
  'guide.command': 'Commando',
  'guide.effect': 'Wat het doet',
  'guide.check': 'Zoekt je oplossing en test ze',
  'guide.watch': 'Test opnieuw telkens als je opslaat. Stoppen doe je met Ctrl-C',
  'guide.file': 'BESTAND',
  'guide.check-file': 'Test alleen dat bestand',
  'guide.failures':
    'Bij een mislukte test zie je de stappen die je zelf kunt proberen, wat er verwacht werd en wat je code deed.\nBegin bij de eerste: latere fouten hebben vaak dezelfde oorzaak.',
  'guide.no-promise':
    'Als hier alles slaagt, heb je nog niet zeker alle punten: je werk kan met andere gevallen beoordeeld worden.',
  'guide.unchecked':
    'De oefening heeft nog {count, plural, one {# test} other {# tests}}, goed voor {points}, die alleen je docent kan uitvoeren.',
  'guide.keep':
    'Is deze map een repository op GitHub of GitLab, dan wordt ook elke push getest.\nLaat `redink/` en `redink-pack.json` zoals ze zijn: dat zijn het testprogramma en de testgevallen.',
};
