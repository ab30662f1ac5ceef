/**
 * Scenes, each with the calls of a listing that do the same. `right` is given the frame and the run.
 * `only` picks the steps that those calls record.
 */

const isHit = ({ hit }, { results }) => results[0] === hit;
const foundFrame = ({ hit }, { results }) => results[0] >= 0 === hit;

function pairCases(make) {
  return [
    ["rect", "rect", "", "rects_hit"],
    ["circle", "circle", "", "circles_hit"],
    ["circle", "circle", "&boxes=1", "boxes_then_circles"],
    ["pixel", "pixel", "&method=bits", "any_bit_shared"],
    ["pixel", "pixel", "&method=scan", "sprites_hit"],
    ["pixel", "pixel", "&method=points", "any_point_lands"],
    ["pixel", "pixel", "&method=overlay", "shows_through"],
    ["line", "line", "", "segments_hit"],
    ["line", "outline", "&inside=1", "solid_outlines_hit"],
  ].map(([mode, kind, keys, name]) => {
    const [a, b, tag] = [make[kind](), make[kind](), kind === mode ? "" : `${kind},`];
    const scene = `${mode}?a=${tag}${a.text}&b=${tag}${b.text}${keys}`;
    return { scene, calls: [[name, a.shape, b.shape]], right: isHit };
  });
}

function mixedCases(make) {
  const skeleton = (value) => ({ through: "rounded", values: [value] });
  const push = (a, b) => ["push_out", a, b];
  const pair = (first, second, calls, right = isHit) => {
    const [a, b] = [make[first](), make[second]()];
    const scene = `mixed?a=${first},${a.text}&b=${second},${b.text}`;
    return { scene, calls: calls(a.shape, b.shape), right };
  };
  const [a, b] = [make.outline(), make.outline()];
  return [
    pair("circle", "rect", (a, b) => [["circle_hits_rect", a, b], push(a, b)]),
    pair("circle", "line", (a, b) => [["circle_hits_segment", a, b], push(a, b)]),
    pair("rect", "rect", (a, b) => [
      ["rects_hit", a, b],
      ["nearest_side", a, b],
    ]),
    ...["rect", "circle", "capsule", "point"].map((kind) =>
      pair("pixel", kind, (a, b) => [["sprite_hits", a, b]]),
    ),
    ...["capsule outline", "rect capsule", "outline rect", "circle outline"].map((kinds) =>
      pair(...kinds.split(" "), (a, b) => [["rounded_hit", skeleton(a), skeleton(b)], push(a, b)]),
    ),
    {
      scene: `polygon?a=${a.text}&b=${b.text}`,
      calls: [["no_axis_separates", a.shape, b.shape], push(a.shape, b.shape)],
      right: isHit,
    },
  ];
}

function bulletCases(make) {
  return ["rect", "circle", "line", "pixel", "outline"].flatMap((kind) => {
    const [a, b] = [make.bullet(), make[kind]()];
    const pair = [
      { ...a.shape, frames: 2 },
      { is: "Target", shape: b.shape, dx: 1, dy: 0 },
    ];
    const scene = `bullet?a=${a.text}&b=${kind},${b.text}&frames=2&b.speed=1,0`;
    const swept = ["test_paths", ...pair];
    return [
      { scene, calls: [swept, swept], right: foundFrame },
      {
        scene: `${scene}&explain=positions`,
        calls: [swept, ["test_positions", ...pair]],
        right: foundFrame,
      },
    ];
  });
}

