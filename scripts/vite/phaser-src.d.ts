// Phaser ships no types for its source modules.
declare module 'phaser-src/*';
