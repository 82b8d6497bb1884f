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
  'gameobjects/components/(Filters|PathFollower)': 'module.exports = {};',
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
  // The renderer wants one flat projection, and none of the 3D maths.
  'math/Matrix4': classWith(`val = new Float32Array(16);
    identity() { return this.ortho(-1, 1, -1, 1, 1, -1); }
    ortho(left, right, bottom, top, near, far) {
      const [x, y, z] = [left - right, bottom - top, near - far].map((span) => span && 1 / span);
      this.val.set([-2 * x, 0, 0, 0, 0, -2 * y, 0, 0, 0, 0, 2 * z, 0]);
      this.val.set([(left + right) * x, (top + bottom) * y, (far + near) * z, 1], 12);
      return this;
    }`),
  // Shader text that is compiled only for a lit object.
  'renderer/webgl/shaders/(ApplyLighting|DefineLights|GetNormalFromMap)-glsl':
    "module.exports = '';",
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
