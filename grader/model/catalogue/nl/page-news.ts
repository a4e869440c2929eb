export const pageNews = {
  'status.downloading': '{name} wordt gedownload…',
  'status.starting': '{name} wordt gestart…',
  'status.checking': 'Bezig met testen…',
  'status.slow': 'Nog bezig met testen. Code die nooit stopt, wordt zo meteen afgebroken…',
  'status.stopped': 'Gestopt.',
  'status.not-checked': 'Niet getest.',
  'result.nothing': 'Er is niets getest.',
  'result.caption': 'Een zelftest, niet je beoordeling',
  'result.caption-of': 'Een zelftest van {files}, niet je beoordeling',
  'result.stale': 'je code is intussen veranderd',
  'result.broke': 'Het testprogramma is vastgelopen',
  'result.no-script': 'Het script kon niet gedownload worden.',
  'result.try-again': 'Dit zegt niets over je code. Test opnieuw, of laad de pagina opnieuw.',
  'status.no-compiler':
    'Deze pagina kan geen {name} uitvoeren. Controleer je werk met het pakket van deze oefening.',
  'notice.unfinished':
    'De vorige test is niet afgemaakt. Zoek naar een lus die steeds meer geheugen vult.',
  'notice.archive': '{name} is een archief. Pak het uit, en open de bestanden die erin zitten.',
  'notice.many-files': 'Dat zijn meer dan {limit} bestanden. Open alleen die van deze oefening.',
  'notice.too-large': 'Dat is meer dan {limit}, en meer kan deze pagina niet aan.',
  'notice.no-code': 'Daar zit geen bestand in {languages} bij.',
  'notice.set-aside': 'Wat je hier getypt had, is bewaard als {names}.',
  'notice.not-kept': 'Te groot om te bewaren: {names}. Open dit opnieuw als je de pagina herlaadt.',
  'notice.gone': 'Open {names} opnieuw: dit was te groot om te bewaren.',
  'notice.files': '{count, plural, one {# bestand} other {# bestanden}}',
  'notice.notebook':
    'Wil je een notebook aanpassen, sla het dan op in Jupyter of Colab en open het hier opnieuw.',
  'notice.started-over': 'Je staat weer aan het begin, in elke programmeertaal.',
  'notice.removed': '{name} is verwijderd.',
  'notice.no-storage':
    'Deze browser bewaart je code niet. Download ze voordat je de pagina verlaat.',
  'page.lack':
    '{what, select, package {de module {name}} module {de module {name} van Node} member {{name} van Node} use {dit gebruik van {name} van Node} event {het event {name} van Node} part {de hele module {name}} errno {de foutnummers van Linux} processes {andere processen} recursion {heel diepe recursie} sizes {een lengte of index van meer dan 32 bits} system {een dienst van het besturingssysteem} other {{name}}}',
  'choice.undo': 'Ongedaan maken',
  'choice.add-data': 'Toevoegen als gegevens',
};
