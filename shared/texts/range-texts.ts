/** A button on the bench is `range_CONTROL`. */
export const RANGE_TEXTS = {
  rangeTitle: { en: 'Shooting range', nl: 'Schietbaan' },
  rangeAbout: {
    en: 'Fire into hyperbolic space, where parallel shots part.',
    nl: 'Schiet de hyperbolische ruimte in, waar evenwijdige schoten uiteengaan.',
  },
  rangeTargets: { en: 'Targets', nl: 'Doelen' },
  rangeMotion_still: { en: 'Still', nl: 'Stilstaand' },
  rangeMotion_moving: { en: 'Moving', nl: 'Bewegend' },
  rangeMotion_mixed: { en: 'Both', nl: 'Beide' },
  rangeDistance: { en: 'Distance', nl: 'Afstand' },
  rangeNear: { en: 'Near', nl: 'Dichtbij' },
  rangeMiddle: { en: 'Medium', nl: 'Gemiddeld' },
  rangeFar: { en: 'Far', nl: 'Ver' },
  rangeRounds: { en: 'Rounds', nl: 'Rondes' },
  rangePaths: { en: 'Traced paths', nl: 'Sporen' },
  rangeAimLine: { en: 'Line of aim', nl: 'Richtlijn' },

  range_pistol: { en: 'Pistol', nl: 'Pistool' },
  range_double: { en: 'Double', nl: 'Dubbel' },
  range_ring: { en: 'Ring', nl: 'Ring' },
  range_scatter: { en: 'Scatter', nl: 'Hagel' },
  range_view: { en: 'View', nl: 'Zicht' },
  range_volley: { en: 'Volley', nl: 'Salvo' },
  range_reset: { en: 'Reset', nl: 'Wissen' },
  range_start: { en: 'Begin', nl: 'Begin' },
  rangeRound: { en: 'Round', nl: 'Ronde' },
  rangeTime: { en: 'Time', nl: 'Tijd' },
  rangeShots: { en: 'Shots', nl: 'Schoten' },
  rangeScore: { en: 'Score', nl: 'Score' },

  rangeHelpHeadset: {
    en: 'Stay where you are. Aim, and pull the trigger.\nShoot the buttons below you to change weapon or view.',
    nl: 'Blijf op je plek. Richt en haal de trekker over.\nSchiet op de knoppen onder je voor een ander wapen of zicht.',
  },
  rangeHelpDesktop: {
    en: 'Aim with the mouse. Click or E: fire. 1 to 4: weapon.\nV: view. T: test volley. R: reset. B: begin the rounds.',
    nl: 'Richt met de muis. Klik of E: schieten. 1 tot 4: wapen.\nV: zicht. T: proefsalvo. R: wissen. B: begin de rondes.',
  },
  rangePracticeHeadset: {
    en: 'Stay put. Aim, and pull the trigger.\nThis is practice. Ready? Shoot Begin, below.',
    nl: 'Blijf staan. Richt en haal de trekker over.\nDit is oefenen. Klaar? Schiet op Begin, onder je.',
  },
  rangePracticeDesktop: {
    en: 'Practice: aim, and click to fire.\nWhen you are ready, press B.',
    nl: 'Oefenen: richt en klik om te schieten.\nKlaar? Druk op B.',
  },
  rangeTip_pistol: {
    en: 'One fast shot.\nFar targets earn the most.',
    nl: 'Eén snel schot.\nVerre doelen leveren het meest op.',
  },
  rangeTip_double: {
    en: 'Two parallel shots, 24 cm apart.\nAfter 12 m, they are ten times as far apart.',
    nl: 'Twee evenwijdige schoten, 24 cm uiteen.\nNa 12 m liggen ze tien keer zo ver uiteen.',
  },
  rangeTip_ring: {
    en: 'Ten parallel shots.\nA far target fits through the ring.',
    nl: 'Tien evenwijdige schoten.\nEen ver doel past door de ring.',
  },
  rangeTip_scatter: {
    en: 'Seven shots that fan out.\nEasier, but for half the points.',
    nl: 'Zeven schoten die uitwaaieren.\nMakkelijker, maar voor halve punten.',
  },
  rangeTip_view: {
    en: 'All of the space, in one ball.\nYou are the white dot. Straight paths look bent.',
    nl: 'De hele ruimte in één bol.\nJij bent de witte stip. Rechte banen lijken krom.',
  },
  rangeTurnLeft: { en: 'Stay where you are, and turn left.', nl: 'Blijf op je plek en draai naar links.' },
  rangeTurnRight: { en: 'Stay where you are, and turn right.', nl: 'Blijf op je plek en draai naar rechts.' },
  rangeReadyStill: {
    en: 'Round {round} of {rounds}\nHit the gold for double points.',
    nl: 'Ronde {round} van {rounds}\nRaak het goud voor dubbele punten.',
  },
  rangeReadyMoving: {
    en: 'Round {round} of {rounds}\nThese targets move: aim ahead.',
    nl: 'Ronde {round} van {rounds}\nDeze doelen bewegen: richt ervoor.',
  },
  rangeCleared: { en: 'All hit!\n{bonus} bonus points', nl: 'Allemaal raak!\n{bonus} bonuspunten' },
  rangeTimeUp: { en: 'Time is up.', nl: 'De tijd is om.' },
  rangeSpent: { en: 'No shots left.', nl: 'Geen schoten meer.' },
  rangeOver: {
    en: 'Your score: {score}\nYou hit {hits} of {targets} targets.',
    nl: 'Je score: {score}\nJe raakte {hits} van de {targets} doelen.',
  },
};
