export const TUTORIAL_TEXTS = {
  lessonWalk: {
    en: 'Walk to the first flag.\nThe arrow on the floor shows the way.',
    nl: 'Loop naar de eerste vlag.\nDe pijl op de vloer wijst de weg.',
  },
  lessonPillar: {
    en: 'Now walk right round the pillar.\nFollow the arrow to the next flag.',
    nl: 'Loop nu helemaal om de pilaar heen.\nVolg de pijl naar de volgende vlag.',
  },
  lessonOtherRoom: {
    en: 'Your starting square, but another room!\nNow find the next flag on the map.',
    nl: 'Je beginvak, maar een andere kamer!\nZoek nu de volgende vlag op de kaart.',
  },
  lessonMap: {
    en: 'The map shows the rooms around you.\nUse it to walk to the next flag.',
    nl: 'De kaart toont de kamers om je heen.\nGebruik hem om de volgende vlag te vinden.',
  },
  lessonWall: {
    en: 'The next flag is behind the wall.\nNever go through: follow the arrow.',
    nl: 'De volgende vlag staat achter de muur.\nGa er nooit doorheen: volg de pijl.',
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
    en: 'The way to the key is open.\nFollow the arrow, and take it.',
    nl: 'De weg naar de sleutel is vrij.\nVolg de pijl en pak hem.',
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
