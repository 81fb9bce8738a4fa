export const GUIDANCE_TEXTS = {
  taskFlag: { en: 'Reach the flag.', nl: 'Ga naar de vlag.' },
  taskFlags: { en: 'Reach the {count} flags.', nl: 'Ga naar de {count} vlaggen.' },
  taskFlagsInOrder: {
    en: 'Reach the {count} flags in order.',
    nl: 'Ga op volgorde naar de {count} vlaggen.',
  },
  taskKey: { en: 'Bring the key to the chest.', nl: 'Breng de sleutel naar de kist.' },
  taskKeys: { en: 'Bring the {count} keys to the chest.', nl: 'Breng de {count} sleutels naar de kist.' },
  taskChests: { en: 'Open each chest with its own keys.', nl: 'Open elke kist met zijn eigen sleutels.' },
  taskEndlessFlags: { en: 'Find as many flags as you can.', nl: 'Vind zo veel mogelijk vlaggen.' },
  taskEndlessKeys: { en: 'Find as many keys as you can.', nl: 'Vind zo veel mogelijk sleutels.' },
  taskCountFlags: { en: 'Flags to find: {count}.', nl: 'Te vinden vlaggen: {count}.' },
  taskCountKeys: { en: 'Keys to find: {count}.', nl: 'Te vinden sleutels: {count}.' },
  taskExplore: { en: 'Explore as you like.', nl: 'Kijk gerust rond.' },
  shade: {
    en: 'A shade follows you. A calm walk outpaces it.',
    nl: 'Een schim volgt je. Rustig lopen is snel genoeg.',
  },
  howToTouch: { en: 'Touch it with your hand.', nl: 'Raak het aan met je hand.' },
  howToPoint: { en: 'Point at it and pull the trigger.', nl: 'Wijs ernaar en haal de trekker over.' },
  howToGaze: { en: 'Look at it for a moment.', nl: 'Kijk er even naar.' },
  howToClick: { en: 'Look at it, and click or press E.', nl: 'Kijk ernaar en klik, of druk op E.' },
  gameNeedsHand: { en: 'This game needs a controller.', nl: 'Voor dit spel heb je een controller nodig.' },
  taskPad: { en: 'Stand in the ring to open the gates.', nl: 'Ga in de ring staan om de hekken te openen.' },
  teleportPad: { en: 'Stand in the ring to travel.', nl: 'Ga in de ring staan om te reizen.' },

  overtime: {
    en: 'Time for a rest. Please stand still.\nThe operator will help you with the headset.',
    nl: 'Tijd voor een pauze. Blijf even staan.\nDe proefleider helpt je met de bril.',
  },
  sickness: {
    en: 'Thank you for telling us. Please stand still.\nThe operator is coming to you.',
    nl: 'Fijn dat je het zegt. Blijf even staan.\nDe proefleider komt naar je toe.',
  },
  goToStart: { en: 'Walk to the green square.', nl: 'Loop naar het groene vak.' },
  startIsLeft: { en: '‹‹‹ Turn left to the green square.', nl: '‹‹‹ Draai links naar het groene vak.' },
  startIsRight: { en: 'Turn right to the green square. ›››', nl: 'Draai rechts naar het groene vak. ›››' },
  startIsBehind: { en: 'Turn round to the green square.', nl: 'Draai je om naar het groene vak.' },
  stayThere: { en: 'Good. Stay just there.', nl: 'Goed. Blijf zo staan.' },
  turnLeft: {
    en: '‹‹‹ Turn to your left.\nFace the green arrow.',
    nl: '‹‹‹ Draai naar links.\nKijk naar de groene pijl.',
  },
  turnRight: {
    en: 'Turn to your right. ›››\nFace the green arrow.',
    nl: 'Draai naar rechts. ›››\nKijk naar de groene pijl.',
  },
  unwindLeft: {
    en: '‹‹‹ Keep turning left, slowly.\nThis unwinds the cable.',
    nl: '‹‹‹ Blijf rustig naar links draaien.\nZo draait de kabel terug.',
  },
  unwindRight: {
    en: 'Keep turning right, slowly. ›››\nThis unwinds the cable.',
    nl: 'Blijf rustig naar rechts draaien. ›››\nZo draait de kabel terug.',
  },
  cableWound: {
    en: 'The cable is twisted.\nMind your feet.',
    nl: 'De kabel is gedraaid.\nLet op je voeten.',
  },

  held: { en: 'Paused.\nPlease wait where you are.', nl: 'Pauze.\nBlijf even staan.' },
  alarm: {
    en: 'Stopped. Help is coming.\nYou may take the headset off.',
    nl: 'Gestopt. Er komt hulp.\nJe mag de bril afzetten.',
  },
  stopping: { en: 'Keep holding to stop.', nl: 'Blijf knijpen om te stoppen.' },
  howToStop: {
    en: 'To stop, hold the controller’s side button.',
    nl: 'Stoppen? Houd de zijknop van je controller vast.',
  },
  howToStopWithoutHands: { en: 'To stop, stand still and say so.', nl: 'Stoppen? Blijf staan en zeg het.' },
  lost: { en: 'Tracking is lost.\nPlease stand still.', nl: 'Je positie is onbekend.\nBlijf even staan.' },
  moved: {
    en: 'The room has shifted.\nStand still, and wait for the operator.',
    nl: 'De ruimte is verschoven.\nBlijf staan en wacht op de proefleider.',
  },
  wall: {
    en: 'You cannot go through there.\nGo back to the green square.',
    nl: 'Daar kun je niet door.\nGa terug naar het groene vak.',
  },
  goBack: { en: 'Paused.\nGo back to the green square.', nl: 'Pauze.\nGa terug naar het groene vak.' },
  noBounds: {
    en: 'The size of the room is not known.\nStand still, and wait for the operator.',
    nl: 'De grootte van de ruimte is onbekend.\nBlijf staan en wacht op de proefleider.',
  },
  noFit: {
    en: 'This floor does not fit the room.\nStand still, and wait for the operator.',
    nl: 'Deze vloer past niet in de ruimte.\nBlijf staan en wacht op de proefleider.',
  },
  markCentre: {
    en: "Stand on the mark at the floor's centre.\nThen pull a trigger.",
    nl: 'Ga op de markering in het midden staan.\nHaal dan een trekker over.',
  },
  markNorth: {
    en: 'Stand on the mark to the north of it.\nThen pull a trigger.',
    nl: 'Ga op de markering ten noorden daarvan staan.\nHaal dan een trekker over.',
  },
  aligned: {
    en: 'The floor is aligned.\nCheck these lines against the tape.',
    nl: 'De vloer is uitgelijnd.\nVergelijk deze lijnen met de tape.',
  },

  completed: { en: 'Well done!\nThis maze is finished.', nl: 'Goed gedaan!\nDit doolhof is klaar.' },
  timed_out: { en: 'Time is up.', nl: 'De tijd is om.' },
  caught: { en: 'The shade has caught up with you.', nl: 'De schim heeft je ingehaald.' },
  walkOn: { en: 'You may walk on if you like.', nl: 'Je mag verder lopen als je wilt.' },
  runOver: {
    en: 'That was all. Thank you.\nYou may take the headset off.',
    nl: 'Dat was het. Bedankt.\nJe mag de bril afzetten.',
  },
  thanks: { en: 'That was all. Thank you.', nl: 'Dat was het. Bedankt.' },

  begin: { en: 'Begin', nl: 'Begin' },
  paused: { en: 'Paused', nl: 'Pauze' },
  keysWalk: { en: 'Walk', nl: 'Lopen' },
  keysLook: { en: 'Look round, or use the mouse', nl: 'Rondkijken, of gebruik de muis' },
  keysHurry: { en: 'Walk faster', nl: 'Sneller lopen' },
  keysMenu: { en: 'Menu', nl: 'Menu' },
};
