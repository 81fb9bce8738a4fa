export const TOP_DOWN_TEXTS = {
  topDownTitle: { en: 'Top-down walk', nl: 'Van bovenaf' },
  topDownAbout: { en: 'Play any level from above.', nl: 'Speel een level van bovenaf.' },
  topDownView: { en: 'View', nl: 'Beeld' },
  topDownMap: { en: "The world's map", nl: 'De wereldkaart' },
  topDownSight: { en: 'Line of sight', nl: 'Zichtlijnen' },
  topDownWalls: { en: "The floor's walls", nl: 'Muren van de vloer' },
  topDownWallsOn: {
    en: 'Striped walls keep you on the floor. Circle a pillar to get further.',
    nl: 'Gestreepte muren houden je tegen. Om een pilaar heen kom je verder.',
  },
  topDownWallsOff: {
    en: 'Go as far as you like, in any direction.',
    nl: 'Ga zo ver je wilt, in elke richting.',
  },
  topDownHelp: {
    en: 'W A S D to move, ← → to turn, Shift to hurry.\nOr drag the world with the mouse.',
    nl: 'W A S D lopen, ← → draaien, Shift sneller.\nOf versleep de wereld met de muis.',
  },
  topDownByKeysOrMouse: {
    en: 'W A S D and ← →, or drag the world.',
    nl: 'W A S D en ← →, of versleep de wereld.',
  },
  topDownByKeys: { en: 'W A S D to move, ← → to turn.', nl: 'W A S D om te lopen, ← → om te draaien.' },
  topDownByHand: {
    en: 'Stay put. Hold a trigger and drag the world.',
    nl: 'Blijf staan. Versleep de wereld met de trekker.',
  },
  topDownPad: { en: 'Wait in the ring to open the gates.', nl: 'Wacht in de ring om de hekken te openen.' },
  topDownTeleport: { en: 'Wait in the ring to travel.', nl: 'Wacht in de ring om te reizen.' },
  topDownWon: { en: 'Well done!', nl: 'Goed gedaan!' },
  topDownScore: { en: 'Score: {score}', nl: 'Score: {score}' },
  topDownResult: {
    en: 'Score: {score} · Steps: {steps} · Shortest: {shortest}',
    nl: 'Score: {score} · Stappen: {steps} · Kortste: {shortest}',
  },
};
