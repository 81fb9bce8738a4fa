export const TUTORIAL_TEXTS = {
  lessonWalk: {
    en: 'Walk to the first flag.\nLook down: an arrow shows the way.',
    nl: 'Loop naar de eerste vlag.\nKijk omlaag: een pijl wijst de weg.',
  },
  lessonPillar: {
    en: 'Now walk all the way round the pillar.\nFollow the arrow on the floor.',
    nl: 'Loop nu helemaal om de pilaar heen.\nVolg de pijl op de vloer.',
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
    en: 'Flag 4 is behind a wall.\nNever go through: follow the arrow.',
    nl: 'Vlag 4 staat achter een muur.\nGa er nooit doorheen: volg de pijl.',
  },
  lessonDetour: {
    en: 'Circling pillars gets you past walls.\nFollow the arrow, and watch the map.',
    nl: 'Om pilaren heen kom je voorbij muren.\nVolg de pijl en let op de kaart.',
  },
  lessonArrow: {
    en: 'Follow the arrow on the floor.\nIt leads to the next flag.',
    nl: 'Volg de pijl op de vloer.\nDie leidt naar de volgende vlag.',
  },
  lessonKey: {
    en: 'The way to the key is open.\nFollow the arrow, and take the key.',
    nl: 'De weg naar de sleutel is vrij.\nVolg de pijl en pak de sleutel.',
  },
  lessonChest: {
    en: 'You have the key.\nFollow the arrow to the chest.',
    nl: 'Je hebt de sleutel.\nVolg de pijl naar de kist.',
  },
  lessonTakeFlag: { en: 'Step up to the flag and take it.', nl: 'Ga bij de vlag staan en pak hem.' },
  lessonTakeKey: { en: 'Step up to the key and take it.', nl: 'Ga bij de sleutel staan en pak hem.' },
  lessonOpenChest: { en: 'Step up to the chest and open it.', nl: 'Ga bij de kist staan en maak hem open.' },
  lessonFlagLater: {
    en: 'This flag comes later.\nFollow the arrow on the floor first.',
    nl: 'Deze vlag komt later.\nVolg eerst de pijl op de vloer.',
  },
  lessonChestLater: {
    en: 'This chest needs its key.\nFollow the arrow on the floor first.',
    nl: 'Voor deze kist heb je een sleutel nodig.\nVolg eerst de pijl op de vloer.',
  },
};
