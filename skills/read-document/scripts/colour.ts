import names from 'color-name';

export type Colour = readonly [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];

/** The difference in the channel that differs most, from 0 to 255. */
export function contrast(a: Colour, b: Colour): number {
  return Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
}

/** What `top` looks like over `under`. */
export function blend(top: Colour, under: Colour, opacity: number): Colour {
  const mix = (channel: 0 | 1 | 2) => top[channel] * opacity + under[channel] * (1 - opacity);
  return [mix(0), mix(1), mix(2)];
}

function fromHsl(hue: number, saturation: number, light: number): Colour {
  const reach = saturation * Math.min(light, 1 - light);
  const channel = (offset: number) => {
    const turn = (offset + hue / 30) % 12;
    return 255 * (light - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
  };
  return [channel(0), channel(8), channel(4)];
}

/** A colour as CSS or an office format writes it, seen over `under`. Undefined for "auto" and the like. */
export function parseColour(written: string | undefined, under: Colour = WHITE): Colour | undefined {
  const value = written?.trim().toLowerCase() ?? '';
  if (value === 'transparent') return under;
  if (Object.hasOwn(names, value)) return names[value as keyof typeof names];
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(value)?.[1];
  if (hex) {
    const pairs = (hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).match(/../g) ?? [];
    const [red = 0, green = 0, blue = 0, alpha = 255] = pairs.map((pair) => Number.parseInt(pair, 16));
    return blend([red, green, blue], under, alpha / 255);
  }
  const [, model, list = ''] = /^(rgb|hsl)a?\(([^()]*)\)$/.exec(value) ?? [];
  if (!model) return undefined;
  const parts = list.trim().split(/[\s,/]+/);
  const at = (index: number, whole: number) => {
    const part = parts[index] ?? '100%';
    return Number.parseFloat(part) * (part.endsWith('%') ? whole / 100 : 1);
  };
  const solid: Colour =
    model === 'rgb' ? [at(0, 255), at(1, 255), at(2, 255)] : fromHsl(at(0, 360), at(1, 1), at(2, 1));
  return blend(solid, under, at(3, 1));
}
