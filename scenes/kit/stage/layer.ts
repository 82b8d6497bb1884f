import type { Container, Image } from '../phaser/types';

export type { Image, Text } from '../phaser/types';

/** Sprites that are put down anew each frame, in order. Whatever is not put down disappears. */
export class Layer<Name extends string = string> {
  private readonly images: Image[] = [];
  private used = 0;

  constructor(
    private readonly container: Container,
    private readonly textureKey: (name: string) => string,
  ) {}

  /** Shows a sprite, whole, centred, upright and opaque, for this frame. Adjust the result as needed. */
  put(name: Name, x: number, y: number): Image {
    const key = this.textureKey(name);
    let image = this.images[this.used++];
    if (!image) {
      image = this.container.scene.add.image(x, y, key);
      this.container.add(image);
      this.images.push(image);
    }
    if (image.texture.key !== key) image.setTexture(key);
    return image
      .setPosition(x, y)
      .setOrigin(0.5)
      .setScale(1)
      .setRotation(0)
      .setAlpha(1)
      .setFlip(false, false)
      .setCrop()
      .setBlendMode(0)
      .setVisible(true);
  }

  endFrame(): void {
    for (let index = this.used; index < this.images.length; index++) {
      this.images[index]?.setVisible(false);
    }
    this.used = 0;
  }
}
