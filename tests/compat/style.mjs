/** The features that a style sheet uses. */
import { parse, walk } from "css-tree";
import { entry } from "./data.mjs";

const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];
const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "basic-shape.",
  "transform-function.",
];

function featuresOf(node, { declaration, atrule }) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.${atrule.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return declaration ? [`properties.${declaration.property}.${node.name}`] : [];
    case "Function":
      return FUNCTION_GROUPS.map((group) => `types.${group}${node.name}`);
    case "Dimension":
      return [`types.length.${UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? node.unit}`];
    default:
      return [];
  }
}

/** Each with whether its rule gives it with -webkit- too. What @supports guards is left out. */
export function styleFeatures(css) {
  const used = [];
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const twin = `-webkit-${(this.declaration ?? node).property}`;
    const prefixed = this.block?.children.some(({ property }) => property === twin);
    for (const name of featuresOf(node, this)) {
      if (entry(`css.${name}`)?.__compat) used.push({ feature: `css.${name}`, prefixed });
    }
  });
  return used;
}
