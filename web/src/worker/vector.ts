/** p5.Vector, in two dimensions. A method changes its vector, and a static one makes another. */

/** A vector, a list, or two numbers. */
type Operand = [{ x: number; y: number } | number[] | number, number?];

/** `spread` gives a lone number to both axes, as mult and div do. */
function pairOf([first, second]: Operand, spread = false): [x: number, y: number] {
  if (typeof first === "number") return [first, second ?? (spread ? first : 0)];
  return Array.isArray(first) ? pairOf([first[0] ?? 0, first[1]], spread) : [first.x, first.y];
}

export class Vector {
  x: number;
  y: number;

  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
  }

  get z(): number {
    return 0;
  }

  copy(): Vector {
    return new Vector(this.x, this.y);
  }

  set(...other: Operand): this {
    [this.x, this.y] = pairOf(other);
    return this;
  }

  add(...other: Operand): this {
    const [x, y] = pairOf(other);
    return this.set(this.x + x, this.y + y);
  }

  sub(...other: Operand): this {
    const [x, y] = pairOf(other);
    return this.set(this.x - x, this.y - y);
  }

  mult(...other: Operand): this {
    const [x, y] = pairOf(other, true);
    return this.set(this.x * x, this.y * y);
  }

  div(...other: Operand): this {
    const [x, y] = pairOf(other, true);
    return x === 0 || y === 0 ? this : this.set(this.x / x, this.y / y);
  }

  dot(...other: Operand): number {
    const [x, y] = pairOf(other);
    return this.x * x + this.y * y;
  }

  /** It points out of the screen, so its z is all that it has. */
  cross({ x, y }: Vector): Vector {
    return Object.defineProperty(new Vector(), "z", { value: this.x * y - this.y * x });
  }

  magSq(): number {
    return this.dot(this) + this.z ** 2;
  }

  mag(): number {
    return Math.sqrt(this.magSq());
  }

  dist(other: Vector): number {
    return this.copy().sub(other).mag();
  }

  normalize(): this {
    return this.div(this.mag());
  }

  setMag(length: number): this {
    return this.normalize().mult(length);
  }

  limit(longest: number): this {
    return this.mag() > longest ? this.setMag(longest) : this;
  }

  heading(): number {
    return Math.atan2(this.y, this.x);
  }

  setHeading(angle: number): this {
    return this.set(this.mag() * Math.cos(angle), this.mag() * Math.sin(angle));
  }

  rotate(angle: number): this {
    return this.setHeading(this.heading() + angle);
  }

  angleBetween(other: Vector): number {
    return this.magSq() * other.magSq() === 0
      ? Number.NaN
      : Math.atan2(this.cross(other).z, this.dot(other));
  }

  lerp(other: Vector, share: number): this {
    return this.add(Vector.sub(other, this).mult(share));
  }

  reflect(normal: Vector): this {
    const unit = normal.copy().normalize();
    return this.sub(unit.mult(2 * this.dot(unit)));
  }

  equals(...other: Operand): boolean {
    const [x, y] = pairOf(other);
    return this.x === x && this.y === y;
  }

  static copy = (a: Vector) => a.copy();
  static add = (a: Vector, b: Vector) => a.copy().add(b);
  static sub = (a: Vector, b: Vector) => a.copy().sub(b);
  static mult = (a: Vector, b: Vector | number) => a.copy().mult(b);
  static div = (a: Vector, b: Vector | number) => a.copy().div(b);
  static dot = (a: Vector, b: Vector) => a.dot(b);
  static cross = (a: Vector, b: Vector) => a.cross(b);
  static dist = (a: Vector, b: Vector) => a.dist(b);
  static mag = (a: Vector) => a.mag();
  static magSq = (a: Vector) => a.magSq();
  static normalize = (a: Vector) => a.copy().normalize();
  static setMag = (a: Vector, length: number) => a.copy().setMag(length);
  static limit = (a: Vector, longest: number) => a.copy().limit(longest);
  static rotate = (a: Vector, angle: number) => a.copy().rotate(angle);
  static lerp = (a: Vector, b: Vector, share: number) => a.copy().lerp(b, share);
  static reflect = (a: Vector, normal: Vector) => a.copy().reflect(normal);
  static angleBetween = (a: Vector, b: Vector) => a.angleBetween(b);
  static fromAngle = (angle: number, length = 1) => new Vector(1).setHeading(angle).mult(length);
}
