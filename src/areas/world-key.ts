// Keys at the top of an area file that speak for the whole world, such as its greeting.
import { isConfinedArea } from "../world/authority.js";
import type { Definitions } from "../world/blueprint.js";
import {
  type CheckContext,
  type Component,
  type ComponentDeclaration,
  defineComponent,
} from "./component.js";
import type { AreaReader } from "./reader.js";
import type { SourceLocation } from "./yaml/source.js";

/** One place where such a key is written. `reader.valueAt` finds the parts of `input`. */
export interface WorldKeyUse<Input> {
  readonly input: Input;
  readonly reader: AreaReader;
  readonly location: SourceLocation;
}

interface Declaration<Value, Input> extends Pick<ComponentDeclaration<Value, Input>, "key" | "schema"> {
  /** Several areas may have it. Otherwise a second is an error. */
  readonly addsUp?: boolean;
  read(input: Input): Value;
  check?(uses: readonly WorldKeyUse<Input>[], context: CheckContext<Value>): void;
  lint?(uses: readonly WorldKeyUse<Input>[], ...rest: Parameters<Lint>): ReturnType<Lint>;
}

type Lint = NonNullable<Component["lint"]>;

export interface WorldKey<Value, Input> extends Component<Value, Input> {
  /** Its value in the first area that has it. */
  in(definitions: Definitions): Value | undefined;
}

/** Declares such a key. A confined area cannot have it, since its authors have no say in the rest of the world. */
export function defineWorldKey<Input, Value extends object>(
  declaration: Declaration<Value, Input>,
): WorldKey<Value, Input> {
  const { key, schema, addsUp } = declaration;
  const written = new WeakMap<object, WorldKeyUse<Input>>();
  const usesIn = ({ areas }: Definitions): WorldKeyUse<Input>[] =>
    [...areas.values()].flatMap((area) => written.get(component.of(area) as object) ?? []);
  const component: Component<Value, Input> = defineComponent<Input, Value>({
    key,
    on: ["area"],
    schema,
    read(input, { reader, holder }) {
      const value = declaration.read(input);
      written.set(value, { input, reader, location: reader.keyAt(holder, key) });
      return value;
    },
    check(context) {
      const { world, problems } = context;
      const allowed: WorldKeyUse<Input>[] = [];
      for (const use of usesIn(world)) {
        const area = world.areas.get(use.reader.area);
        if (area && isConfinedArea(area))
          problems.push(
            use.location.error(`"${key}" speaks for the whole world, so a confined area cannot have it.`),
          );
        else if (allowed[0] && !addsUp)
          problems.push(
            use.location.error(`A world has one "${key}", and there is another at ${allowed[0].location}.`),
          );
        else allowed.push(use);
      }
      if (allowed.length) declaration.check?.(allowed, context);
    },
    lint: (definitions, ...rest) => declaration.lint?.(usesIn(definitions), definitions, ...rest) ?? [],
  });
  return {
    ...component,
    in({ areas }) {
      for (const area of areas.values()) if (component.of(area)) return component.of(area);
      return undefined;
    },
  };
}
