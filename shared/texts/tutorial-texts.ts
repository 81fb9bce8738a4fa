export const TUTORIAL_TEXTS = {
  lessonWalk: {
    en: 'Walk to the first flag.\nThe green arrows show the way.',
    nl: 'Loop naar de eerste vlag.\nDe groene pijlen wijzen de weg.',
  },
  lessonPillar: {
    en: 'Now walk all the way round the pillar.\nFollow the green arrows.',
    nl: 'Loop nu helemaal om de pilaar heen.\nVolg de groene pijlen.',
  },
  lessonOtherRoom: {
    en: 'Your starting square, but another room!\nFind flag 3 on the map, and walk there.',
    nl: 'Je beginvak, maar een andere kamer!\nZoek vlag 3 op de kaart en loop erheen.',
  },
  lessonMap: {
    en: 'The map shows the rooms around you.\nYou are in its middle. Walk to flag 3.',
    nl: 'De kaart toont de kamers om je heen.\nJij staat in het midden. Loop naar vlag 3.',
  },
  lessonWall: {
    en: 'Flag 4 is behind a wall.\nNever go through: follow the arrows.',
    nl: 'Vlag 4 staat achter een muur.\nGa er nooit doorheen: volg de pijlen.',
  },
  lessonDetour: {
    en: 'Circling pillars gets you past walls.\nFollow the arrows, and watch the map.',
    nl: 'Om pilaren heen kom je voorbij muren.\nVolg de pijlen en let op de kaart.',
  },
  lessonArrow: {
    en: 'Follow the green arrows.\nThey lead to the next flag.',
    nl: 'Volg de groene pijlen.\nDie leiden naar de volgende vlag.',
  },
  lessonKey: {
    en: 'The way to the key is open.\nFollow the arrows, and take the key.',
    nl: 'De weg naar de sleutel is vrij.\nVolg de pijlen en pak de sleutel.',
  },
  lessonChest: {
    en: 'You have the key.\nFollow the arrows to the chest.',
    nl: 'Je hebt de sleutel.\nVolg de pijlen naar de kist.',
  },
  lessonTakeFlag: { en: 'Step up to the flag and take it.', nl: 'Ga bij de vlag staan en pak hem.' },
  lessonTakeKey: { en: 'Step up to the key and take it.', nl: 'Ga bij de sleutel staan en pak hem.' },
  lessonOpenChest: { en: 'Step up to the chest and open it.', nl: 'Ga bij de kist staan en maak hem open.' },
  lessonFlagLater: {
    en: 'This flag comes later.\nFollow the green arrows first.',
    nl: 'Deze vlag komt later.\nVolg eerst de groene pijlen.',
  },
  lessonChestLater: {
    en: 'This chest needs its key.\nFollow the green arrows first.',
    nl: 'Voor deze kist heb je een sleutel nodig.\nVolg eerst de groene pijlen.',
  },
};
