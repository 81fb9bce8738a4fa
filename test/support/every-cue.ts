/** The settings that cost a frame the most. */
export const EVERY_CUE = {
  look: 'garden',
  visited: true,
  hotCold: true,
  nextStep: true,
  beacon: true,
  showSteps: true,
  showRooms: true,
};
