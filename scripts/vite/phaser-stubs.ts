// Phaser's core requires many parts that GameBAR never uses. These stand in for them.

const NODES = 'renderer/webgl/renderNodes';

/** Left out altogether. Using one throws an error that names it. */
const LEFT_OUT = [
  `${NODES}/filters/.*`,
  `${NODES}/BatchHandler(PointLight|Strip|TileSprite|Tri)`,
  `${NODES}/(DynamicTextureHandler|RebindContext|YieldContext)`,
  `${NODES}/submitter/Submitter(MeshToQuad|Tile.*)`,
  `${NODES}/texturer/TexturerTileSprite`,
  `${NODES}/transformer/Transformer(Stamp|Tile.*|Vertex)`,
  'renderer/snapshot/.*',
  'textures/DynamicTexture',
  'textures/parsers/(?!index|Image|Canvas).*',
  'filters/.*',
  'display/mask/.*',
  'gameobjects/layer/Layer',
  'physics/arcade/(ArcadeImage|ArcadeSprite|PhysicsGroup|StaticPhysicsGroup|tilemap/.*)',
  'tilemaps/.*',
  'utils/array/matrix/.*',
];

const classWith = (body: string): string => `module.exports = class { ${body} };`;

/** Made by the core whether or not they are used, so each needs just enough to do nothing. */
const IDLE: Readonly<Record<string, string>> = {
  'animations/AnimationManager': classWith(''),
  'input/InputManager': classWith(''),
  'gameobjects/components/FilterList': classWith(
    'list = []; getActive() { return this.list; } destroy() {}',
  ),
  'gameobjects/components/PathFollower': 'module.exports = {};',
  'gameobjects/tilesprite/TileSprite': classWith('setOrigin() { return null; }'),
  'cameras/2d/effects/(?!index).*': classWith(
    'update() {} reset() {} preRender() {} postRenderWebGL() {} postRenderCanvas() {} destroy() {}',
  ),
  // The engine tests for WebGL itself, and a second trial context would only cost time.
  'device/Features': 'module.exports = { canvas: true, webGL: true };',
  // These try out media formats and input devices as soon as they load.
  'device/(Audio|Video|Input)': 'module.exports = {};',
  'core/DebugHeader': 'module.exports = () => {};',
  'math/Vector3': classWith(''),
  // The configuration takes the whole maths library for one generator, which rules must not use.
  'math/index': 'module.exports = { RandomDataGenerator: class {} };',
};

/** The code to bundle in place of one of Phaser's source files, if any. */
export function stubFor(file: string): string | undefined {
  const name = /\/phaser\/src\/(.*)\.js$/.exec(file)?.[1];
  const matches = (pattern: string): boolean => new RegExp(`^${pattern}$`).test(name ?? '');
  if (!LEFT_OUT.some(matches)) return Object.entries(IDLE).find(([key]) => matches(key))?.[1];
  const message = `Phaser's ${name} is left out by scripts/vite/phaser-stubs.ts.`;
  return `module.exports = function () { throw new Error(${JSON.stringify(message)}); };`;
}