function walkCases(make, roll) {
  const clearOfTheWalls = () => make.pixel(50);
  const [a, b, c] = [clearOfTheWalls(), clearOfTheWalls(), clearOfTheWalls()];
  const [dx, dy] = [1 + roll(3), roll(7) - 3];
  const scene = `walk?a=${a.text}&b=${b.text}&c=${c.text}&dx=${dx}&dy=${dy}`;
  const [room, ahead] = [[b.shape, c.shape], { ...a.shape, x: a.shape.x + dx, y: a.shape.y + dy }];
  return [
    { scene: `${scene}&policy=look`, calls: [["blocked", a.shape, ahead, room]], right: isHit },
    { scene: `${scene}&policy=notice`, calls: [["blocked", null, a.shape, room]], right: isHit },
    {
      scene,
      calls: [["slide", a.shape, dx, dy, room]],
      right: ({ moved }, { results: [to] }) =>
        to.x - a.shape.x === moved.dx && to.y - a.shape.y === moved.dy,
      only: /^(?!room)/, // a slide's closer look is at a pixel of the page's choosing
    },
  ];
}

const endsAlike = ({ after }, { calls }) => {
  const { shape, box = shape, dx, dy } = calls.at(-1)[1];
  return [box.x, box.y, dx, dy].join() === [after.x, after.y, after.dx, after.dy].join();
};

function bounceCases(make, roll) {
  const kind = roll(2) ? "circle" : "rect";
  const { shape } = make[kind]();
  for (const size of ["r", "w", "h"]) if (size in shape) shape[size] = 1 + (shape[size] >> 1);
  const [dx, dy] = [(roll(81) - 40) / 4, (roll(81) - 40) / 4];
  const kinds = ["rect", "circle", "line", "capsule", "outline"];
  const obstacles = [roll(5), roll(5)].map((index) => ({
    kind: kinds[index],
    ...make[kinds[index]](),
  }));
  const named = obstacles.map(({ kind, text }, index) => `${"bc"[index]}=${kind},${text}`);
  const scene = `bounce?a=${kind},${Object.values(shape).slice(1)}&a.speed=${dx},${dy}&${named.join("&")}`;
  const flown = (keys, name, bounciness, ...more) => {
    const ball = { is: "Ball", shape: { ...shape }, dx, dy, bounciness };
    const calls = [[name, ball, obstacles.map(({ shape }) => shape), ...more]];
    return { scene: `${scene}&${keys}`, calls, right: endsAlike };
  };
  const [dull, gravity] = [[0, 0.6, 1][roll(3)], (roll(17) - 4) / 4];
  return [
    flown("method=flip", "just_flip", 1),
    flown("method=push", "push_then_reflect", 1),
    flown("method=sweep", "sweep_frame", 1),
    flown(`method=push&bounciness=${dull}`, "push_then_reflect", dull),
    flown(`bounciness=${dull}`, "sweep_frame", dull),
    flown(`bounciness=${dull}&gravity=${gravity}`, "sweep_frame", dull, gravity),
    flown("steer=1", "slide_frame", 1),
  ];
}

/** They overlap, or are too far apart to meet, so the scene's own numbers are the ones explained. */
function poolCases(_, roll) {
  const ball = (x) => ({
    x,
    y: roll(7),
    r: 6,
    dx: roll(9) - 4,
    dy: roll(9) - 4,
    mass: 1 + roll(3),
  });
  const [a, b, bounciness] = [ball(0), ball(roll(6) ? 1 + roll(8) : 99), roll(3) / 2];
  const keys = Object.entries({ a, b }).map(
    ([key, { x, y, r, dx, dy, mass }]) =>
      `${key}=circle,${x},${y},${r}&${key}.speed=${dx},${dy}&${key}.mass=${mass}`,
  );
  const right = ({ balls }, { results: [speeds] }) =>
    balls.flatMap(({ dx, dy }) => [dx, dy]).every((part, i) => Math.abs(part - speeds[i]) < 0.001);
  const calls = [["two_balls", { is: "Puck", ...a }, { is: "Puck", ...b }, bounciness]];
  return [{ scene: `pool?${keys.join("&")}&bounciness=${bounciness}`, calls, right }];
}

