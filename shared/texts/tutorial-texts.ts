export const TUTORIAL_TEXTS = {};
