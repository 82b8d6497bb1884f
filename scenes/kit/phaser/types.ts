// Phaser's types describe the whole engine. These leave usable only what works in the slim build.
import type Phaser from 'phaser';

/** The named members become `never`, so using one is a type error. The whole is still a `Part`. */
type Without<Part, Names> = Part & { readonly [Name in Extract<keyof Part, Names>]: never };
type Only<Part, Names> = Without<Part, Exclude<keyof Part, Names>>;
type Containing<Word extends string> = `${string}${Word | Capitalize<Word>}${string}`;

/** Tints are bundled, but the Canvas renderer ignores them. */
type Effect = Containing<'tint' | 'filter' | 'mask' | 'lighting' | 'interactive' | 'input'>;
type Drawn<Part> = { readonly scene: SlimScene } & Without<Part, Effect>;
export type Image = Drawn<Phaser.GameObjects.Image>;
export type Text = Drawn<Phaser.GameObjects.Text>;
export type Graphics = Drawn<Phaser.GameObjects.Graphics>;
export type Container = Drawn<Phaser.GameObjects.Container>;

type Full = Phaser.Scene;
type Made = { image: Image; text: Text; graphics: Graphics; container: Container };
type Makers = { [Name in keyof Made]: (...args: Parameters<Full['add'][Name]>) => Made[Name] };
type CameraEffect = Containing<'shake' | 'flash' | 'fade' | 'pan' | 'zoomTo' | 'rotateTo'>;
type Bodies = Only<
  Full['physics']['add'],
  Containing<'body' | 'collider' | 'overlap' | 'existing'>
>;
type Shared = 'events' | 'registry' | 'cache' | 'scale' | 'plugins';

interface Narrowed {
  add: Makers & Only<Full['add'], keyof Made | 'existing' | 'tween' | 'tweenchain'>;
  cameras: { main: Without<Full['cameras']['main'], CameraEffect | Effect> };
  physics: { add: Bodies } & Without<Full['physics'], Containing<'tiles'>>;
  textures: Without<Full['textures'], Containing<'atlas' | 'sheet' | 'dynamic' | 'render'>>;
  renderer: Without<Full['renderer'], Containing<'snapshot'>>;
  game: Only<Phaser.Game, Shared | 'canvas' | 'config' | 'loop'>;
  sys: Only<Full['sys'], 'events' | 'settings' | `is${string}` | `set${string}`>;
}

export type SlimScene = Narrowed &
  Only<Full, keyof Narrowed | Shared | 'scene' | 'children' | 'tweens' | 'update'>;