function slopeCases(_, roll) {
  const rows = ["0000000", "0031400", "1111111"];
  const [x, dx] = [roll(26), roll(11) - 5];
  const y = 6 - Math.max(0, Math.min(4, x + 2 - 8, 20 - x));
  const body = { is: "Body", box: { is: "Rect", x, y, w: 2, h: 2 }, dx, dy: 0 };
  const scene = `tiles?a=${x},${y},2,2&a.speed=${dx},0&map=${rows.join(".")}&tile=4`;
  const calls = [["tile_frame", body, 0.5, { is: "Level", rows, size: 4 }]];
  return [{ scene, calls, right: endsAlike, only: /^(?!cells)/ }];
}

function rayCases(make, roll) {
  const kinds = ["rect", "circle", "line", "capsule", "outline", "point"];
  const [ray, level, kind] = [make.line(), make.level(true), kinds[roll(6)]];
  const other = make[kind]();
  const scene = `ray?a=${ray.text}&b=${kind},${other.text}&${level.text}`;
  const close = (one, another) => Math.abs(one - another) < 1e-6;
  const number = (exact) =>
    String(exact)
      .split("/")
      .reduce((num, den) => num / den);
  const meetsAlike = ({ contact, normal }, { results: [first] }) =>
    contact
      ? close(first?.t, number(contact.t)) &&
        close(first.nx, normal?.nx ?? 0) &&
        close(first.ny, normal?.ny ?? 0)
      : !first;
  const through = (name, ...values) => ({ through: name, values });
  const nearest = through("every_wall", ray.shape, [other.shape]);
  const walls = through("all_walls", [other.shape], level.shape);
  return [
    {
      scene,
      calls: [["cell_by_cell", ray.shape, level.shape, nearest]],
      right: meetsAlike,
      only: /^ray\.(?!clear)/,
    },
    {
      scene: `${scene}&method=walls`,
      calls: [["every_wall", ray.shape, walls]],
      right: meetsAlike,
      only: /^wall/,
    },
    {
      scene: `${scene}&method=steps&stride=3`,
      calls: [["in_sight", through("small_steps", ray.shape, [other.shape], level.shape, 3)]],
      right: ({ sampled }, { results }) => results[0] === !sampled,
    },
  ];
}

function tileCases(make, roll) {
  const level = make.level(roll(2));
  const box = { is: "Rect", x: roll(20) - 4, y: roll(20) - 4, w: 1 + roll(6), h: 1 + roll(6) };
  const [dx, dy] = [(roll(41) - 20) / 4, (roll(41) - 20) / 4];
  const body = () => ({ is: "Body", box: { ...box }, dx, dy });
  const start = `tiles?a=${Object.values(box).slice(1)}&${level.text}`;
  const scene = `${start}&a.speed=${dx},${dy}`;
  const move = { is: "Point", x: Math.floor(dx), y: Math.floor(dy) };
  const lift = { is: "Rect", x: box.x - 1, y: box.y + box.h + roll(2), w: 4, h: 2 };
  const rise = roll(3) ? -4 : 2;
  return [
    {
      scene,
      calls: [["tile_frame", body(), 0.5, level.shape]],
      right: endsAlike,
      only: /^(?!cells)/,
    },
    {
      scene: `${scene}&method=both&drop=1&gravity=0`,
      calls: [
        ["cells_under", box, level.shape.size],
        ["dropping_fractions", body()],
        ["both_ways", body(), move, level.shape],
      ],
      right: endsAlike,
      only: /^(?!ground)/,
    },
    {
      scene: `${start}&lift=${Object.values(lift).slice(1)}&lift.speed=0,${rise}`,
      calls: [["lift_frame", lift, { is: "Point", x: 0, y: rise }, { ...box }, level.shape]],
      right: ({ squeezed }, { results }) => results[0] === squeezed,
      only: /^lift/,
    },
  ];
}

const MAKERS = [
  pairCases,
  mixedCases,
  bulletCases,
  walkCases,
  bounceCases,
  poolCases,
  slopeCases,
  rayCases,
  tileCases,
];
export const listingCases = (make, roll) => MAKERS.flatMap((cases) => cases(make, roll));
