// In characters. The page checks them as people type, and the store as it saves.
export const MAX_SAVED_NAME_LENGTH = 200;
export const MAX_NOTE_LENGTH = 2000;
