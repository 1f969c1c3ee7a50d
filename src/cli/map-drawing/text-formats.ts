import { isSecret, labelOf, type MapGraph } from "./graph.js";

const inDot = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
const inMermaid = (text: string): string =>
  `"${text.replace(/["#&<>`$\\]/g, (char) => `#${char.charCodeAt(0)};`)}"`;

export function toDot({ areas, passages }: MapGraph): string {
  const lines = ["digraph world {", "  node [shape=box, style=rounded];"];
  areas.forEach(({ title, rooms }, index) => {
    lines.push(`  subgraph cluster_${index + 1} {`, `    label=${inDot(title)};`);
    for (const { id, blueprint, isStart } of rooms) {
      const start = isStart ? ", penwidth=3" : "";
      lines.push(`    ${id} [label=${inDot(blueprint.name)}, tooltip=${inDot(blueprint.path)}${start}];`);
    }
    lines.push("  }");
  });
  for (const passage of passages) {
    const style = `${passage.back ? ", dir=both" : ""}${isSecret(passage) ? ", style=dashed" : ""}`;
    lines.push(`  ${passage.from.id} -> ${passage.to.id} [label=${inDot(labelOf(passage))}${style}];`);
  }
  return `${lines.join("\n")}\n}\n`;
}

export function toMermaid({ areas, passages }: MapGraph): string {
  const lines = ["flowchart TD"];
  areas.forEach(({ title, rooms }, index) => {
    lines.push(`  subgraph a${index + 1}[${inMermaid(title)}]`);
    for (const { id, blueprint, isStart } of rooms)
      lines.push(
        `    ${id}${isStart ? `([${inMermaid(blueprint.name)}])` : `[${inMermaid(blueprint.name)}]`}`,
      );
    lines.push("  end");
  });
  for (const passage of passages) {
    const arrow = `${passage.back ? "<" : ""}${isSecret(passage) ? "-.->" : "-->"}`;
    lines.push(`  ${passage.from.id} ${arrow}|${inMermaid(labelOf(passage))}| ${passage.to.id}`);
  }
  return `${lines.join("\n")}\n`;
}
