export const ASTEROIDS_TEXTS = {
  asteroidsTitle: { en: 'Disk Asteroids', nl: 'Disk Asteroids' },
  asteroidsAbout: {
    en: 'Fly and shoot where straight lines bend.',
    nl: 'Vlieg en schiet waar rechte lijnen buigen.',
  },
  asteroidsMode: { en: 'Players', nl: 'Spelers' },
  asteroidsSolo: { en: 'Solo', nl: 'Alleen' },
  asteroidsVersus: { en: 'One against one', nl: 'Een tegen een' },
  asteroidsView: { en: 'View', nl: 'Beeld' },
  asteroidsFixed: { en: 'Fixed', nl: 'Vast' },
  asteroidsFollow: { en: 'Follows the ship', nl: 'Volgt het schip' },
  asteroidsAimLine: { en: 'Line of fire', nl: 'Vuurlijn' },
  asteroidsTask: { en: 'Shoot all the asteroids.', nl: 'Schiet alle rotsblokken kapot.' },
  asteroidsHelp: {
    en: '← → to turn, ↑ to fly, Space to fire.',
    nl: '← → draaien, ↑ vliegen, spatie schieten.',
  },
  asteroidsHelpVersus: {
    en: 'Blue: A D to turn, W to fly, Space to fire.\nOrange: ← → to turn, ↑ to fly, Enter to fire.',
    nl: 'Blauw: A D draaien, W vliegen, spatie schieten.\nOranje: ← → draaien, ↑ vliegen, Enter schieten.',
  },
  asteroidsHelpHands: {
    en: 'Stay put, and point to aim.\nThe right trigger fires, and the left flies.',
    nl: 'Blijf staan en wijs om te mikken.\nDe rechtertrekker schiet, de linker vliegt.',
  },
  asteroidsHelpOneHand: {
    en: 'Stay put. Point to aim, and pull to fire.\nPoint far from the ship to fly there.',
    nl: 'Blijf staan. Wijs, en schiet met de trekker.\nWijs ver van het schip om erheen te vliegen.',
  },
  asteroidsHelpMixed: {
    en: 'Blue: point; the right trigger fires, the left flies.\nOrange: ← → to turn, ↑ to fly, Enter to fire.',
    nl: 'Blauw: wijs; de rechtertrekker schiet, de linker vliegt.\nOranje: ← → draaien, ↑ vliegen, Enter schieten.',
  },
  asteroidsLevel: { en: 'Level {level}', nl: 'Level {level}' },
  asteroidsOver: { en: 'Game over', nl: 'Het spel is uit' },
  asteroidsCleared: { en: 'All clear. Well done!', nl: 'Alles is weg. Goed gedaan!' },
  asteroidsResult: { en: 'Score: {score} · Level: {level}', nl: 'Score: {score} · Level: {level}' },
  asteroidsBlueWins: { en: 'Blue wins!', nl: 'Blauw wint!' },
  asteroidsOrangeWins: { en: 'Orange wins!', nl: 'Oranje wint!' },
  asteroidsDraw: { en: 'A draw.', nl: 'Gelijkspel.' },
  asteroidsHits: { en: 'Hits: blue {first}, orange {second}', nl: 'Raak: blauw {first}, oranje {second}' },
};
