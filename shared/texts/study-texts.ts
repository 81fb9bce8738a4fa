export const STUDY_TEXTS = {
  cardNext: { en: 'Next', nl: 'Volgende' },
  cardFinish: { en: 'Finish', nl: 'Klaar' },
  cardContinue: { en: 'Continue', nl: 'Doorgaan' },
  cardReadOn: { en: 'Read on', nl: 'Lees verder' },
  cardSkip: { en: 'Skip', nl: 'Overslaan' },
  cardAnswer: { en: 'Your answer: {value}', nl: 'Je antwoord: {value}' },
  cardProgress: { en: '{number} of {count}', nl: '{number} van {count}' },
  cardWait: { en: 'You can go on in {time}.', nl: 'Je kunt verder over {time}.' },

  headsetOff: {
    en: 'Stand still, and take the headset off.\nPlease go on at the screen.',
    nl: 'Blijf staan en zet de bril af.\nGa verder op het scherm.',
  },
  headsetOn: { en: 'Please put the headset on.', nl: 'Zet de bril op.' },
  headsetIsLow: {
    en: 'Put the headset on, and stand as before.\nOr pull a trigger to go on.',
    nl: 'Zet de bril op en ga staan zoals eerst.\nOf haal een trekker over om door te gaan.',
  },

  breakHeading: { en: 'Break', nl: 'Pauze' },
  breakText: { en: 'Time for a short rest.', nl: 'Tijd om even uit te rusten.' },
  breakHeadsetOff: {
    en: 'Time for a short rest.\nStand still, and take the headset off.',
    nl: 'Tijd om even uit te rusten.\nBlijf staan en zet de bril af.',
  },
  breakOperator: {
    en: 'The operator will say when to go on.',
    nl: 'De proefleider zegt wanneer je verder kunt.',
  },

  guideFollow: { en: 'Follow the green arrows.', nl: 'Volg de groene pijlen.' },
  guideLeft: { en: '‹‹‹ To your left.', nl: '‹‹‹ Naar links.' },
  guideRight: { en: 'To your right. ›››', nl: 'Naar rechts. ›››' },
  guideBehind: { en: 'Turn round.', nl: 'Draai je om.' },
  guideStrayed: { en: 'Go back the way you came.', nl: 'Ga terug zoals je gekomen bent.' },
  guideArrive: { en: 'Stand in the ring.', nl: 'Ga in de ring staan.' },

  pointStay: { en: 'Stay where you are.', nl: 'Blijf waar je bent.' },
  pointReturn: { en: 'Return to the ring.', nl: 'Ga terug naar de ring.' },
  pointTo: { en: 'Point to {target}.', nl: 'Wijs naar {target}.' },
  pointTarget_start: { en: 'where you started', nl: 'waar je begon' },
  pointTarget_flag: { en: 'the flag', nl: 'de vlag' },
  pointTarget_key: { en: 'where the key was', nl: 'waar de sleutel was' },
  pointTarget_chest: { en: 'the chest', nl: 'de kist' },
  pointByRay: {
    en: 'Turn on the spot, and pull the trigger.',
    nl: 'Draai op je plek en haal de trekker over.',
  },
  pointByGaze: {
    en: 'Face it, look down a little, and hold still.',
    nl: 'Draai ernaartoe, kijk iets omlaag en houd stil.',
  },
  pointByMouse: { en: 'Face it, and click or press E.', nl: 'Draai ernaartoe en klik, of druk op E.' },
  pointLevel: { en: 'That was too steep. Point more level.', nl: 'Dat was te steil. Wijs meer vooruit.' },
  pointThanks: { en: 'Thank you.', nl: 'Dank je.' },
};
