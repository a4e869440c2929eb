// Each follows the subject of a main clause, so its verb comes first.

export const events = {
  'stop.processor-time': 'gebruikte meer dan {seconds, number, plain} s processortijd',
  'stop.endless': 'stopt nooit',
  'stop.wall-time': 'liep langer dan {seconds, number, plain} s',
  'stop.waiting': 'wachtte langer dan {seconds, number, plain} s',
  'stop.share-of-time':
    'was nog bezig toen deze test zijn deel van de {seconds, number, plain} s per inzending had opgebruikt',
  'stop.all-time': 'had geen processortijd meer',
  'stop.filling-memory': 'was na {seconds, number, plain} s nog altijd geheugen aan het vullen',
  'stop.memory': 'had meer dan {limit} geheugen nodig',
  'stop.output-limit': 'printte te veel (de limiet per stap is {limit})',
  'stop.process-limit': 'probeerde meer dan {limit} processen en threads tegelijk te gebruiken',
  'stop.disk-limit': 'schreef meer dan {limit} naar de schijf',
  'stop.signal': 'crashte (signaal {signal})',
  'stop.exit': 'beëindigde het hele proces (exitstatus {status})',
  'stop.channel': 'verstoorde de verbinding met het testprogramma',
  'stop.stopped': 'werd gestopt',
  'event.failed': 'is mislukt',
  'event.raised': 'gaf de fout {error}',
  'event.raises': 'geeft de fout {error}',
  'event.prints': 'print iets',
  'event.waits': 'wacht op invoer',
  'event.floods': 'blijft maar printen',
  'event.exits': 'beëindigt het programma met status {status}',
};
